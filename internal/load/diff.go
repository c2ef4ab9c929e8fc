package load

import (
	"context"
	"fmt"
	"math/bits"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// What a row of a delta stands for, beside "i" for an insert.
const (
	opUpdate    = "u"
	opUnmatched = "m"
	opOrphan    = "o" // a line whose lookup failed
)

// maskBits is how many columns one bigint flags as changed.
const maskBits = 63

var (
	diffSQL    = sql.Named[*task]("load/diff")
	tallySQL   = sql.Named[*task]("load/tally")
	goneSQL    = sql.Named[*task]("load/gone")
	countInSQL = sql.Named[*task]("load/count_rows")
)

// diff fills Delta with the lines that would change their row, and Gone with the rows that have no line.
func (t *task) diff(ctx context.Context) error {
	if t.drivesDiff() {
		return t.driven(ctx, func() error { return t.compare(ctx) })
	}
	return t.compare(ctx)
}

func (t *task) compare(ctx context.Context) (err error) {
	columns := []string{"_line$ bigint", `_op$ "char"`, "_blanks$ bool", "_wave$ int", "_heap$ oid", "_at$ tid"}
	for i := range t.Masks() {
		columns = append(columns, fmt.Sprintf("_mask%d$ bigint", i))
	}
	for _, column := range t.Plan.Columns {
		columns = append(columns, define(column.Alias, column.Base, column.Column))
	}
	var rows int64
	if t.Delta, rows, err = t.fillTemp(ctx, "delta", columns, diffSQL.Render(t)); err != nil {
		return fmt.Errorf("comparing with %s: %w", t.Table.Label, err)
	}
	if t.Plan.OwnRows {
		if t.read, err = t.countRows(ctx); err != nil {
			return err
		}
	}
	if err := t.tally(ctx, rows); err != nil {
		return err
	}
	if err := t.analyzeTemp(ctx, t.Delta, rows, append(t.keyAliases(), "_op$")); err != nil {
		return err
	}
	return t.findGone(ctx)
}

// Masks groups the compared columns by the mask that flags them.
func (t *task) Masks() [][]*rules.Column {
	return slices.Collect(slices.Chunk(t.Plan.Compared(), maskBits))
}

// tally counts the kinds of change among the delta's rows.
func (t *task) tally(ctx context.Context, total int64) error {
	if total == 0 {
		return nil
	}
	var (
		op      string
		blanks  bool
		masks   []int64
		count   int64
		orphans bool
		grouped = t.Masks()
	)
	t.inserts, t.changed = total, map[string]int64{}
	rows, _ := t.tx.Query(ctx, tallySQL.Render(t))
	_, err := pgx.ForEachRow(rows, []any{&op, &blanks, &masks, &count}, func() error {
		t.inserts -= count
		switch op {
		case opUnmatched:
			t.unmatched += count
		case opOrphan:
			orphans = true
		case opUpdate:
			t.updates += count
			if blanks {
				t.blanked += count
			}
			for i, mask := range masks {
				for ; mask != 0; mask &= mask - 1 {
					t.changed[grouped[i][bits.TrailingZeros64(uint64(mask))].Name] += count
				}
			}
		}
		return nil
	})
	if err != nil || !orphans {
		return err
	}
	return t.failOrphans(ctx)
}

// failOrphans names the lines whose lookup found no parent.
func (t *task) failOrphans(ctx context.Context) error {
	var checks []lineCheck
	for _, lookup := range t.FailingLookups() {
		columns, values, field := matchOf(lookup)
		advice := "; to load it anyway, give the lookup missing: create, set_null, keep or reject"
		switch lookup.Missing { //nolint:exhaustive // the others do not fail
		case spec.MissingCreate:
			advice = ", and one cannot be created: the line lacks a value that it needs, or would be outside the lookup's where"
		case spec.MissingReject:
			advice = ""
		}
		checks = append(checks, lineCheck{
			From: t.From() + " WHERE " + lookup.Unmatched, Line: t.Line(), Shown: values, Key: t.keyValues(),
			field: field, isFatal: lookup.Missing == spec.MissingError,
			reason: func(values []*string) string {
				return fmt.Sprintf("no row of %s has %s%s", lookup.Parent.Label, showValues(columns, values), advice)
			},
		})
	}
	if err := t.failLines(ctx, checks...); err != nil {
		return err
	}
	return fmt.Errorf("a parent of %s came and went during the load; run it again", t.Table.Label)
}

// FailingLookups lists the lookups for which a missing parent makes a bad line.
func (t *task) FailingLookups() []*rules.Lookup {
	return slices.DeleteFunc(t.Plan.Lookups(), func(lookup *rules.Lookup) bool { return !lookup.Fails() })
}

func (t *task) findGone(ctx context.Context) (err error) {
	if t.Absent == "" && (!t.Load.Mirrors() || t.filtered && t.Listed == "") {
		return nil
	}
	if t.Gone, err = t.createTemp(ctx, "gone", append(t.keyColumns(), "_later$ bool")...); err != nil {
		return err
	}
	if t.deletes, err = t.exec(ctx, goneSQL.Render(t)); err != nil || t.deletes == 0 {
		return err
	}
	if err := t.noteNulls(ctx, "FROM "+t.Gone, func(column *rules.Column) string { return column.Alias }); err != nil {
		return err
	}
	return t.analyzeTemp(ctx, t.Gone, t.deletes, t.keyAliases())
}

// OnlyListed reports whether the client has narrowed down the rows that may have no line.
func (t *task) OnlyListed() bool { return t.filtered }

// countRows counts the table's rows that belong to the load.
func (t *task) countRows(ctx context.Context) (rows int64, err error) {
	err = t.tx.QueryRow(ctx, countInSQL.Render(t)).Scan(&rows)
	return rows, err
}

// keyColumns defines the key's columns for a temp table, under the aliases that they have in a delta.
func (t *task) keyColumns() []string {
	columns := make([]string, len(t.Plan.Key))
	for i, column := range t.Plan.Key {
		columns[i] = define(column.Alias, column.Base, column.Column)
	}
	return columns
}

func (t *task) keyAliases() []string {
	aliases := make([]string, len(t.Plan.Key))
	for i, column := range t.Plan.Key {
		aliases[i] = column.Alias
	}
	return aliases
}
