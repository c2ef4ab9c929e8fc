package postprocess

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var lettersSQL = sql.Fixed("postprocess/letters")

// DeadLetter is a change that a handler refused. Its JSON form is a contract: keys are only ever added.
type DeadLetter struct {
	ID       int64   `json:"id"`
	Consumer string  `json:"consumer"`
	Table    string  `json:"table"`
	Op       spec.Op `json:"op"`
	// Key identifies the row, as in code=0100, kind=street.
	Key      string    `json:"key"`
	Error    string    `json:"error"`
	Attempts int       `json:"attempts"`
	FailedAt time.Time `json:"failed_at"`
	// Superseded says that a later change to the row has been delivered, so a retry drops this one.
	Superseded bool `json:"superseded"`
}

// DeadLetters lists the dead letters of the named consumers, or of all for nil, oldest first. A limit of 0 is none.
func DeadLetters(ctx context.Context, tx pgx.Tx, consumers []string, limit int) ([]DeadLetter, error) {
	rows, _ := tx.Query(ctx, lettersSQL.String(), consumers, limit)
	return pgx.CollectRows(rows, pgx.RowToStructByPos[DeadLetter])
}

// bury keeps the refused changes, and sees to it that no letter can later overwrite what this batch delivered.
func (b *batch) bury(ctx context.Context, refused []int64, reasons []string, replaying bool) error {
	if len(refused) > 0 {
		if _, err := b.exec(ctx, "bury", refused, reasons); err != nil {
			return err
		}
	}
	switch {
	case !b.hasLetters && len(refused) == 0:
	case b.kind == KindDerive && !replaying:
		return b.joinLetters(ctx, "drop_letters")
	case b.settles() && b.consumer.EveryChange:
		return b.joinLetters(ctx, "supersede_letters", append([]int64{}, refused...), replaying)
	}
	return nil
}

// joinLetters runs a statement that joins the batch to the dead letters, whose number swings too fast for statistics.
func (b *batch) joinLetters(ctx context.Context, statement string, args ...any) error {
	if _, err := b.tx.Exec(ctx, "SET LOCAL enable_nestloop = off"); err != nil {
		return err
	}
	if _, err := b.exec(ctx, statement, args...); err != nil {
		return err
	}
	_, err := b.tx.Exec(ctx, "SET LOCAL enable_nestloop TO DEFAULT")
	return err
}

// replay hands the dead letters that have failed at most this often to the handler again, oldest first.
func (r *runner) replay(ctx context.Context, attempts int) error {
	for after, more := int64(0), true; more; {
		err := r.transact(ctx, func(b *batch, ctx context.Context) error {
			if err := b.openTable(ctx); err != nil {
				return err
			}
			filled, err := b.exec(ctx, "fill_letters", after, b.size, attempts)
			if more = filled == b.size && !b.options.DryRun; err != nil || filled == 0 {
				return err
			}
			if err := b.tx.QueryRow(ctx, "SELECT max(letter) FROM pg_temp.difflog_batch").Scan(&after); err != nil {
				return err
			}
			b.tally.Retried, err = b.deliver(ctx, true)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// dropLetters deletes the letters that a retry must not replay, and all of them on request.
func (b *batch) dropLetters(ctx context.Context) error {
	return b.queryRow(ctx, "discard_letters", b.ID, b.options.Discard).Scan(&b.tally.Superseded, &b.tally.Discarded)
}
