package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Inputs are what a plan is compiled from.
type Inputs struct {
	Load  spec.Load
	Table *catalog.Table
	// Parents has the table of each lookup, by the name that the lookup gives.
	Parents map[string]*catalog.Table
	// Source is nil for a load on the table's own rows.
	Source *Source
	// DryRun keeps the plan from drawing on sequences.
	DryRun bool
}

// maxColumns leaves a delta room for its own columns, under Postgres's limit of 1,600.
const maxColumns = 1560

type compiler struct {
	Inputs
	plan *Plan
	// rules has the rule of every column that the load fills. explicit marks those that the user wrote.
	rules    map[string]spec.Rule
	explicit map[string]bool
	// open lists the columns being compiled, outermost first.
	open []string
	// rowJoined says that expressions may read the table's row.
	rowJoined bool
}

// Compile returns the plan of a load.
func Compile(in Inputs) (*Plan, error) {
	c := &compiler{Inputs: in, rules: map[string]spec.Rule{}, explicit: map[string]bool{}}
	c.plan = &Plan{Load: in.Load, Table: in.Table, OwnRows: in.Source == nil, MayLack: in.Source != nil && in.Source.MayLack}
	for _, step := range []func() error{c.collectRules, c.matchFields, c.compileKey, c.compileOthers, c.compileMarking} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if filled := max(len(c.plan.Slots), len(c.plan.Columns)); filled > maxColumns {
		return nil, spec.Usagef("the load fills %d columns, and the limit is %d; split it into two loads", filled, maxColumns)
	}
	c.plan.Stored = storedOf(c.plan)
	return c.plan, nil
}

func (c *compiler) collectRules() error {
	for _, rule := range c.Load.Columns {
		column, err := writableColumn(c.Table, rule.Column, rule.Place)
		if err != nil {
			return err
		}
		if c.explicit[column.Name] {
			return rule.Place.Usagef("column %q has two rules", column.Name)
		}
		c.rules[column.Name], c.explicit[column.Name] = rule, true
	}
	return nil
}

func (c *compiler) compileKey() error {
	c.rowJoined = c.plan.OwnRows
	key, err := c.chooseKey()
	if err != nil {
		return err
	}
	for _, target := range key {
		column, err := c.keyColumn(target)
		if err != nil {
			return err
		}
		column.InKey, column.Nulls = true, !target.NotNull
		column.value.markKeySlots()
		c.plan.Key = append(c.plan.Key, column)
	}
	c.plan.Columns = append(slices.Clone(c.plan.Key), slices.DeleteFunc(c.plan.Columns, func(c *Column) bool { return c.InKey })...)
	c.plan.KeyJoins = len(c.plan.Joins)
	if !c.plan.OwnRows && len(key) > 0 {
		c.plan.Joins, c.rowJoined = append(c.plan.Joins, &Join{}), true
	}
	return nil
}

func (c *compiler) keyColumn(target *catalog.Column) (*Column, error) {
	if c.plan.OwnRows {
		column := c.addColumn(target, &value{expr: c.old(target)}, spec.WriteAlways)
		column.ReadOnly = true
		return column, nil
	}
	if rule := c.rules[target.Name]; cmp.Or(rule.Write, spec.WriteAlways) != spec.WriteAlways {
		return nil, rule.Place.Usagef("column %q is in the key, so it cannot have write: %s", target.Name, rule.Write)
	}
	return c.column(target)
}

func (c *compiler) compileOthers() error {
	for i := range c.Table.Columns {
		if target := &c.Table.Columns[i]; c.fills(target.Name) {
			if _, err := c.column(target); err != nil {
				return err
			}
		}
	}
	if len(c.plan.Written()) == 0 {
		return spec.Usagef("the load fills no column of %s", c.Table.Label)
	}
	return nil
}

func (c *compiler) fills(column string) bool {
	_, found := c.rules[column]
	return found
}

// column compiles a column that the load fills, once, after all that it refers to.
func (c *compiler) column(target *catalog.Column) (*Column, error) {
	if column := c.plan.Column(target.Name); column != nil {
		return column, nil
	}
	rule := c.rules[target.Name]
	if at := slices.Index(c.open, target.Name); at >= 0 {
		return nil, rule.Place.Usagef("the rules make a cycle: %s needs %s", strings.Join(c.open[at:], " needs "), target.Name)
	}
	c.open = append(c.open, target.Name)
	defer func() { c.open = c.open[:len(c.open)-1] }()

	write := cmp.Or(rule.Write, spec.WriteAlways)
	if err := OneOf(rule.Place, "write", write, spec.Writes); err != nil {
		return nil, err
	}
	computed, err := c.value(rule, use{target: target, only: c.needed(write), lazy: write != spec.WriteAlways && !c.isRead(target.Name)})
	if err != nil {
		return nil, err
	}
	return c.addColumn(target, computed, write), nil
}

func (c *compiler) addColumn(target *catalog.Column, computed *value, write spec.Write) *Column {
	column := &Column{
		Column: target, Alias: fmt.Sprintf("_v%d$", len(c.plan.Columns)+1),
		New: computed.expr, Old: c.old(target), Write: write, Lacks: computed.lacks, Joins: len(c.plan.Joins), value: computed,
	}
	if computed.slot != nil {
		column.Field = computed.slot.FieldName
	}
	keeps := computed.keeps
	if !c.Load.Mirrors() {
		keeps = either(keeps, computed.lacks)
	}
	if keeps != "" && (c.rowJoined || c.Load.Mode == spec.Insert) {
		column.New = fmt.Sprintf("CASE WHEN %s THEN %s ELSE %s END", keeps, c.oldOrDefault(target), computed.expr)
	}
	c.plan.Columns = append(c.plan.Columns, column)
	return column
}

// needed is the condition that a line's value for a column can be written at all.
func (c *compiler) needed(write spec.Write) string {
	switch {
	case !c.rowJoined:
		return ""
	case write == spec.WriteOnInsert || c.Load.Mode == spec.Insert:
		return rowMissing
	case c.Load.Mode == spec.Update:
		return rowFound
	default:
		return ""
	}
}

// isRead reports whether another column's rule may refer to this one.
func (c *compiler) isRead(column string) bool {
	others := c.Load
	others.Columns = slices.DeleteFunc(slices.Clone(others.Columns), func(rule spec.Rule) bool { return rule.Column == column })
	return slices.Contains(Reads(others, c.Table.Name.Name), column)
}

// old is the column's value in the table's row.
func (c *compiler) old(target *catalog.Column) string {
	expr := plain(sql.Ident(target.Name), target)
	at := slices.IndexFunc(c.plan.Olds, func(old Named) bool { return old.Expr == expr })
	if at < 0 {
		at = len(c.plan.Olds)
		c.plan.Olds = append(c.plan.Olds, Named{Name: fmt.Sprintf("_o%d", at+1), Expr: expr})
	}
	return "_t." + c.plan.Olds[at].Name
}

// oldOrDefault is the value that a column has when the load leaves it alone.
func (c *compiler) oldOrDefault(target *catalog.Column) string {
	fresh := defaultOf(target)
	if c.DryRun || c.Load.Mode == spec.Update {
		fresh = StandIn(target, "_s._line$")
	}
	switch {
	case c.plan.OwnRows:
		return c.old(target)
	case !c.rowJoined:
		return fresh
	default:
		return fmt.Sprintf("CASE WHEN %s THEN %s ELSE %s END", rowFound, c.old(target), fresh)
	}
}

func either(a, b string) string { return combine(a, " OR ", b) }
func both(a, b string) string   { return combine(a, " AND ", b) }

// combine joins two conditions, either of which may be absent.
func combine(a, operator, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return "(" + a + operator + b + ")"
}
