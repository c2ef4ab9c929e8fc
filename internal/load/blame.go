package load

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// evaluating runs a step that computes the user's SQL. The server does not say for which line that fails, so it
// then repeats probe, a query of the same expressions, on half of the lines at a time.
func (t *task) evaluating(ctx context.Context, step func(context.Context) error, probe func(*task) string) error {
	if t.Repeating || !rules.HasSQL(t.Load) { // a consumer finds its bad change by itself
		return step(ctx)
	}
	cause := pg.Savepoint(ctx, t.tx, func() error { return step(ctx) })
	if !mayBeAboutOneLine(cause) || t.Plan.OwnRows && (!t.Table.Local || t.Table.HasChildren) {
		return cause
	}
	lines := "SELECT _line$ FROM " + t.Stage
	if t.Plan.OwnRows {
		lines = fmt.Sprintf("VALUES (0), (%d)", (t.Table.Pages+1)<<offsetBits)
	}
	line, cause := t.firstFailing(ctx, cause, lines, func(first, last int64) string { return probe(t.narrowed(first, last)) })
	if line == 0 {
		return cause
	}
	return t.narrowed(line, line).blameRule(ctx, cause)
}

// mayBeAboutOneLine also covers a function's RAISE, and a subquery that gives several rows.
func mayBeAboutOneLine(err error) bool {
	const cardinalityViolation = "21000"
	return pg.IsAboutData(err) || strings.HasPrefix(pg.Code(err), "P0") || pg.Code(err) == cardinalityViolation
}

// offsetBits makes a number of a ctid, which stands for a line where the load has none.
const offsetBits = 16

// narrowed returns the task with only some of its lines.
func (t *task) narrowed(first, last int64) *task {
	part := *t
	if !t.Plan.OwnRows {
		part.Stage = fmt.Sprintf("(SELECT * FROM %s WHERE _line$ BETWEEN %d AND %d OFFSET 0)", t.Stage, first, last)
		return &part
	}
	ctid := func(line int64) string { return fmt.Sprintf("'(%d,%d)'", line>>offsetBits, line&(1<<offsetBits-1)) }
	part.Load.Where = fmt.Sprintf("ctid BETWEEN %s AND %s AND (%s\n)", ctid(first), ctid(last), cmp.Or(t.Load.Where, "true"))
	return &part
}

// firstFailing returns the first of the lines for which a statement fails, and its error. Where no single line is
// to blame, it returns zero and cause.
func (t *task) firstFailing(ctx context.Context, cause error, lines string, statement func(first, last int64) string) (int64, error) {
	try := func(first, last int64) error { return t.tryOut(ctx, statement(first, last)) }
	var first, last int64
	err := t.tx.QueryRow(ctx, "SELECT coalesce(min(line), 0), coalesce(max(line), 0) FROM ("+lines+") _lines (line)").Scan(&first, &last)
	if err != nil || try(0, 0) != nil { // it fails with no line at all
		return 0, cause
	}
	for first < last {
		if middle := (first + last) / 2; try(first, middle) != nil {
			last = middle
		} else {
			first = middle + 1
		}
	}
	if err := try(first, first); mayBeAboutOneLine(err) {
		return first, err
	}
	return 0, cause
}

// blameRule names the first column that cannot be computed for the task's only line.
func (t *task) blameRule(ctx context.Context, cause error) error {
	rule := "an sql rule"
	for _, column := range slices.SortedStableFunc(slices.Values(t.Plan.Columns), func(a, b *rules.Column) int { return a.Joins - b.Joins }) {
		if pg.Code(t.tryOut(ctx, counting(t.fromFirst(column.Joins), column.New))) == pg.Code(cause) {
			rule = fmt.Sprintf("the rule for %q", column.Name)
			break
		}
	}
	check := lineCheck{From: t.fromFirst(0), Line: t.Line(), Key: t.keyValues(), isFatal: true, reason: func([]*string) string {
		return rule + " fails: " + pg.Message(pg.ServerError(cause))
	}}
	if t.Plan.KeyJoins > 0 { // the key may be what fails
		check.Key = nil
	}
	return cmp.Or(t.failLines(ctx, check), cause)
}

// tryOut runs a statement whose failure leaves the transaction usable.
func (t *task) tryOut(ctx context.Context, statement string) error {
	return pg.Savepoint(ctx, t.tx, func() error {
		_, err := t.exec(ctx, statement)
		return err
	})
}

// counting is a query that computes some values for every line, and returns next to nothing.
func counting(from string, values ...string) string {
	return "SELECT count(ROW(" + strings.Join(values, ", ") + ")::text) " + from
}

func (t *task) probeKey() string { return counting(t.FromKey(t.Stage), t.keyValues()...) }

func (t *task) probeDiff() string { return counting("FROM ("+diffSQL.Render(t)+") _d", "_d.*") }

func (t *task) probeLookup(lookup *rules.Lookup) string {
	_, values, _ := matchOf(lookup)
	if lookup.Own != nil {
		return counting(t.fromFirst(lookup.Before), values...)
	}
	for _, pair := range lookup.With {
		values = append(values, "CASE WHEN "+lookup.Unmatched+" THEN "+pair.Expr+" END")
	}
	return counting(t.fromFirst(lookup.Through), values...)
}

// checkComputed fails the first line for which a rule gives a value that is too long, or outside its column's
// domain. Only the write would notice.
func (t *task) checkComputed(ctx context.Context) error {
	for _, column := range t.Plan.Written() {
		isStagedAsIs := column.Field != "" && (column.Lacks == "" || !column.Client.Domain) // JSON is staged without its domain
		if isStagedAsIs || column.Type == column.Base {
			continue
		}
		typed, err := t.createTemp(ctx, "typed", "value "+column.Type)
		if err != nil {
			return err
		}
		written := fmt.Sprintf("FROM %s _d WHERE %s", t.Delta, willWrite)
		if column.Write == spec.WriteOnInsert {
			written += " AND _op$ = 'i'"
		}
		assign := "INSERT INTO " + typed + " SELECT " + column.Alias + " " + written
		cause := t.tryOut(ctx, assign)
		if cause == nil {
			continue
		}
		line, cause := t.firstFailing(ctx, cause, "SELECT _line$ "+written, func(first, last int64) string {
			return fmt.Sprintf("%s AND _line$ BETWEEN %d AND %d", assign, first, last)
		})
		check := t.checkRows([]string{column.Name}, fmt.Sprint("_line$ = ", line), func(shown string) string {
			return shown + ": " + pg.Message(pg.ServerError(cause))
		})
		check.isFatal = true
		return cmp.Or(t.failLines(ctx, check), cause)
	}
	return nil
}
