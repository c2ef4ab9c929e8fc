package rules

import (
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
)

// ignoreUnknown in a load's Ignore skips every field that has no column.
const ignoreUnknown = "*"

// matchFields gives a rule to each column that a field matches by name, and refuses a field that nothing uses.
func (c *compiler) matchFields() error {
	if c.plan.OwnRows {
		return nil
	}
	fields, columns := c.Source.Fields, c.Table.ColumnNames()
	ignored, read := c.fieldsNamed(c.Load.Ignore), c.fieldsNamed(Reads(c.Load, c.Table.Name.Name))
	mapped := c.fieldsNamed(c.mappedFields())
	for i, field := range fields {
		matches := names.Match(field, columns)
		switch {
		case ignored[i]:
		case len(matches) == 0 && (read[i] || slices.Contains(c.Load.Ignore, ignoreUnknown)):
		case len(matches) == 0:
			return c.headerError("field %q has no column in %s (pass --map COLUMN=%[1]q to load it, or --ignore %[1]q to skip it)%[3]s",
				field, c.Table.Label, names.Suggest(field, c.unmatchedColumns()))
		case len(matches) > 1:
			return c.headerError("field %q could be column %q or %q; settle it with --map", field, columns[matches[0]], columns[matches[1]])
		case mapped[i] && c.Table.Columns[matches[0]].Name != field:
			// Sent elsewhere by a rule, and only loosely like this column's name.
		default:
			if err := c.matchField(i, &c.Table.Columns[matches[0]], read[i], ignored); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *compiler) matchField(field int, column *catalog.Column, isRead bool, ignored []bool) error {
	name := c.Source.Fields[field]
	if c.explicit[column.Name] || column.Generated != "" {
		return nil
	}
	rivals := slices.DeleteFunc(names.Match(column.Name, c.Source.Fields), func(i int) bool { return ignored[i] })
	switch {
	case len(rivals) > 1:
		return c.headerError("fields %q and %q both mean column %q", c.Source.Fields[rivals[0]], c.Source.Fields[rivals[1]], column.Name)
	case len(rivals) == 0 || rivals[0] == field:
		c.rules[column.Name] = spec.Rule{Column: column.Name, From: name}
	case !isRead && !slices.Contains(c.Load.Ignore, ignoreUnknown):
		return c.headerError("field %q has no column, as %q fills %q; pass --ignore %[1]q to skip it",
			name, c.Source.Fields[rivals[0]], column.Name)
	}
	return nil
}

// mappedFields lists the fields that a rule copies into a column of another name.
func (c *compiler) mappedFields() []string {
	var fields []string
	for _, rule := range c.Load.Columns {
		fields = append(fields, rule.From)
	}
	return fields
}

func (c *compiler) fieldsNamed(wanted []string) []bool {
	named := make([]bool, len(c.Source.Fields))
	for _, name := range wanted {
		for _, i := range names.Match(name, c.Source.Fields) {
			named[i] = true
		}
	}
	return named
}

// unmatchedColumns lists the columns that a stray field is most likely meant for.
func (c *compiler) unmatchedColumns() []string {
	free := slices.DeleteFunc(c.Table.ColumnNames(), func(column string) bool {
		return c.explicit[column] || len(names.Match(column, c.Source.Fields)) > 0
	})
	if len(free) == 0 {
		return c.Table.ColumnNames()
	}
	return free
}

func (c *compiler) headerError(format string, args ...any) error {
	return &spec.LineError{Place: spec.Place{File: c.Source.Name}, Reason: fmt.Sprintf(format, args...)}
}

// FindColumn returns the column that a user means by name.
func FindColumn(table *catalog.Table, name string, place spec.Place) (*catalog.Column, error) {
	columns := table.ColumnNames()
	if matches := names.Match(name, columns); len(matches) == 1 {
		return &table.Columns[matches[0]], nil
	}
	return nil, place.Usagef("%s has no column %q%s", table.Label, name, names.Suggest(name, columns))
}

func writableColumn(table *catalog.Table, name string, place spec.Place) (*catalog.Column, error) {
	column, err := FindColumn(table, name, place)
	if err == nil && column.Generated != "" {
		return nil, place.Usagef("column %q of %s is generated, so it cannot be written", column.Name, table.Label)
	}
	return column, err
}

// OneOf checks that an option has one of its choices.
func OneOf[Choice ~string](place spec.Place, option string, chosen Choice, choices []Choice) error {
	if slices.Contains(choices, chosen) {
		return nil
	}
	return place.Usagef("%s is %q, which is not one of %q%s", option, chosen, choices, names.Suggest(chosen, choices))
}
