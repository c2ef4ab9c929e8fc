package ledger

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

const (
	heartbeat = 2 * time.Second
	// silence is how long a run outside a transaction may show no sign of life before it counts as dead.
	silence = 10 * time.Second
)

var (
	attachSQL = sql.Fixed("ledger/attach")
	finishSQL = sql.Named[bool]("ledger/finish") // whether it runs in the transaction that wrote
)

// Run is a run in progress. Its methods do nothing where ID is zero.
type Run struct {
	// ID is zero where the run is not recorded.
	ID        int64
	succeeded bool
}

// Attach ties the changes of tx to the run. Call it first in each of the run's transactions, outside any savepoint.
func (r *Run) Attach(ctx context.Context, tx pgx.Tx) error {
	if r.ID == 0 {
		return nil
	}
	const lock = "SELECT pg_catalog.pg_advisory_xact_lock_shared(pg_catalog.hashtext('pgdifflog run'), $1::bigint::bit(32)::integer)"
	if _, err := tx.Exec(ctx, lock, r.ID); err != nil {
		return err
	}
	attached, err := tx.Exec(ctx, attachSQL.String(), r.ID)
	if err == nil && attached.RowsAffected() == 0 {
		return outage(fmt.Sprintf("run %d could not reach the database for over %s, and was given up for dead", r.ID, silence))
	}
	return err
}

// Succeed records the run's success in its last transaction, so that the record commits with the writes.
func (r *Run) Succeed(ctx context.Context, tx pgx.Tx, result spec.Result) error {
	if r.ID == 0 {
		return nil
	}
	r.succeeded = true
	result.Status = cmp.Or(result.Status, spec.Applied)
	return r.finish(ctx, tx, result, nil, true)
}

// hasCommitted reports whether the transaction that called Succeed did. The lock waits for one that is still under way.
func (r *Run) hasCommitted(ctx context.Context, tx pgx.Tx) (committed bool, err error) {
	err = tx.QueryRow(ctx, "SELECT status = 'applied' FROM difflog.run WHERE id = $1 FOR UPDATE", r.ID).Scan(&committed)
	return committed, err
}

func (r *Run) finish(ctx context.Context, tx pgx.Tx, result spec.Result, cause error, hasWritten bool) error {
	tables := make([]spec.TableResult, len(result.Tables))
	for i, table := range result.Tables {
		table.Source, table.Samples = storable(tx, table.Source), nil
		tables[i] = table
	}
	counts, err := json.Marshal(tables)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, finishSQL.Render(hasWritten), r.ID, string(result.Status), string(counts), storable(tx, result.Error),
		guardOf(cause), storable(tx, withoutValues(result.Error, cause)))
	return err
}

// showLife beats until stop is called. A beat may wait for the pool's only connection: the transaction that holds it
// holds the run's lock too.
func (r *Run) showLife(ctx context.Context, pool *pgxpool.Pool) (stop func()) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stopped := make(chan struct{})
	var beating sync.WaitGroup
	beating.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(heartbeat):
			}
			// A missed beat is made up by the next, and Attach fails a run that missed too many.
			_ = pg.InTx(ctx, pool, func(tx pgx.Tx) error {
				_, err := tx.Exec(ctx, "UPDATE difflog.run SET alive_at = pg_catalog.clock_timestamp() WHERE id = $1 AND status = 'running'", r.ID)
				return err
			})
		}
	})
	return func() {
		// A beat under way gets time to end. Cancelling it through a pooler races with the next client's statement.
		close(stopped)
		defer time.AfterFunc(heartbeat, cancel).Stop()
		beating.Wait()
		cancel()
	}
}
