package postprocess

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/spec"
)

// deriveInto keeps another table in step. Where a row outside the batch may give the same key as one in it, it loads
// all rows that give the batch's keys: two are then refused, and one that is left keeps the derived row.
func (b *batch) deriveInto(ctx context.Context) error {
	lines := "derive_lines"
	if b.layout.derivation.isComputed {
		var mayShare bool
		if err := b.queryRow(ctx, "derive_may_share", b.hasLetters, b.backfilling).Scan(&mayShare); err != nil {
			return err
		}
		if mayShare {
			lines = "derive_sharing_lines"
		}
	}
	return b.loadInto(ctx, b.render(lines), b.render("derive_absent"))
}

func (b *batch) loadInto(ctx context.Context, lines, absent string) error {
	into := spec.Load{Table: b.layout.derivation.Target.Name.String(), Mode: spec.Upsert, From: spec.From{Query: lines}, Ignore: []string{"*"}}
	for _, part := range b.layout.derivation.Key {
		into.Key = append(into.Key, part.Column.Name)
	}
	return b.load(ctx, load.Input{Load: into, Absent: absent})
}

// startInto deletes the derived rows whose rows have gone, which frees their unique values for the backfill.
func (b *batch) startInto(ctx context.Context) error {
	if err := b.checkKeysDiffer(ctx); err != nil {
		return err
	}
	if err := b.checkOrphans(ctx); err != nil {
		return err
	}
	if err := b.attribute(ctx); err != nil {
		return err
	}
	if err := b.bound(ctx, nil); err != nil {
		return err
	}
	absent := "derive_departed"
	if b.consumer.Derive.Orphans == spec.OrphansDelete {
		absent = "derive_orphans"
	}
	b.tally.Batches = 1
	return b.loadInto(ctx, b.render("derive_lines"), b.render(absent))
}

func (b *batch) checkKeysDiffer(ctx context.Context) error {
	if !b.layout.derivation.isComputed {
		return nil
	}
	var key string
	var rows int64
	switch err := b.queryRow(ctx, "derive_shared_key").Scan(&key, &rows); {
	case errors.Is(err, pgx.ErrNoRows):
		return nil
	case err != nil:
		return err
	}
	return fmt.Errorf("%d rows of %s give the key %s of %s; mend them, or give the key a rule that tells them apart",
		rows, b.Table().Label, key, b.layout.derivation.Target.Label)
}

func (b *batch) checkOrphans(ctx context.Context) error {
	if choice := b.consumer.Derive.Orphans; choice == spec.OrphansDelete || choice == spec.OrphansKeep {
		return nil
	}
	var rows int64
	var example string
	if err := b.queryRow(ctx, "derive_strangers").Scan(&rows, &example); err != nil || rows == 0 {
		return err
	}
	return fmt.Errorf("%s has %s that no row of %s accounts for, such as %s; under derive, set orphans: delete or orphans: keep",
		b.layout.derivation.Target.Label, human.Plural(rows, "row"), b.Table().Label, example)
}
