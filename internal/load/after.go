package load

import (
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// image is a query of how some columns will stand once a delta is written. Guards, checks and dry runs read it
// in place of the table, and so need write nothing.
type image struct {
	*task
	Names []string
	// Values are the stored columns, over the delta as _d and, with ReadsRow, the table.
	Values   []rules.Named
	ReadsRow bool
	// Generated are computed from Values.
	Generated []rules.Named
}

var (
	newRowsSQL   = sql.Named[image]("load/new_rows")
	otherRowsSQL = sql.Named[image]("load/other_rows")
)

// The stand-ins for the ids of new rows are made from their line numbers, in a range for each load of the table.
// Those of created parents lie beyond.
const standInRanges, clearOfLines = 16, 1 << 30

// newRows is a subquery of the delta's rows as they will be, with _line$ and _op$.
func (t *task) newRows(names []string) string {
	rows := image{task: t}
	readsAll := slices.ContainsFunc(t.existing(names), func(name string) bool { return t.Table.Column(name).Generated != "" })
	for i := range t.Table.Columns {
		switch column := &t.Table.Columns[i]; {
		case column.Generated != "" && slices.Contains(names, column.Name):
			rows.Generated = append(rows.Generated, rules.Named{Name: column.Name, Expr: column.Generated})
		case column.Generated == "" && (readsAll || slices.Contains(names, column.Name)):
			value, readsRow := t.newValue(column)
			rows.Values, rows.ReadsRow = append(rows.Values, rules.Named{Name: column.Name, Expr: value}), rows.ReadsRow || readsRow
		}
	}
	return newRowsSQL.Render(rows)
}

func (t *task) newValue(column *catalog.Column) (value string, readsRow bool) {
	inserted := rules.StandIn(column, fmt.Sprintf("(_d._line$ + %d)", t.loadsBefore()%standInRanges*(clearOfLines/standInRanges)))
	if filled := t.Plan.Column(column.Name); filled != nil {
		if inserted = "_d." + filled.Alias; filled.Write != spec.WriteOnInsert {
			return inserted, false
		}
	}
	if t.updates == 0 {
		return inserted, false
	}
	return fmt.Sprintf("CASE WHEN _d._op$ = 'u' THEN %s ELSE %s END", t.Own(column.Name), inserted), true
}

// otherRows is a subquery of the table's rows that the task neither updates nor deletes.
func (t *task) otherRows(names []string) string {
	return otherRowsSQL.Render(image{task: t, Names: names})
}

// keptRows is a subquery of the rows that the task's new ones must not clash with.
func (t *task) keptRows(names []string) string {
	if t.isCreation {
		return t.rowsAfter(t.Table.OID, t.Table.Name, names)
	}
	return t.otherRows(names)
}

// UpdatesRows reports whether the task has updates still to write.
func (t *task) UpdatesRows() bool { return t.updates > 0 && !t.written }

// rowsAfter is a subquery of some columns of any table, as the run's unwritten changes would leave it.
func (r *run) rowsAfter(oid uint32, table sql.Name, names []string) string {
	selected := "SELECT " + sql.Idents(names) + " FROM "
	rows := selected + table.String()
	if t := r.pendingOn(oid); t != nil {
		rows = selected + t.otherRows(names) + " _other"
		if !t.written {
			rows += " UNION ALL " + selected + t.newRows(names) + " _new WHERE _op$ IN ('i', 'u')"
		}
	}
	for _, parent := range r.parents {
		if parent.table.OID == oid && parent.shadow != "" {
			rows += " UNION ALL " + selected + parent.shadow
		}
	}
	return "(" + rows + ")"
}

// existing keeps the names that are columns of the table, once each, in the table's order.
func (t *task) existing(names []string) []string {
	return slices.DeleteFunc(t.Table.ColumnNames(), func(name string) bool { return !slices.Contains(names, name) })
}
