//go:build tools

package pg_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestAFullPoolerGivesNoReadersAndCarriesOn(t *testing.T) {
	pool, err := pg.Connect(t.Context(), pgtest.New(t).BehindPgBouncer(1).URL, 2)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	for range 2 {
		err = pg.InTx(t.Context(), pool, func(tx pgx.Tx) error {
			readers, release := pg.Readers(t.Context(), pool, tx, 2, nil)
			defer release()
			if len(readers) > 0 || pg.HasSpare(t.Context(), pool) {
				t.Error("a pool of one gave a second transaction")
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// PgBouncer 1.18 dies where a client hangs up on a cancel request that it is still passing on.
func TestCancellingLeavesThePoolerRunning(t *testing.T) {
	pooler := pgtest.New(t).BehindPgBouncer(2)
	pool, err := pg.Connect(t.Context(), pooler.URL, 2)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	var clients sync.WaitGroup
	for range 4 {
		clients.Go(func() {
			for i := range 40 {
				// Some are queued when the time is up, some running, and some just ending.
				ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*200*time.Microsecond)
				_ = pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
					_, err := tx.Exec(ctx, "SELECT pg_sleep(0.003)")
					return err
				})
				cancel()
			}
		})
	}
	clients.Wait()
	pooler.Exec("SELECT")
}
