package postprocess

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// derivation is how rows of another table follow from those of the consumer's.
type derivation struct {
	Target *catalog.Table
	Key    []keyPart
	// Fields are the columns of the consumer's table that the load reads.
	Fields []string
	// isComputed says that rows which differ in the key's columns may still give one key.
	isComputed bool
}

// keyPart computes one column of the derived row's key from a row of the consumer's table.
type keyPart struct {
	Column   *catalog.Column
	SQL      string
	Constant bool
	reads    []string
	// isComputed is false for a constant, and for a column that keeps its type.
	isComputed bool
}

// planDerive sets the layout's key to the columns that say which derived row a change concerns.
func (l *layout) planDerive(ctx context.Context, tx pgx.Tx, consumer spec.Consumer) (err error) {
	derive, target := consumer.Derive, l.table
	if derive.Into != "" {
		if target, err = catalog.Describe(ctx, tx, derive.Into); err != nil {
			return err
		}
	}
	filled, err := l.rulesByColumn(target, derive)
	if err != nil {
		return err
	}
	if derive.Orphans != "" && (derive.Into == "" || !slices.Contains(spec.OrphansChoices, derive.Orphans)) {
		return consumer.Place.Usagef("orphans goes with into, and is one of %v", spec.OrphansChoices)
	}
	if derive.Into == "" {
		if l.key = l.stableKey(derive.Columns); l.key == nil {
			return consumer.Place.Usagef("derive finds rows by key, and %s has no unique key without NULLs that the log shows and the rules leave alone", l.table.Label)
		}
		return nil
	}
	l.derivation = &derivation{Target: target}
	key, err := derivedKey(target, consumer, filled)
	if err != nil {
		return err
	}
	for _, column := range key {
		part, err := l.keyPart(column, filled)
		if err != nil {
			return err
		}
		l.derivation.Key, l.key = append(l.derivation.Key, part), union(l.key, part.reads)
		l.derivation.isComputed = l.derivation.isComputed || part.isComputed
	}
	if len(l.key) == 0 {
		return consumer.Place.Usagef("the key of %s must come from columns of %s", target.Label, l.table.Label)
	}
	for _, column := range target.ColumnNames() {
		if rule, ok := filled[column]; ok {
			l.derivation.Fields = union(l.derivation.Fields, l.columnsRead(rule))
		}
	}
	return nil
}

// rulesByColumn checks the rules' names. As in any load, a column of another table that has a namesake needs no rule.
func (l *layout) rulesByColumn(target *catalog.Table, derive *spec.Derive) (map[string]spec.Rule, error) {
	filled := map[string]spec.Rule{}
	for _, column := range target.Columns {
		if matches := names.Match(column.Name, l.logged); derive.Into != "" && len(matches) == 1 && column.Generated == "" {
			filled[column.Name] = spec.Rule{Column: column.Name, From: l.logged[matches[0]]}
		}
	}
	known := slices.Concat(l.table.ColumnNames(), columnsOf(derive.Columns))
	for _, rule := range derive.Columns {
		column, err := rules.FindColumn(target, rule.Column, rule.Place)
		if err != nil {
			return nil, err
		}
		if rule.From != "" && len(names.Match(rule.From, known)) == 0 {
			return nil, rule.Place.Usagef("%s has no column %q%s", l.table.Label, rule.From, names.Suggest(rule.From, l.table.ColumnNames()))
		}
		filled[column.Name] = rule
	}
	return filled, nil
}

func derivedKey(target *catalog.Table, consumer spec.Consumer, filled map[string]spec.Rule) (key []*catalog.Column, err error) {
	chosen := consumer.Derive.Key
	if len(chosen) == 0 {
		var choices []catalog.Unique
		for _, unique := range target.Uniques {
			if len(unique.Columns) > 0 && !slices.ContainsFunc(unique.Columns, func(name string) bool { return filled[name].Column == "" }) {
				choices = append(choices, unique)
			}
		}
		if len(choices) == 0 || len(choices) > 1 && !choices[0].Primary {
			return nil, consumer.Place.Usagef("the rules fill %d unique keys of %s; name the columns that identify a row with key", len(choices), target.Label)
		}
		chosen = choices[0].Columns
	}
	for _, name := range chosen {
		column, err := rules.FindColumn(target, name, consumer.Place)
		if err != nil {
			return nil, err
		}
		if _, ok := filled[column.Name]; !ok {
			return nil, consumer.Place.Usagef("column %q is in the key, and no rule fills it", column.Name)
		}
		key = append(key, column)
	}
	return key, nil
}

// keyPart must work on the image of a deleted row, and give what it gave when the row was there.
func (l *layout) keyPart(column *catalog.Column, filled map[string]spec.Rule) (keyPart, error) {
	rule := filled[column.Name]
	part := keyPart{Column: column, reads: l.columnsRead(rule)}
	// In SQL, a name that another rule fills means that rule's result.
	readsRule := rule.SQL != "" && slices.ContainsFunc(rules.NamesIn(rule.SQL, l.table.Name.Name), func(name string) bool {
		other, ok := filled[name]
		return ok && name != column.Name && (other.From != name || len(other.Normalize) > 0)
	})
	switch {
	case rule.Value != nil:
		part.SQL, part.Constant = sql.Literal(*rule.Value), true
	case rule.Lookup != nil || len(rule.Normalize) > 0 || readsRule || rule.SQL == "" && len(part.reads) != 1:
		return part, rule.Place.Usagef("column %q is in the key, so its rule must be a value, a column of %s, or sql on those columns: "+
			"the key of a deleted row has to follow from the log alone", column.Name, l.table.Label)
	case !catalog.Covers(l.logged, part.reads):
		return part, rule.Place.Usagef("column %q is in the key, but comes from a column that the log excludes", column.Name)
	case rule.SQL != "":
		part.SQL, part.isComputed = sql.Trim(rule.SQL), true
	default:
		part.SQL, part.isComputed = sql.Ident(part.reads[0]), l.table.Column(part.reads[0]).Base != column.Base
	}
	return part, nil
}

// columnsRead lists the columns of the consumer's table that a rule names.
func (l *layout) columnsRead(rule spec.Rule) (read []string) {
	columns := l.table.ColumnNames()
	for _, name := range rules.Reads(spec.Load{Columns: []spec.Rule{rule}}, l.table.Name.Name) {
		if matches := names.Match(name, columns); len(matches) == 1 {
			read = union(read, []string{columns[matches[0]]})
		}
	}
	return read
}

func union(a, b []string) []string {
	for _, name := range b {
		if !slices.Contains(a, name) {
			a = append(a, name)
		}
	}
	return a
}
