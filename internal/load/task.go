package load

import (
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// task is one load on its way through a run. Statements are rendered from its exported fields and methods.
type task struct {
	*run
	Input
	// position is the load's place among the run's inputs.
	position int

	Table *catalog.Table
	// lookedUp has the lookups' tables, by the names that the rules give.
	lookedUp map[string]*catalog.Table
	Plan     *rules.Plan
	reader   *source.Reader
	// ownRowsQueried says that the load has no source, though its rows are read with a query.
	ownRowsQueried bool

	// onlyInserts says that every line will be a new row, so that there is nothing to compare.
	onlyInserts bool
	// isCreation marks the stand-in for a load that checks the parents which a lookup would create.
	isCreation bool

	staged
	changes
}

// staged is what reading the source has left.
type staged struct {
	// Stage is the temp table of lines. Kept holds the keys of rejected ones, whose rows must stay.
	Stage, Kept string
	// Listed has the keys of the only rows that a mirror need look at, and ListedNulls which parts have NULLs.
	// Where filtered is false, it must look at all of them.
	Listed      string
	ListedNulls []bool
	filtered    bool

	copiedDirectly bool
	// keysDistinct says that the client has proved that no two staged lines have one key, and rowsDistinct that no
	// two rows do.
	keysDistinct, rowsDistinct bool
	// keysAreWhole says that it has proved that no staged line has a NULL in its key.
	keysAreWhole bool

	read, stagedLines                   int64
	droppedUnmatched, droppedDuplicates int64
	rounded                             map[string]int64

	// rejected has the faults that the server found, by line. rejectedByReader counts the others.
	rejected         map[int64]fault
	rejectedByReader int64
	// keyless is a rejected line whose key could not be read, or zero.
	keyless int64
}

// changes is what one attempt has worked out.
type changes struct {
	// Delta is the temp table of rows to insert and update, and Gone that of the keys of rows to delete.
	Delta, Gone string

	inserts, updates, deletes, unmatched, duplicates int64
	// changed counts updates by column.
	changed map[string]int64
	// blanked counts the updates that empty a value only because the line lacks it.
	blanked int64
	// Postponed counts the deletes that wait for the run's last statement.
	Postponed int64
	// Chained says that the updates must be made in the order of their waves.
	Chained bool

	// written says that all but the postponed deletes are done.
	written   bool
	sequences []sequenceMove
	samples   []spec.RowDiff
}

func (t *task) result() spec.TableResult {
	result := spec.TableResult{
		Table: t.Load.Table, Read: t.read, Inserted: t.inserts, Updated: t.updates, Deleted: t.deletes,
		Unmatched: t.unmatched + t.droppedUnmatched, Duplicates: t.duplicates + t.droppedDuplicates,
		Rejected: t.rejectedLines(), Columns: t.changed, Rounded: t.rounded, Samples: t.samples,
	}
	if t.Delta != "" || t.written {
		result.Unchanged = result.Read - result.Inserted - result.Updated - result.Unmatched - result.Duplicates - result.Rejected
	}
	if t.Table != nil {
		result.Table = t.Table.Label
	}
	if t.DryRun && t.Plan != nil {
		result.Phases = t.Plan.Phases()
	}
	return result
}

func (t *task) rejectedLines() int64 { return t.rejectedByReader + int64(len(t.rejected)) }

// readsTables reports whether the task must see what the run's earlier loads have written.
func (t *task) readsTables() bool {
	return t.Source == nil || len(t.Plan.Phases()) > 0 || t.pendingOn(t.Table.OID) != nil
}

// pendingOn returns the last pending task on a table, or nil.
func (r *run) pendingOn(table uint32) *task {
	for _, t := range slices.Backward(r.pending) {
		if t.Table.OID == table {
			return t
		}
	}
	return nil
}

// from is the plan's FROM clause, or the start of it.
type from struct {
	*task
	Lines string
	Joins []*rules.Join
}

var fromSQL = sql.Named[from]("load/from")

// From joins the staged lines to everything.
func (t *task) From() string { return t.fromFirst(len(t.Plan.Joins)) }

// FromKey joins a table of lines to what their key needs.
func (t *task) FromKey(lines string) string {
	return fromSQL.Render(from{task: t, Lines: lines, Joins: t.Plan.Joins[:t.Plan.KeyJoins]})
}

// FromRow joins the staged lines to their rows.
func (t *task) FromRow() string { return t.fromFirst(t.Plan.KeyJoins + 1) }

func (t *task) fromFirst(joins int) string {
	return fromSQL.Render(from{task: t, Lines: t.Stage, Joins: t.Plan.Joins[:joins]})
}

// Line is the line's number in the plan's FROM clause.
func (t *task) Line() string {
	if t.Plan.OwnRows {
		return "0"
	}
	return "_s._line$"
}

// Found is the condition, in the plan's FROM clause, that a line has a row.
func (t *task) Found() string {
	if len(t.Plan.Key) == 0 {
		return "false"
	}
	return "_t._found IS NOT NULL"
}

// Own names a column of the table in a statement that names the table itself.
func (t *task) Own(column string) string { return t.Table.Name.String() + "." + sql.Ident(column) }
