package load

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	repeatedKeySQL    = sql.Named[*task]("load/repeated_key")
	dropDuplicatesSQL = sql.Named[*task]("load/drop_duplicates")
)

// dropDuplicates leaves one staged line for each key.
func (t *task) dropDuplicates(ctx context.Context) error {
	if t.keysDistinct || t.Plan.OwnRows {
		return nil
	}
	var repeats bool
	if err := t.tx.QueryRow(ctx, repeatedKeySQL.Render(t)).Scan(&repeats); err != nil || !repeats {
		return err
	}
	var (
		line, winner int64
		differs      bool
		key          []*string
	)
	err := t.tx.QueryRow(ctx, dropDuplicatesSQL.Render(t)).Scan(&t.duplicates, &line, &winner, &differs, &key)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return nil
	case err == nil && differs && t.Load.OnDuplicate != spec.DuplicateFirst && t.Load.OnDuplicate != spec.DuplicateLast:
		return &spec.LineError{Place: t.place(line), Reason: fmt.Sprintf(
			"the key %s is also on %s, with other values; mend one, or pass --on-duplicate first or last",
			showValues(t.Plan.KeyNames(), key), t.otherLine(winner, line))}
	default:
		return err
	}
}
