package rules

import (
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
)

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

// Normalizes reports whether any rule has steps that must run on the client.
func Normalizes(load spec.Load) bool {
	return anyRule(load, func(rule spec.Rule) bool { return len(rule.Normalize) > 0 })
}

func anyRule(load spec.Load, is func(spec.Rule) bool) (found bool) {
	Walk(load.Columns, func(rule spec.Rule) { found = found || is(rule) })
	return found
}

// FieldNames lists the names by which a header is known: the table's columns, and the fields that the load names.
func FieldNames(load spec.Load, table *catalog.Table) []string {
	return slices.Concat(table.ColumnNames(), load.Ignore, Reads(load, table.Name.Name))
}
