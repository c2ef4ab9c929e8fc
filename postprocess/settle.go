package postprocess

import (
	"context"
	"slices"
)

// settles reports whether changes to one key are netted or ordered. derive needs neither, as it reads rows as they
// are now, and it must not miss a change that a later one undid: it may have read the state in between.
func (b *batch) settles() bool { return b.kind != KindDerive && len(b.layout.key) > 0 }

// settle turns the log rows in the batch into what the handler should get.
// It is tangled where a key may occur twice.
func (b *batch) settle(ctx context.Context, tangled bool) error {
	if tangled && b.settles() {
		if err := b.untangle(ctx); err != nil {
			return err
		}
	}
	if b.hasLetters && b.settles() && !b.consumer.EveryChange {
		if err := b.joinLetters(ctx, "absorb_letters"); err != nil {
			return err
		}
	}
	if watched := b.layout.watched; len(watched) > 0 {
		// A change of key is a delete and an insert to whoever keeps something by that key.
		if _, err := b.exec(ctx, "unwatched", slices.Concat(watched, b.layout.key)); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) untangle(ctx context.Context) error {
	if b.consumer.EveryChange {
		return b.chain(ctx)
	}
	_, err := b.exec(ctx, "net")
	return err
}
