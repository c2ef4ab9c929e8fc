package postprocess

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// errReshaped makes the runner fill the batch again.
var errReshaped = &outage{err: errors.New("the table's columns changed while its changes were being read")}

// deliver hands the batch to the handler, keeps what it refuses as dead letters, and returns how many it took.
func (b *batch) deliver(ctx context.Context, replaying bool) (taken int64, err error) {
	var places []int64
	var signature string
	if err := b.queryRow(ctx, "places", b.TableID).Scan(&places, &signature); err != nil {
		return 0, err
	}
	if signature != b.signature {
		return 0, errReshaped
	}
	if len(places) == 0 {
		return 0, b.recordHandled(ctx, 0, 0)
	}
	if len(b.excluded) > 0 {
		if _, err := b.exec(ctx, "hide", b.excluded); err != nil {
			return 0, err
		}
	}
	if err := b.attribute(ctx); err != nil {
		return 0, err
	}
	sorter := &sorter{batch: b, places: places, judges: !replaying && !b.options.Isolate}
	if err := sorter.run(ctx); err != nil {
		return 0, err
	}
	if err := b.bury(ctx, sorter.refused, sorter.reasons, replaying); err != nil {
		return 0, err
	}
	b.tally.Batches, b.tally.DeadLetters = 1, int64(len(sorter.refused))
	if !sorter.judges {
		return sorter.taken, b.recordHandled(ctx, sorter.taken, 0)
	}
	return sorter.taken, b.recordHandled(ctx, sorter.taken, len(sorter.refused))
}

// attribute marks the transaction's writes as the consumer's own, and lets its handler find the view named changes.
func (b *batch) attribute(ctx context.Context) error {
	_, err := b.exec(ctx, "attribute", b.Origin, b.Schema())
	return err
}

func (b *batch) recordHandled(ctx context.Context, taken int64, refused int) error {
	_, err := b.exec(ctx, "handled", b.ID, taken, refused)
	return err
}

// attempt runs the handler on some of the batch. Where it fails, the transaction is as it was.
func (b *batch) attempt(ctx context.Context, places []int64, whole bool, then func() error) error {
	derived := b.tally.Derived
	b.tally.Derived = nil
	err := pg.Savepoint(ctx, b.tx, func() error {
		if err := b.bound(ctx, places); err != nil {
			return err
		}
		if err := b.handle(ctx); err != nil {
			return err
		}
		// A deferred constraint would otherwise fail the commit, where no change can be blamed.
		closing := "SET CONSTRAINTS ALL IMMEDIATE"
		if !whole {
			closing += "; SET CONSTRAINTS ALL DEFERRED"
			if b.kind == KindSQL {
				closing += "; SELECT difflog.drop_handler_tables()"
			}
		}
		if _, err := b.tx.Exec(ctx, closing); err != nil {
			return err
		}
		return then()
	})
	written := b.tally.Derived
	if b.tally.Derived = derived; err == nil && written != nil {
		b.tally.addDerived(*written)
	}
	return err
}

// bound limits the view named changes to these places.
func (b *batch) bound(ctx context.Context, places []int64) error {
	first, last := int64(1), int64(0)
	if len(places) > 0 {
		first, last = places[0], places[len(places)-1]
	}
	_, err := b.tx.Exec(ctx, fmt.Sprintf("SET LOCAL difflog.first = %d; SET LOCAL difflog.last = %d", first, last))
	return err
}

func (b *batch) handle(ctx context.Context) error {
	switch b.kind {
	case KindDerive:
		return b.derive(ctx)
	case KindSQL:
		_, err := b.tx.Exec(ctx, "SELECT difflog.run_handler($1)", b.consumer.SQL)
		return err
	}
	changes, err := b.read(ctx)
	switch {
	case err != nil || b.options.DryRun: // what these two do cannot be rolled back
		return err
	case b.kind == KindWebhook:
		return post(ctx, b.consumer.Webhook, payload{Consumer: b.consumer.Name, Table: b.Table().Label, Changes: changes})
	}
	return b.options.Handlers[b.consumer.Name](ctx, handlerTx{b.tx}, changes)
}

// chunks bounds what the handler gets at once. A batch is larger than its size only by chance, or where its
// changes could not be parted before they were put in order.
func (b *batch) chunks(places []int64) [][]int64 {
	size := b.size
	if b.kind.staysInDatabase() && b.consumer.BatchSize == 0 {
		size *= 2
	}
	return slices.Collect(slices.Chunk(places, int(size)))
}
