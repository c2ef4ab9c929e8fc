package rules

import (
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
)

// chooseKey returns the columns that match a line to a row.
func (c *compiler) chooseKey() ([]*catalog.Column, error) {
	if len(c.Load.Key) > 0 {
		return c.namedKey()
	}
	if c.plan.OwnRows {
		return c.rowIdentity()
	}
	var supplied, all [][]string
	for _, unique := range c.Table.Uniques {
		if len(unique.Columns) == 0 {
			continue
		}
		all = append(all, unique.Columns)
		if slices.ContainsFunc(unique.Columns, func(column string) bool { return !c.supplies(column) }) {
			continue
		}
		if unique.Primary {
			return columnsOf(c.Table, unique.Columns), nil
		}
		if !slices.ContainsFunc(supplied, func(key []string) bool { return catalog.Covers(key, unique.Columns) && len(key) == len(unique.Columns) }) {
			supplied = append(supplied, unique.Columns)
		}
	}
	switch {
	case len(supplied) == 1:
		return columnsOf(c.Table, supplied[0]), nil
	case len(supplied) > 1:
		return nil, spec.Usagef("%s supplies several unique keys of %s; choose with %s", c.Source.Name, c.Table.Label, keyChoices(supplied))
	case c.Load.Mode == spec.Insert:
		return nil, nil
	case len(all) > 0:
		return nil, spec.Usagef("%s supplies no unique key of %s (%s); name the columns that identify a row with --key",
			c.Source.Name, c.Table.Label, strings.ReplaceAll(keyChoices(all), "--key ", ""))
	default:
		return nil, spec.Usagef("%s has no unique key; name the columns that identify a row with --key, from %s",
			c.Table.Label, strings.Join(slices.DeleteFunc(c.Table.ColumnNames(), func(name string) bool { return !c.supplies(name) }), ", "))
	}
}

func (c *compiler) supplies(column string) bool {
	write := c.rules[column].Write
	return c.fills(column) && (write == "" || write == spec.WriteAlways)
}

func keyChoices(keys [][]string) string {
	choices := make([]string, len(keys))
	for i, key := range keys {
		choices[i] = "--key " + strings.Join(key, ",")
	}
	return strings.Join(choices, " or ")
}

func (c *compiler) namedKey() ([]*catalog.Column, error) {
	var key []*catalog.Column
	for _, name := range c.Load.Key {
		column, err := FindColumn(c.Table, name, spec.Place{})
		switch {
		case err != nil:
			return nil, err
		case c.plan.OwnRows && c.fills(column.Name):
			return nil, spec.Usagef("column %q is in the key, so no rule may change it", column.Name)
		case !c.plan.OwnRows && !c.fills(column.Name):
			return nil, spec.Usagef("column %q is in the key, and no field of %s fills it", column.Name, c.Source.Name)
		case !slices.Contains(key, column):
			key = append(key, column)
		}
	}
	return key, nil
}

// rowIdentity finds the table's own rows again by a key that no rule changes, or else by where they lie.
func (c *compiler) rowIdentity() ([]*catalog.Column, error) {
	if key := StableKey(c.Table, c.Load); key != nil {
		return columnsOf(c.Table, key), nil
	}
	if !c.Table.Local || c.Load.CommitEvery > 0 {
		return nil, spec.Usagef("%s has no unique key that the rules leave alone; name the columns that identify a row with key", c.Table.Label)
	}
	system := func(name, typeName string, oid uint32) *catalog.Column {
		return &catalog.Column{Name: name, Type: typeName, Sized: typeName, Base: typeName, NotNull: true, Client: pgtext.Type{OID: oid}}
	}
	return []*catalog.Column{system("tableoid", "oid", pgtype.OIDOID), system("ctid", "tid", pgtype.TIDOID)}, nil
}

// StableKey returns a unique key without NULLs that none of the load's rules fills, or nil.
func StableKey(table *catalog.Table, load spec.Load) []string {
	unfit := func(name string) bool {
		return !table.Column(name).NotNull || slices.ContainsFunc(load.Columns, func(rule spec.Rule) bool {
			filled, _ := FindColumn(table, rule.Column, rule.Place)
			return filled != nil && filled.Name == name
		})
	}
	for _, unique := range table.Uniques {
		if table.IsUnique(unique.Columns) && !slices.ContainsFunc(unique.Columns, unfit) {
			return unique.Columns
		}
	}
	return nil
}

func columnsOf(table *catalog.Table, names []string) []*catalog.Column {
	columns := make([]*catalog.Column, len(names))
	for i, name := range names {
		columns[i] = table.Column(name)
	}
	return columns
}

// KeyIsUnique reports whether the table's constraints keep a line from matching several rows.
func (p *Plan) KeyIsUnique() bool {
	var withoutNulls []string
	for _, column := range p.Key {
		if column.Name == "ctid" {
			return true
		}
		if !column.Nulls {
			withoutNulls = append(withoutNulls, column.Name)
		}
	}
	return p.Table.IsUnique(withoutNulls)
}
