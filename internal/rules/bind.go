package rules

import (
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Bind returns the load with each @NAME in its SQL replaced by a quoted value. It adds the names that it met to used.
func Bind(load spec.Load, values map[string]string, used map[string]bool) (spec.Load, error) {
	binder := binder{values: values, used: used}
	load.Where = binder.sql(load.Where)
	load.From.Query = sql.Trim(binder.sql(load.From.Query))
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
