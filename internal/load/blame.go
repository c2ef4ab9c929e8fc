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

// evaluating runs a step that computes the user's SQL. Where that fails, it searches for the lines with probe, a
// query of the same expressions.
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
	places := t.placeLines(ctx)
	found, _ := t.failures(ctx, search{
		most: t.wantedFailures(ctx, t.Stage), statement: func(first, last int64) string { return probe(t.narrowed(first, last, places)) },
	}, lines)
	checks := make([]lineCheck, len(found))
	for i, one := range found {
		checks[i] = t.narrowed(one.line, one.line, places).blameRule(ctx, one)
	}
	return cmp.Or(t.failLines(ctx, checks...), cause)
}

// offsetBits makes a number of a ctid, which stands for a line where the load has none.
const offsetBits = 16

// placeLines returns a temp table of where each line's row lies. It returns "" where the search has no need of one, or
// the keys cannot be computed.
func (t *task) placeLines(ctx context.Context) (places string) {
	if !t.searchesByPlace() || pg.Savepoint(ctx, t.tx, func() (err error) {
		places, _, err = t.fillTemp(ctx, "places", nil, "SELECT _s._line$, _t._at$ "+t.FromRow())
		return err
	}) != nil {
		return ""
	}
	t.indexLines(ctx, places)
	return places
}

// narrowed returns the task with only some of its lines, and with places only their rows.
func (t *task) narrowed(first, last int64, places string) *task {
	part := *t
	if !t.Plan.OwnRows {
		if part.Stage = someLines(t.Stage, first, last); places != "" {
			part.keepToRowsOf(places, first, last)
		}
		return &part
	}
	ctid := func(line int64) string { return fmt.Sprintf("'(%d,%d)'", line>>offsetBits, line&(1<<offsetBits-1)) }
	part.keepTo("ctid BETWEEN " + ctid(first) + " AND " + ctid(last))
	return &part
}

// blameRule names the first column that cannot be computed for the task's only line.
func (t *task) blameRule(ctx context.Context, failed failure) lineCheck {
	rule := "an sql rule"
	for _, column := range slices.SortedStableFunc(slices.Values(t.Plan.Columns), func(a, b *rules.Column) int { return a.Joins - b.Joins }) {
		if pg.Code(t.tryOut(ctx, counting(t.fromFirst(column.Joins), column.New))) == pg.Code(failed.err) {
			rule = fmt.Sprintf("the rule for %q", column.Name)
			break
		}
	}
	check := lineCheck{From: t.fromFirst(0), Line: t.Line(), Key: t.keyValues(), reason: func([]*string) string {
		return rule + " fails: " + failed.message()
	}}
	if t.Plan.KeyJoins > 0 { // the key may be what fails
		check.Key = nil
	}
	check.isKeyless = t.Load.Rejects != "" && t.tryOut(ctx, t.probeKey()) != nil
	return check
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

// checkComputed fails the lines for which a rule gives a value that is too long, or outside its column's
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
		found, _ := t.failures(ctx, search{most: t.wantedFailures(ctx, t.Delta), statement: func(first, last int64) string {
			return fmt.Sprintf("%s AND _line$ BETWEEN %d AND %d", assign, first, last)
		}}, "SELECT _line$ "+written)
		checks := make([]lineCheck, len(found))
		for i, one := range found {
			checks[i] = t.checkRows([]string{column.Name}, fmt.Sprint("_line$ = ", one.line), func(shown string) string {
				return shown + ": " + one.message()
			})
		}
		return cmp.Or(t.failLines(ctx, checks...), cause)
	}
	return nil
}
