// Package catalog describes tables as the server has them.
package catalog

import (
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Kind is pg_class.relkind.
type Kind string

// The kinds that Describe accepts.
const (
	Plain            Kind = "r"
	Partitioned      Kind = "p"
	View             Kind = "v"
	MaterializedView Kind = "m"
	Foreign          Kind = "f"
)

// Table is a table, or something that reads as one.
type Table struct {
	OID  uint32
	Name sql.Name
	// Label is the name for people and results, quoted only where it must be: public.address.
	Label   string
	Kind    Kind
	Columns []Column
	// Uniques has the primary key first.
	Uniques     []Unique
	Checks      []Check
	ForeignKeys []ForeignKey
	// ReferencedBy lists the foreign keys that point to the table, its own included.
	ReferencedBy []ForeignKey

	// Rows is the planner's estimate and Bytes the size on disk, both with partitions and children.
	Rows, Bytes int64
	// Pages is the length of the longest of those heaps.
	Pages int64
	// Local says that every row lies in a heap on this server, and so has a ctid.
	Local bool
	// HasChildren covers partitions and inheritance. Only the latter escapes the table's unique keys.
	HasChildren bool
	// RowSecurity says that policies apply to the current role.
	RowSecurity bool
	HasRules    bool
	// HasBeforeTriggers says that a row may be changed or skipped on its way in.
	HasBeforeTriggers bool
	Owned             bool
	Readable          bool
	// The role may write at least some columns.
	MayInsert, MayUpdate, MayDelete bool
}

// Column is one column of a Table.
type Column struct {
	Name     string
	TableOID uint32
	// Type is the SQL spelling. Sized is that without any domain, and Base without a length too, so that a cast
	// to it drops nothing.
	Type, Sized, Base string
	// Client is the type as pgtext needs it.
	Client pgtext.Type
	// Collation is a quoted name, or empty where the type has none.
	Collation string
	// Deterministic is false where the collation lets different bytes be equal.
	Deterministic bool
	NotNull       bool
	// Default is an expression, also for identity columns and domains, or empty.
	Default string
	// Generated is the expression of a generated column, or empty.
	Generated      string
	IdentityAlways bool
	// Sequence is the one that Default draws from, as SQL spells it, or empty.
	Sequence string
}

// Unique is a unique index.
type Unique struct {
	Name    string
	Primary bool
	// Parts are the indexed columns or expressions, as SQL.
	Parts []string
	// Columns is empty unless the index covers all rows, by plain columns.
	Columns []string
	// Uses lists every column that Parts and Predicate read.
	Uses             []string
	Predicate        string
	NullsNotDistinct bool
	Deferrable       bool
}

// Check is a CHECK constraint.
type Check struct {
	Name, Condition string
	Uses            []string
}

// ForeignKey leads from Child's Columns to Parent's ParentColumns.
type ForeignKey struct {
	Name                   string
	ChildOID, ParentOID    uint32
	Child, Parent          sql.Name
	ChildLabel             string
	Columns, ParentColumns []string
	// CarriesDelete is true for ON DELETE CASCADE, SET NULL and SET DEFAULT.
	CarriesDelete bool
	// ChildVisible and ParentVisible say that the current role can read those columns in every row.
	ChildVisible, ParentVisible bool
}

// Column returns the column with exactly that name, or nil.
func (t *Table) Column(name string) *Column {
	if i := slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name }); i >= 0 {
		return &t.Columns[i]
	}
	return nil
}

// ColumnNames lists the columns in their order.
func (t *Table) ColumnNames() []string {
	names := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		names[i] = column.Name
	}
	return names
}

// IsInherited reports whether the table has inheritance children, as opposed to partitions.
func (t *Table) IsInherited() bool { return t.HasChildren && t.Kind != Partitioned }

// IsUnique reports whether no two rows can agree on these columns, NULLs aside.
func (t *Table) IsUnique(columns []string) bool {
	if t.IsInherited() {
		return false
	}
	return slices.ContainsFunc(t.Uniques, func(unique Unique) bool {
		return len(unique.Columns) > 0 && Covers(columns, unique.Columns)
	})
}

// Covers reports whether every one of part is among whole.
func Covers(whole, part []string) bool {
	return !slices.ContainsFunc(part, func(name string) bool { return !slices.Contains(whole, name) })
}

// PageRanges returns up to n conditions on an unqualified ctid that between them take every row once. On a table
// with partitions each takes the same pages of every partition, so only the parent's rights are needed.
func (t *Table) PageRanges(n int) []string {
	n = int(min(int64(n), t.Pages))
	if !t.Local || n < 2 {
		return []string{"true"}
	}
	ranges := make([]string, n)
	for i := range ranges {
		ranges[i] = fmt.Sprintf("ctid >= '(%d,0)'", t.Pages*int64(i)/int64(n))
		if i < n-1 { // the last is open, as the table may have grown
			ranges[i] += fmt.Sprintf(" AND ctid < '(%d,0)'", t.Pages*int64(i+1)/int64(n))
		}
	}
	return ranges
}
