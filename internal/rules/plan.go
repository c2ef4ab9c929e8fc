// Package rules compiles a load, a source's fields and table descriptions into a Plan, with no I/O, and
// normalizes text.
//
// A plan is one flat FROM clause. It starts from the staged lines, joins what the key needs, then the table's
// rows, then what the other columns need. Every column's new value is an expression over that clause, so one
// query resolves all phases. The aliases in it start with an underscore, out of the way of the user's own SQL.
package rules

import (
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The aliases that a plan's expressions share with the statements that use them.
const (
	rowFound   = "_t._found IS NOT NULL"
	rowMissing = "_t._found IS NULL"
)

// Source is what a plan needs to know of where its lines come from.
type Source struct {
	Name   string
	Fields []string
	// Types has each field's type where the source is a query.
	Types []catalog.Column
	// MayLack says that a line may have no value at all for a field, as in JSON.
	MayLack bool
}

// Plan says how a load turns lines into rows.
type Plan struct {
	Load  spec.Load
	Table *catalog.Table
	// OwnRows says that there are no lines: the FROM clause starts from the table.
	OwnRows bool
	MayLack bool

	Slots []*Slot
	// Columns has the key first, then the other columns that the load fills.
	Columns []*Column
	// Key is empty for an insert that takes every line.
	Key []*Column
	// Olds are the table's columns that expressions read.
	Olds []Named

	// Joins has the ones that the key needs first. KeyJoins counts those; the join to the table comes next.
	Joins    []*Join
	KeyJoins int
	// KeyLookups and OtherLookups are in the order in which their parents must be created.
	KeyLookups, OtherLookups []*Lookup

	// Marks are the values that on_absent writes, by column, and Marked is the condition that a row has them.
	Marks  []Named
	Marked string

	// Stored is nil where the client cannot tell an unchanged line.
	Stored *Stored
}

// Named is an expression with a name.
type Named struct{ Name, Expr string }

// Slot is one staged value: a field, normalized, in the type that its use needs. A field has one for each use.
type Slot struct {
	// Number counts from 1.
	Number    int
	Alias     string
	Field     int
	FieldName string
	Steps     []spec.Step
	Type      *catalog.Column
	// InKey says that the key is made from it.
	InKey bool
	// Stored is the value that a line equal to a row has here, as an expression over Plan.Stored.
	Stored string
}

// Column is a column that a load fills or matches on.
type Column struct {
	*catalog.Column
	// Alias names its new value in a delta.
	Alias string
	// New and Old are its values in the plan's FROM clause.
	New, Old string
	Write    spec.Write
	InKey    bool
	// ReadOnly marks the key of a load on the table's own rows.
	ReadOnly bool
	// Drawn marks a column whose values come from its own default.
	Drawn bool
	// Field names the field that it is copied from, if any.
	Field string
	// Lacks is the condition that the line has no value for it, where one may not.
	Lacks string
	// Joins counts the plan's joins that its value may need.
	Joins int
	// Nulls says that a key column must match NULL to NULL, which no index can do. The load clears it once it has
	// seen that there are none.
	Nulls bool

	value *value
	// restores marks a column that changes only in rows that on_absent has marked.
	restores bool
}

// Compared reports whether a difference in the column makes a row changed.
func (c *Column) Compared() bool { return c.Write == spec.WriteAlways && !c.ReadOnly }

// Join is one step of the FROM clause. With none of its kinds set, it joins the table's rows.
type Join struct {
	Alias  string
	Lookup *Lookup
	// SQL is a subquery that gives one value.
	SQL string
	// LinesOf joins each line to its own entry in a lookup into the load's table.
	LinesOf *Lookup
}

// Lookups lists all of the plan's lookups.
func (p *Plan) Lookups() []*Lookup { return slices.Concat(p.KeyLookups, p.OtherLookups) }

// Written lists the columns that an insert writes.
func (p *Plan) Written() []*Column {
	return slices.DeleteFunc(slices.Clone(p.Columns), func(c *Column) bool { return c.ReadOnly })
}

// Compared lists the columns in which a row can differ from its line. An exact key column cannot.
func (p *Plan) Compared() []*Column {
	return slices.DeleteFunc(slices.Clone(p.Columns), func(c *Column) bool {
		return !c.Compared() || c.InKey && isExact(c.Column)
	})
}

// Column returns the plan's column of that name, or nil.
func (p *Plan) Column(name string) *Column {
	if i := slices.IndexFunc(p.Columns, func(c *Column) bool { return c.Name == name }); i >= 0 {
		return p.Columns[i]
	}
	return nil
}

// KeyNames lists the key's columns.
func (p *Plan) KeyNames() []string {
	names := make([]string, len(p.Key))
	for i, column := range p.Key {
		names[i] = column.Name
	}
	return names
}

// KeySlots lists the slots that the key is made from.
func (p *Plan) KeySlots() []*Slot {
	return slices.DeleteFunc(slices.Clone(p.Slots), func(s *Slot) bool { return !s.InKey })
}

// IsCopy reports whether every column is a staged value as it stands, and every staged value is a column.
func (p *Plan) IsCopy() bool {
	return !p.MayLack && len(p.Slots) == len(p.Columns) && allCopied(p.Columns)
}

// KeyIsCopy reports whether the key's columns are staged values as they stand.
func (p *Plan) KeyIsCopy() bool { return allCopied(p.Key) }

func allCopied(columns []*Column) bool {
	return !slices.ContainsFunc(columns, func(c *Column) bool { return c.value.slot == nil })
}

// KeyFollowsSlots reports whether lines that differ in their key slots' bytes, NULLs aside, differ in their key.
func (p *Plan) KeyFollowsSlots() bool {
	return !slices.ContainsFunc(p.Key, func(c *Column) bool { return !c.value.isOneToOne() })
}

// KeyIsComputed reports whether an SQL rule goes into the key, which may then be another in each run.
func (p *Plan) KeyIsComputed() bool {
	return slices.ContainsFunc(p.Joins[:p.KeyJoins], func(join *Join) bool { return join.SQL != "" })
}

// Phases lists the columns that rules compute: those of one phase need only earlier ones.
func (p *Plan) Phases() [][]string {
	var phases [][]string
	for _, column := range p.Columns {
		if phase := column.value.phase; phase > 0 {
			for len(phases) < phase {
				phases = append(phases, nil)
			}
			phases[phase-1] = append(phases[phase-1], column.Name)
		}
	}
	return slices.DeleteFunc(phases, func(columns []string) bool { return columns == nil })
}
