package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// value is what one rule computes. At most one of slot, constant, column and lookup is set; with none, it is SQL.
type value struct {
	expr     string
	slot     *Slot
	constant bool
	column   *Column
	lookup   *Lookup
	// inputs are the values that it is made from.
	inputs []*value
	// phase is zero for a value that needs no SQL.
	phase int
	// lacks is the condition that the line has no value to give, and keeps that the rule leaves the row's own.
	lacks, keeps string
	// mayMerge says that the cast of a column's or a parent's value may make two values one, as with "1" and "01".
	mayMerge bool
}

// use is what a value is compiled for.
type use struct {
	target *catalog.Column
	// only is the condition on a line that the value matters, or empty.
	only string
	// lazy says that it is wanted once, and for changed rows alone.
	lazy bool
	// nested is set inside a lookup.
	nested bool
}

func (c *compiler) value(rule spec.Rule, u use) (*value, error) {
	if err := checkRule(rule); err != nil {
		return nil, err
	}
	switch {
	case rule.Value != nil:
		return &value{expr: cast(sql.Literal(*rule.Value), u.target), constant: true}, nil
	case rule.SQL != "":
		return c.sqlValue(rule, u)
	case rule.Lookup != nil:
		return c.lookupValue(rule, u)
	default:
		return c.copiedValue(rule, u)
	}
}

func checkRule(rule spec.Rule) error {
	kinds := 0
	for _, isSet := range []bool{rule.From != "", rule.Value != nil, rule.SQL != "", rule.Lookup != nil} {
		if isSet {
			kinds++
		}
	}
	if kinds > 1 {
		return rule.Place.Usagef("the rule for %q takes only one of from, value, sql and lookup", rule.Column)
	}
	if len(rule.Normalize) > 0 && copiedField(rule) == "" {
		return rule.Place.Usagef("normalize runs before any SQL, so the rule for %q must take its value from a field", rule.Column)
	}
	return nil
}

// copiedValue takes a field or another column. A column's own rule prefers the field, so that two can swap.
func (c *compiler) copiedValue(rule spec.Rule, u use) (*value, error) {
	name := copiedField(rule)
	field, err := c.field(name)
	if err != nil {
		return nil, err
	}
	filled := c.filledByOther(name)
	switch {
	case field >= 0 && (filled == nil || !u.nested || len(rule.Normalize) > 0):
		return c.slotValue(field, rule.Normalize, u.target), nil
	case filled != nil && len(rule.Normalize) > 0:
		return c.normalizedAgain(rule, c.rules[filled.Name], u)
	}
	copied, err := c.columnValue(name)
	if err != nil || copied == nil {
		return nil, cmp.Or(err, c.unknownName(rule, name))
	}
	copied.mayMerge = !carriesExactly(copied.source, u.target)
	if u.nested && copied.source.Client.Category == u.target.Client.Category {
		return &copied.value, nil // compared as it is: a cast could round it into a match
	}
	copied.expr = cast(copied.expr, u.target)
	return &copied.value, nil
}

// normalizedAgain applies a rule's steps after those of the rule that it copies.
func (c *compiler) normalizedAgain(rule, earlier spec.Rule, u use) (*value, error) {
	field, err := c.field(copiedField(earlier))
	if err != nil || field < 0 {
		return nil, cmp.Or(err, rule.Place.Usagef("normalize runs before any SQL, so it cannot take column %q, which is not copied from a field", earlier.Column))
	}
	return c.slotValue(field, slices.Concat(earlier.Normalize, rule.Normalize), u.target), nil
}

func (c *compiler) unknownName(rule spec.Rule, name string) error {
	if c.plan.OwnRows {
		return rule.Place.Usagef("%s has no column %q%s", c.Table.Label, name, names.Suggest(name, c.Table.ColumnNames()))
	}
	return rule.Place.Usagef("%s has no field %q for column %q%s", c.Source.Name, name, rule.Column, names.Suggest(name, c.Source.Fields))
}

// field returns the index of the field that name means, or -1.
func (c *compiler) field(name string) (int, error) {
	if c.plan.OwnRows || name == "" {
		return -1, nil
	}
	switch matches := names.Match(name, c.Source.Fields); len(matches) {
	case 0:
		return -1, nil
	case 1:
		return matches[0], nil
	default:
		return -1, c.headerError("%q could be field %q or %q", name, c.Source.Fields[matches[0]], c.Source.Fields[matches[1]])
	}
}

// filledByOther returns the column of that name if the user wrote a rule for it, other than the one at hand.
func (c *compiler) filledByOther(name string) *catalog.Column {
	if c.explicit[name] && c.open[len(c.open)-1] != name {
		return c.Table.Column(name)
	}
	return nil
}

func (c *compiler) slotValue(field int, steps []spec.Step, target *catalog.Column) *value {
	number := len(c.plan.Slots) + 1
	slot := &Slot{Number: number, Alias: fmt.Sprintf("_f%d", number), Field: field, FieldName: c.Source.Fields[field], Steps: steps, Type: target}
	staged := &value{slot: slot}
	if c.plan.MayLack {
		// A NOT NULL domain would refuse the empty place.
		slot.Type = withoutDomain(target)
		staged.lacks = fmt.Sprintf("(%d = ANY (_s._lacks)) IS TRUE", number)
	}
	staged.expr = plain("_s."+slot.Alias, slot.Type)
	c.plan.Slots = append(c.plan.Slots, slot)
	return staged
}

// columnRead is a value that comes from a column of the load's table.
type columnRead struct {
	value
	source *catalog.Column
}

// columnValue returns the new value of a column that another rule fills, or a column of the table's own rows.
// It returns nil where name is neither.
func (c *compiler) columnValue(name string) (*columnRead, error) {
	if filled := c.filledByOther(name); filled != nil {
		return c.newValue(filled)
	}
	if own := c.Table.Column(name); own != nil && c.plan.OwnRows {
		return &columnRead{value: value{expr: c.old(own)}, source: own}, nil
	}
	return nil, nil
}

func (c *compiler) newValue(filled *catalog.Column) (*columnRead, error) {
	column, err := c.column(filled)
	if err != nil {
		return nil, err
	}
	return &columnRead{value: value{expr: column.New, column: column, inputs: []*value{column.value}, phase: column.value.phase}, source: filled}, nil
}

func (c *compiler) addJoin(join *Join) (alias string) {
	join.Alias = fmt.Sprintf("_j%d", len(c.plan.Joins)+1)
	c.plan.Joins = append(c.plan.Joins, join)
	return join.Alias
}

func (v *value) add(input *value) {
	v.inputs = append(v.inputs, input)
	v.phase = max(v.phase, input.phase)
}

func (v *value) markKeySlots() {
	if v.slot != nil {
		v.slot.InKey = true
	}
	for _, input := range v.inputs {
		input.markKeySlots()
	}
}

// isOneToOne reports whether different bytes in the value's slots always give different values.
func (v *value) isOneToOne() bool {
	switch {
	case v.mayMerge:
		return false
	case v.slot != nil: // without respelling, only an enum has one text for each value
		client := v.slot.Type.Client
		return isExact(v.slot.Type) && (client.Category == pgtext.Enum || pgtext.Respeller(client, nil) != nil)
	case v.lookup != nil:
		lookup := v.lookup
		return lookup.isReversible() && lookup.Take.NotNull && lookup.Fails() &&
			!slices.ContainsFunc(v.inputs, func(input *value) bool { return !input.isOneToOne() })
	case v.column != nil:
		return v.column.value.isOneToOne()
	default:
		return v.constant
	}
}
