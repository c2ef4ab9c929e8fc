package postprocess

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// deriveLockTimeout is under Postgres's default deadlock_timeout, so that in a deadlock with an application it is
// the consumer that gives way.
const deriveLockTimeout = 400 * time.Millisecond

// derive loads the changed rows as they are now, not as the log has them. So whatever the order of batches, retries
// and backfills, no older state can overwrite a newer.
func (b *batch) derive(ctx context.Context) error {
	if b.layout.derivation != nil {
		return b.deriveInto(ctx)
	}
	columns := b.consumer.Derive.Columns
	// A rule that rewrites its own input would lose a write that came between its reading and its writing.
	if shared(columnsOf(columns), rules.Reads(spec.Load{Columns: columns}, b.Table().Name.Name)) != "" {
		if err := pg.Retry(ctx, b.tx, deriveLockTimeout, func() error {
			_, err := b.exec(ctx, "derive_lock")
			return err
		}); err != nil {
			return err
		}
	}
	touched := spec.Load{Table: b.Table().Name.String(), Mode: spec.Update, Where: b.render("derive"), Key: b.layout.key}
	return b.load(ctx, load.Input{Load: touched, WhereIsOnKey: true})
}

func (b *batch) load(ctx context.Context, input load.Input) error {
	input.Load.Columns, input.Load.MaxDelete = b.consumer.Derive.Columns, spec.NoLimit
	// Reading the whole target to drop unchanged lines would cost more than the batch.
	input.Load.Compare, input.Load.LockTimeout = spec.CompareServer, deriveLockTimeout
	options := spec.Options{DryRun: b.options.DryRun, Workers: 1, Logger: b.options.Logger}.WithDefaults()
	results, err := load.Run(ctx, b.tx, []load.Input{input}, load.Options{Options: options, Repeating: true})
	if err != nil {
		return err
	}
	b.tally.addDerived(results[slices.IndexFunc(results, func(table spec.TableResult) bool { return !table.Parent })])
	return nil
}

// startDerive begins a backfill. That reads every row as it is, which covers all that is sealed by now and every
// dead letter.
func (b *batch) startDerive(ctx context.Context) error {
	if _, err := b.exec(ctx, "derive_restart"); err != nil {
		return err
	}
	if b.layout.derivation != nil {
		if err := b.startInto(ctx); err != nil {
			return err
		}
	}
	_, err := b.tx.Exec(ctx, "DELETE FROM difflog.dead_letter WHERE consumer_id = $1", b.ID)
	return err
}

// checkUnlogged starts a backfill where something that derive reads has changed outside the log since the last one
// began: its table's rows, or the table of a replace step.
func (b *batch) checkUnlogged(ctx context.Context) error {
	if b.kind != KindDerive {
		return nil
	}
	var now string
	if err := b.queryRow(ctx, "unlogged", b.TableID).Scan(&now); err != nil {
		return err
	}
	for _, table := range dictionariesOf(b.consumer) {
		_, name, _, err := catalog.Find(ctx, b.tx, table)
		if err != nil {
			return fmt.Errorf("replace: %w", err)
		}
		var digest string
		if err := b.tx.QueryRow(ctx, "SELECT concat(sum(hashtextextended(ROW(d.*)::text, 0)), ';') FROM "+name.String()+" d").Scan(&digest); err != nil {
			return err
		}
		now += digest
	}
	if now == b.unlogged {
		return nil
	}
	b.unlogged = now
	return b.restartBackfill(ctx)
}

func dictionariesOf(consumer spec.Consumer) (tables []string) {
	if consumer.Derive == nil {
		return nil
	}
	rules.Walk(consumer.Derive.Columns, func(rule spec.Rule) {
		for _, step := range rule.Normalize {
			if step.Table != "" {
				tables = union(tables, []string{step.Table})
			}
		}
	})
	return tables
}
