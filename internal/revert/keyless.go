package revert

import (
	"context"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// With no key, a row is known only by all its values, so an update is undone by a delete and an insert.
var (
	keylessLaterSQL  = sql.Named[*table]("revert/keyless_later")
	keylessDeleteSQL = sql.Named[*table]("revert/keyless_delete")
	keylessInsertSQL = sql.Named[*table]("revert/keyless_insert")
)

func (t *table) deleteKeyless(ctx context.Context) error {
	var mayDuplicate bool
	if err := t.tx.QueryRow(ctx, keylessLaterSQL.Render(t)).Scan(&mayDuplicate); err != nil {
		return err
	}
	var added int64
	t.keyless = spec.TableResult{Table: t.Table.Label, Source: t.source()}
	if err := t.tx.QueryRow(ctx, keylessDeleteSQL.Render(t)).Scan(&t.keyless.Deleted, &added, &t.keyless.Inserted); err != nil {
		return err
	}
	gone := added - t.keyless.Deleted
	switch {
	case gone > 0 && (t.keyless.Inserted > 0 || !t.Skips()):
		return t.refuse("", "%s of %s changed since, and it has no key to find them by; revert later runs first",
			human.Plural(gone, "row"), t.Table.Label)
	case mayDuplicate && t.Conflicts == spec.ConflictsRefuse:
		return t.refuse(guardConflicts, "%s has gained or changed rows since, and has no key to tell whether they replace those that would "+
			"come back; revert later runs first, or pass --conflicts skip to keep both", t.Table.Label)
	}
	t.keyless.Unmatched = gone
	return nil
}

func (t *table) insertKeyless(ctx context.Context) error {
	if t.DryRun || t.keyless.Inserted == 0 {
		return nil
	}
	_, err := t.tx.Exec(ctx, keylessInsertSQL.Render(t))
	return err
}
