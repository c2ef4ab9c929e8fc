package load

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// willWrite is the condition that a row of a delta is written.
const willWrite = "_op$ IN ('i', 'u')"

// diagnose turns a broken constraint, or a trigger's error, into the lines that cause it. It tests the constraints on
// the delta. Where it finds no line, the server's own error stands.
func (r *run) diagnose(ctx context.Context, cause error) error {
	if pg.IsAboutData(cause) {
		for _, t := range r.pending {
			if found := t.findBadLines(ctx, cause); found != nil {
				return found
			}
		}
	}
	return r.blameTrigger(ctx, cause)
}

// findBadLines tests the constraints, after a write has failed with cause or else in its place. It returns nil where
// it finds nothing, or cannot look.
func (t *task) findBadLines(ctx context.Context, cause error) *badLines {
	// Triggers may mend a row on its way in, so only a constraint that did fail can be trusted to.
	broken := cmp.Or(pg.ServerError(cause), new(pgconn.PgError))
	relevant := func(name string) bool {
		return !t.Table.HasBeforeTriggers || cause != nil && (name == broken.ConstraintName || name != "" && name == broken.ColumnName)
	}
	found, _ := errors.AsType[*badLines](pg.Savepoint(ctx, t.tx, func() error { return t.checkConstraints(ctx, relevant) }))
	return found
}

// rehearse is a dry run's apply: it finds the lines that would fail, and takes samples.
func (t *task) rehearse(ctx context.Context) error {
	if t.written {
		return nil
	}
	if err := t.checkConstraints(ctx, func(string) bool { return !t.Table.HasBeforeTriggers }); err != nil {
		return err
	}
	return t.takeSamples(ctx)
}
