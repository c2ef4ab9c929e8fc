package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// token matches the next piece of SQL: enough to tell names from strings and comments.
var token = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?s:\s+|--[^\n]*|/\*.*?\*/|[eE]'(?:[^'\\]|\\.|'')*'|'(?:[^']|'')*'|"(?:[^"]|"")*"` +
		`|\$(?:[\pL_][\pL\pN_]*)?\$|::|[<@]@|@?[\pL_][\pL\pN_$]*|\pN[\pL\pN_.]*|.)`)
})

func tokens(text string) []string {
	var all []string
	for text != "" {
		size := len(token().FindString(text))
		if tag := text[:size]; size > 1 && tag[0] == '$' {
			if body, _, closed := strings.Cut(text[size:], tag); closed {
				size += len(body) + size
			}
		}
		all, text = append(all, text[:size]), text[size:]
	}
	return all
}

func isBlank(token string) bool {
	return strings.TrimSpace(token) == "" || strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*")
}

var bareName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL_][\pL\pN_$]*$`) })

// nameIn returns the name that a token spells, folded as Postgres folds it.
func nameIn(token string) (name string, ok bool) {
	if len(token) > 2 && token[0] == '"' {
		return strings.ReplaceAll(token[1:len(token)-1], `""`, `"`), true
	}
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, token), bareName().MatchString(token)
}

// NamesIn lists the names in an SQL expression that may be columns of table: not functions, types or the columns
// of something else. Key words are among them, and match nothing.
func NamesIn(expression, table string) []string {
	words := slices.Concat([]string{"", ""}, slices.DeleteFunc(tokens(expression), isBlank), []string{""})
	var found []string
	for i := 2; i < len(words)-1; i++ {
		name, ok := nameIn(words[i])
		before, after := words[i-1], words[i+1]
		if qualifier, _ := nameIn(words[i-2]); before == "." && qualifier != table {
			continue
		}
		if ok && before != "::" && after != "(" && after != "." && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found
}
