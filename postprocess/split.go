package postprocess

import (
	"context"
	"fmt"
)

// longestChain is how many changes are put in order at once, at about 200 bytes each.
const longestChain = 200_000

// split plans the parts of a large transaction. Where no key occurs twice they can follow the log, which is
// quickest to read. Otherwise one key's changes must stay together, to be netted or put in order.
func (b *batch) split(ctx context.Context, position int64) (err error) {
	if err := b.openTable(ctx); err != nil {
		return err
	}
	var moves, repeats bool
	if b.settles() {
		if err := b.queryRow(ctx, "transaction_tangles", position).Scan(&moves, &repeats); err != nil {
			return err
		}
	}
	var parts int64
	switch {
	case moves && b.consumer.EveryChange:
		// A change of key stays whole, and so ties keys together. Parts are as large as can be put in order.
		parts, err = b.exec(ctx, "split_in_order", position, max(b.size, longestChain), true)
	case moves || repeats:
		parts, err = b.exec(ctx, "split_by_key", position, b.size)
	default:
		parts, err = b.exec(ctx, "split_in_order", position, b.size, false)
	}
	switch {
	case err != nil:
		return err
	case parts == 0: // it was all the consumer's own
		return b.advance(ctx, position)
	case b.options.DryRun:
		return b.takePart(ctx)
	}
	return nil // the plan commits by itself, so that a failing handler does not have it made again and again
}

func (b *batch) takePart(ctx context.Context) error {
	var part, position, changes int64
	var tangled, isLast bool
	if err := b.queryRow(ctx, "next_part", b.ID).Scan(&part, &position, &changes, &tangled, &isLast); err != nil {
		return err
	}
	if err := b.fillPart(ctx, part, changes); err != nil {
		return err
	}
	if _, err := b.tx.Exec(ctx, "DELETE FROM difflog.consumer_part WHERE consumer_id = $1 AND part = $2", b.ID, part); err != nil {
		return err
	}
	if isLast {
		if err := b.advance(ctx, position); err != nil {
			return err
		}
	}
	return b.handleLogged(ctx, tangled)
}

func (b *batch) fillPart(ctx context.Context, part, changes int64) error {
	filled, err := b.fill(ctx, true, "fill_part", part)
	if err == nil && filled != changes {
		return fmt.Errorf("the log has lost %d changes that were still to be read", changes-filled)
	}
	return err
}
