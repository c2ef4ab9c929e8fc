//go:build tools

package pg_test

import (
	"testing"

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
