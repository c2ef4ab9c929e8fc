package rules

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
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

// Bind returns the load with each @NAME in its SQL replaced by a quoted value. It adds the names that it met to used.
func Bind(load spec.Load, values map[string]string, used map[string]bool) (spec.Load, error) {
	binder := binder{values: values, used: used}
	load.Where = binder.sql(load.Where)
	load.From.Query = strings.TrimRight(binder.sql(load.From.Query), "; \t\r\n")
	load.Columns = binder.rules(load.Columns)
	return load, binder.err
}

type binder struct {
	values map[string]string
	used   map[string]bool
	err    error
}

func (b *binder) sql(text string) string {
	if !strings.Contains(text, "@") {
		return text
	}
	words := tokens(text)
	for i, word := range words {
		name, isVariable := strings.CutPrefix(word, "@")
		if !isVariable || !bareName().MatchString(name) {
			continue
		}
		value, isSet := b.values[name]
		if !isSet {
			b.err = spec.Usagef("@%s has no value; pass --set %[1]s=VALUE", name)
		}
		words[i], b.used[name] = " "+sql.Literal(value), true
	}
	return strings.Join(words, "")
}

func (b *binder) rules(rules []spec.Rule) []spec.Rule {
	bound := slices.Clone(rules)
	for i := range bound {
		bound[i].SQL = b.sql(bound[i].SQL)
		if bound[i].Lookup != nil {
			lookup := *bound[i].Lookup
			lookup.Where, lookup.Match, lookup.With = b.sql(lookup.Where), b.rules(lookup.Match), b.rules(lookup.With)
			bound[i].Lookup = &lookup
		}
	}
	return bound
}

// Walk calls visit for each rule, and for those inside its lookup.
func Walk(rules []spec.Rule, visit func(spec.Rule)) {
	for _, rule := range rules {
		visit(rule)
		if rule.Lookup != nil {
			Walk(rule.Lookup.Match, visit)
			Walk(rule.Lookup.With, visit)
		}
	}
}

// Reads lists the names that a load's rules may take from its source.
func Reads(load spec.Load, table string) []string {
	var names []string
	Walk(load.Columns, func(rule spec.Rule) {
		if rule.SQL != "" {
			names = append(names, NamesIn(rule.SQL, table)...)
		} else if field := copiedField(rule); field != "" {
			names = append(names, field)
		}
	})
	return names
}

// copiedField is the name that a rule copies, or "" where the rule computes its value.
func copiedField(rule spec.Rule) string {
	switch {
	case rule.Value != nil || rule.SQL != "" || rule.Lookup != nil:
		return ""
	case rule.From != "":
		return rule.From
	default:
		return rule.Column
	}
}

// HasSQL reports whether any rule is an expression.
func HasSQL(load spec.Load) bool {
	return anyRule(load, func(rule spec.Rule) bool { return rule.SQL != "" })
}

func anyRule(load spec.Load, is func(spec.Rule) bool) (found bool) {
	Walk(load.Columns, func(rule spec.Rule) { found = found || is(rule) })
	return found
}

// Normalizes reports whether any rule has steps that must run on the client.
func Normalizes(load spec.Load) bool {
	return anyRule(load, func(rule spec.Rule) bool { return len(rule.Normalize) > 0 })
}
