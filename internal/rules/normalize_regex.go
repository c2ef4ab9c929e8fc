package rules

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/spec"
)

// newRegexStep replaces every match. The syntax is RE2's, with \w and \s widened to all scripts.
func newRegexStep(pattern, replacement string) (textStep, error) {
	if pattern == "" {
		return nil, spec.Usagef("regex needs a pattern, as in {regex: [PATTERN, REPLACEMENT]}")
	}
	if _, err := regexp.Compile(pattern); err != nil { // as typed, so that the message quotes what the user wrote
		return nil, spec.Usagef("%v", err)
	}
	widened, err := widenClasses(pattern)
	if err != nil {
		return nil, err
	}
	compiled, err := regexp.Compile(widened)
	if err != nil {
		return nil, spec.Usagef("%v", err)
	}
	template, err := replacementTemplate(compiled, replacement)
	if err != nil {
		return nil, err
	}
	return func(dst, text []byte) []byte { return append(dst, compiled.ReplaceAll(text, template)...) }, nil
}

// widenClasses rewrites the classes that RE2 limits to ASCII, under which \W would delete every Cyrillic letter.
func widenClasses(pattern string) (string, error) {
	const word, space = `\pL\pM\pN_`, `\s\v\x{85}\pZ`
	classes := map[string]string{`\w`: word, `\W`: "^" + word, `\s`: space, `\S`: "^" + space}
	isForeign := strings.ContainsFunc(pattern, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) })
	tokens := regexp.MustCompile(`(?s)\\Q.*?(?:\\E|$)|\\.|\[:\^?[a-z]+:\]|.`).FindAllString(pattern, -1)

	var widened strings.Builder
	firstMember := -1 // inside brackets, the index of the first token, which may be a literal ]
	for i, token := range tokens {
		switch {
		case (token == `\b` || token == `\B`) && isForeign:
			return "", spec.Usagef(`in a regex, %s knows only ASCII letters; write (^|\W) and (\W|$), or use replace for whole words`, token)
		case classes[token] != "" && firstMember < 0:
			token = "[" + classes[token] + "]"
		case classes[token] != "":
			token = classRanges(classes[token])
		case token == "[" && firstMember < 0:
			if firstMember = i + 1; tokens[i+1] == "^" {
				firstMember++
			}
		case token == "]" && i != firstMember:
			firstMember = -1
		}
		widened.WriteString(token)
	}
	return widened.String(), nil
}

// classRanges spells a class out, which is the only way to put a negated one inside another.
func classRanges(members string) string {
	class, _ := syntax.Parse("["+members+"]", syntax.Perl)
	var ranges strings.Builder
	for pair := range slices.Chunk(class.Rune, 2) {
		fmt.Fprintf(&ranges, `\x{%x}-\x{%x}`, pair[0], pair[1])
	}
	return ranges.String()
}

// replacementTemplate accepts a group as \1, $1, ${1} or ${name}, and takes any other $ literally. Left to itself,
// Go would expand $1st, $USD and a group that does not exist to nothing.
func replacementTemplate(pattern *regexp.Regexp, replacement string) (template []byte, err error) {
	references := regexp.MustCompile(`\\\\|\$\$|[\\$]\d|\$\{\w+\}|\$`)
	return []byte(references.ReplaceAllStringFunc(replacement, func(reference string) string {
		switch reference {
		case `\\`:
			return `\`
		case "$", "$$":
			return "$$"
		}
		group := strings.Trim(reference, `\${}`)
		index, notNumber := strconv.Atoi(group)
		if notNumber != nil {
			index = pattern.SubexpIndex(group)
		}
		if index < 0 || index > pattern.NumSubexp() {
			err = spec.Usagef("the replacement uses %s, but the pattern has no such group; write $$ for a dollar sign", reference)
		}
		return "${" + group + "}"
	})), err
}
