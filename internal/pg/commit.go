package pg

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

// fateTimeout is how long to wait for the server to come back and say what became of a commit.
const fateTimeout = 30 * time.Second

// ErrFateUnknown marks a commit that may or may not have happened.
var ErrFateUnknown = errors.New("the connection was lost during COMMIT, and the server cannot be asked whether it happened")

// commit does not stop for ctx once COMMIT is sent, so that what it returns is true.
func commit(ctx context.Context, pool *pgxpool.Pool, tx pgx.Tx) error {
	var xid *string
	if err := tx.QueryRow(ctx, "SELECT pg_catalog.pg_current_xact_id_if_assigned()::text").Scan(&xid); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	err := tx.Commit(ctx)
	if err == nil || xid == nil || !isConnectionLoss(err) {
		return err
	}
	committed, askErr := askFate(ctx, pool, *xid)
	switch {
	case askErr != nil:
		return fmt.Errorf("%w; check with SELECT pg_xact_status('%s')", ErrFateUnknown, *xid)
	case committed:
		return nil
	default:
		return fmt.Errorf("the commit did not happen: %w", err)
	}
}

func askFate(ctx context.Context, pool *pgxpool.Pool, xid string) (committed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, fateTimeout)
	defer cancel()
	return backoff.Retry(ctx, func() (bool, error) {
		var status string
		err := pool.QueryRow(ctx, "SELECT pg_catalog.pg_xact_status($1::xid8)", pgx.QueryExecModeExec, xid).Scan(&status)
		switch {
		case Code(err) == InvalidParameterValue: // a crash lost even the id, which is now in the future
			return false, nil
		case err == nil && status == "in progress":
			return false, ErrFateUnknown
		default:
			return status == "committed", err
		}
	}, backoff.WithBackOff(shortPauses()))
}
