package load

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// search finds the lines for which a statement fails. The server does not say, so it tries half of them at a time.
type search struct {
	statement func(first, last int64) string
	// blames tells a line's own error from one that ends the search.
	blames func(error) bool
	// most is how many lines are wanted.
	most int64
}

// failure is a line with the server's error for it.
type failure struct {
	line int64
	err  error
}

func (f failure) message() string { return pg.Message(pg.ServerError(f.err)) }

// mayBeAboutOneLine also covers a function's RAISE, with any code, and a subquery that gives several rows.
func mayBeAboutOneLine(err error) bool {
	const cardinalityViolation = "21000"
	raised := pg.ServerError(err)
	return pg.IsAboutData(err) || strings.HasPrefix(pg.Code(err), "P0") || pg.Code(err) == cardinalityViolation ||
		raised != nil && raised.Routine == "exec_stmt_raise" && !pg.IsPassing(err)
}

// failures searches the lines that a query lists, in order. What the statement writes for the good ones stays.
// isWhole says that it has reached the last.
func (t *task) failures(ctx context.Context, s search, lines string) (found []failure, isWhole bool) {
	var within func(first, last int64) bool
	within = func(first, last int64) bool {
		switch err := t.tryOut(ctx, s.statement(first, last)); {
		case err == nil:
			return true
		case !mayBeAboutOneLine(err):
			return false
		case first < last:
			middle := (first + last) / 2
			return within(first, middle) && within(middle+1, last)
		case s.blames != nil && !s.blames(err):
			return false
		default:
			found = append(found, failure{line: first, err: err})
			return int64(len(found)) < s.most
		}
	}
	var first, last int64
	err := t.tx.QueryRow(ctx, "SELECT coalesce(min(line), 0), coalesce(max(line), 0) FROM ("+lines+") _lines (line)").Scan(&first, &last)
	if err != nil || t.tryOut(ctx, s.statement(0, 0)) != nil { // it fails with no line at all
		return nil, false
	}
	isWhole = within(first, last)
	return found, isWhole
}

// wantedFailures is one, or with rejects one more than the load may still set aside. It then indexes the temp table
// of lines, or the search would read all of it for each.
func (t *task) wantedFailures(ctx context.Context, table string) int64 {
	if t.Load.Rejects == "" {
		return 1
	}
	t.indexLines(ctx, table)
	allowed, _ := allows(t.Load.MaxRejects, defaultMaxRejects, t.read)
	return min(allowed, t.read) - t.rejectedLines() + 1
}

func (t *task) indexLines(ctx context.Context, table string) {
	_ = t.tryOut(ctx, fmt.Sprintf("CREATE INDEX ON %s (_line$); ANALYZE %[1]s (_line$)", table)) // it is only for speed
}

// someLines is the part of a temp table that has these lines.
func someLines(table string, first, last int64) string {
	return fmt.Sprintf("(SELECT * FROM %s WHERE _line$ BETWEEN %d AND %d OFFSET 0)", table, first, last)
}

// searchesByPlace reports whether a search for many lines would otherwise read the whole table for each.
func (t *task) searchesByPlace() bool {
	return t.Load.Rejects != "" && len(t.Plan.Key) > 0 && t.IsPlaced() && !t.hasKeyIndex()
}

// keepToRowsOf limits the task to the rows of some lines, whose places a temp table has as _at$.
func (t *task) keepToRowsOf(places string, first, last int64) {
	t.keepTo("ctid = ANY (ARRAY(SELECT _at$ FROM " + someLines(places, first, last) + " _places))")
}

func (t *task) keepTo(rows string) {
	t.Load.Where = fmt.Sprintf("%s AND (%s\n)", rows, cmp.Or(t.Load.Where, "true"))
}

// tryOut runs a statement whose failure leaves the transaction usable.
func (t *task) tryOut(ctx context.Context, statement string) error {
	return pg.Savepoint(ctx, t.tx, func() error {
		_, err := t.exec(ctx, statement)
		return err
	})
}
