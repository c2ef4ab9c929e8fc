package postprocess

import (
	"context"
	"slices"

	"github.com/pgdifflog/pgdifflog/spec"
)

// rewindLimit is how many unread changes a backfill looks through for each batch of rows. Past that, it is quicker
// to handle them.
const rewindLimit = 100_000

// backfillGoesNext chooses between a batch of existing rows and one from the log.
func (b *batch) backfillGoesNext(ctx context.Context) (bool, error) {
	switch {
	case !b.backfilling:
		return false, nil
	case b.kind == KindDerive: // the order does not matter to it, so the two take turns
		return b.backfillAfter == nil || !b.lastFed, nil
	case b.hasParts:
		return false, nil
	}
	lag, err := b.lag(ctx)
	return lag <= rewindLimit, err
}

// backfill feeds the next rows in key order.
func (b *batch) backfill(ctx context.Context) error {
	key := b.layout.key
	if len(key) == 0 {
		return b.consumer.Place.Usagef("a backfill goes through %s by key, and the log shows no unique key of it that has no NULLs", b.Table().Label)
	}
	// Where the key has changed since the last batch, there is nothing for it but to start again.
	if len(b.backfillAfter) == 2*len(key) && slices.Equal(b.backfillAfter[:len(key)], key) {
		b.After = b.backfillAfter[len(key):]
	}
	if err := b.openTable(ctx); err != nil {
		return err
	}
	if b.kind == KindDerive && b.After == nil {
		if err := b.startDerive(ctx); err != nil {
			return err
		}
	}
	last, err := b.fillRows(ctx)
	if err != nil {
		return err
	}
	if last != nil {
		last = slices.Concat(key, last)
	}
	if _, err := b.exec(ctx, "backfill_advance", b.ID, last); err != nil {
		return err
	}
	if err := b.settle(ctx, false); err != nil {
		return err
	}
	b.tally.Backfilled, err = b.deliver(ctx, false)
	return err
}

// fillRows returns the last key that it took, or nil at the table's end.
func (b *batch) fillRows(ctx context.Context) (last []string, err error) {
	// Images must be spelled as in the log, while the handler keeps the database's own settings.
	var zone, money string
	if err := b.tx.QueryRow(ctx, "SELECT current_setting('TimeZone'), current_setting('lc_monetary')").Scan(&zone, &money); err != nil {
		return nil, err
	}
	const setSpelling = "SELECT set_config('TimeZone', $1, true), set_config('lc_monetary', $2, true)"
	if _, err := b.tx.Exec(ctx, setSpelling, "UTC", "C"); err != nil {
		return nil, err
	}
	var count int64
	if err := b.queryRow(ctx, "backfill", b.size).Scan(&last, &count); err != nil {
		return nil, err
	}
	if stage := "backfilling " + b.consumer.Name; b.progress.Stage != stage {
		b.progress = spec.Progress{Stage: stage, Total: b.Table().Rows, Unit: spec.Rows}
	}
	b.report(count)
	_, err = b.tx.Exec(ctx, setSpelling, zone, money)
	return last, err
}

func (b *batch) restartBackfill(ctx context.Context) error {
	b.backfilling, b.backfillAfter = true, nil
	_, err := b.tx.Exec(ctx, "UPDATE difflog.consumer SET backfill_started = clock_timestamp(), backfill_after = NULL, unlogged = $2 WHERE id = $1",
		b.ID, b.unlogged)
	return err
}

// Rewinds reports whether a backfill feeds rows as they were at the consumer's position.
func (b *batch) Rewinds() bool { return b.kind != KindDerive }

// Fed lists the columns that a backfill reads.
func (b *batch) Fed() []string {
	if kept := b.layout.kept; kept != nil {
		return slices.DeleteFunc(slices.Clone(kept), func(name string) bool { return slices.Contains(b.excluded, name) })
	}
	return b.layout.logged
}
