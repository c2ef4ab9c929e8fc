package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/sql"
)

var beforeTriggerSQL = sql.Fixed("load/before_trigger")

// errUndo rolls back what a search has written.
var errUndo = errors.New("only a trial")

// blameTrigger finds the lines for which a trigger has raised cause, or else returns cause. It repeats the writes in
// their order and in parts, so that a trigger sees the rows that it saw, and takes them all back.
func (r *run) blameTrigger(ctx context.Context, cause error) error {
	if r.Repeating || !mayBeAboutOneLine(cause) || pg.ServerError(cause).Where == "" {
		return cause
	}
	var found error
	writes := r.writes(true)
	_ = pg.Savepoint(ctx, r.tx, func() error {
		for i, goesOn := 0, true; i < len(writes) && goesOn; i++ {
			goesOn, found = writes[i].repeat(ctx, cause)
		}
		return errUndo
	})
	return cmp.Or(found, cause)
}

// repeat reports whether the write succeeds, and returns the lines that it fails for.
func (w write) repeat(ctx context.Context, cause error) (succeeds bool, lines error) {
	if w.statement != updateSQL && w.statement != insertSQL {
		return w.tryOut(ctx, w.render()) == nil, nil
	}
	s := search{most: 1, statement: func(first, last int64) string {
		part := *w.task
		if part.Delta = someLines(w.Delta, first, last); w.searchesByPlace() {
			part.keepToRowsOf(w.Delta, first, last)
		}
		return write{task: &part, statement: w.statement}.render()
	}}
	// An AFTER trigger may judge several rows together, and so fail for a good line that is written without the rest.
	isSure := w.isFromBeforeTrigger(ctx, cause)
	if s.blames = func(err error) bool { return err.Error() == cause.Error() }; isSure {
		s.most, s.blames = w.wantedFailures(ctx, w.Delta), func(err error) bool { return w.isFromBeforeTrigger(ctx, err) }
	}
	found, isWhole := w.failures(ctx, s, "SELECT _line$ FROM "+w.Delta)
	checks := make([]lineCheck, len(found))
	for i, one := range found {
		checks[i] = w.checkRows(nil, fmt.Sprint("_line$ = ", one.line), func(string) string { return "a trigger fails: " + one.message() })
		checks[i].isFatal = !isSure
	}
	return isWhole && found == nil, w.failLines(ctx, checks...)
}

func (t *task) isFromBeforeTrigger(ctx context.Context, err error) (is bool) {
	return t.tx.QueryRow(ctx, beforeTriggerSQL.String(), t.Table.OID, pg.ServerError(err).Where).Scan(&is) == nil && is
}
