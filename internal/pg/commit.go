package pg

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// fateTimeout is how long to wait for the server to come back and say what became of a commit.
const fateTimeout = 30 * time.Second

var (
	identifySQL = sql.Fixed("pg/identify")
	fateSQL     = sql.Fixed("pg/fate")

	errStillOpen = errors.New("the server has not finished it")
	errRestarted = errors.New("the server has restarted since")
)

// identity is what it takes to ask after a transaction from another connection.
type identity struct {
	// xid is nil where it has written nothing.
	xid               *string
	serverStart, seen time.Time
}

// commit does not stop for ctx once COMMIT is sent, so that what it returns is true.
func commit(ctx context.Context, pool *pgxpool.Pool, tx pgx.Tx) error {
	var id identity
	if err := tx.QueryRow(ctx, identifySQL.String()).Scan(&id.xid, &id.serverStart, &id.seen); err != nil {
		return err
	}
	ctx = context.WithoutCancel(ctx)
	err := tx.Commit(ctx)
	if err == nil || ServerError(err) != nil && !isConnectionLoss(err) {
		return err
	}
	if id.xid == nil { // there was nothing to lose
		return nil
	}
	committed, askErr := id.awaitFate(ctx, pool)
	switch {
	case askErr != nil:
		// The cause is only text, as it is not what became of the work.
		return fmt.Errorf("%w (%s)", spec.ErrFateUnknown, Explain(askErr).Error())
	case committed:
		return nil
	default:
		return fmt.Errorf("the commit did not happen: %w", lostError{err})
	}
}

func (id identity) awaitFate(ctx context.Context, pool *pgxpool.Pool) (committed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, fateTimeout)
	defer cancel()
	err = untilPassed(ctx, func() (err error) {
		committed, err = id.askFate(ctx, pool)
		return err
	})
	return committed, err
}

func (id identity) askFate(ctx context.Context, pool *pgxpool.Pool) (committed bool, err error) {
	var status string
	var restarted bool
	err = pool.QueryRow(ctx, fateSQL.String(), pgx.QueryExecModeExec, id.xid, id.serverStart, id.seen).Scan(&status, &restarted, nil)
	switch {
	case Code(err) == InvalidParameterValue: // a crash lost even the id, which is now in the future
		return false, nil
	case err != nil || status == "aborted":
		return false, err
	case restarted: // so the id may have been lost, and given to another transaction
		return false, errRestarted
	case status != "committed":
		return false, errStillOpen
	}
	return true, nil
}

// untilPassed repeats work for as long as its failure may pass, and returns the last failure when ctx ends.
func untilPassed(ctx context.Context, work func() error) (last error) {
	_, _ = backoff.Retry(ctx, func() (struct{}, error) {
		if last = work(); IsPassing(last) || errors.Is(last, errStillOpen) {
			return struct{}{}, last
		}
		return struct{}{}, nil
	}, backoff.WithBackOff(shortPauses()))
	return last
}
