package cli

import (
	"context"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
)

// lettersShown is how many dead letters a summary lists.
const lettersShown = 10

// noteDeadLetters shows the first few that the consumers have, old ones too. The run stands whether or not it can.
func (a *app) noteDeadLetters(ctx context.Context, pool *pgxpool.Pool, results []postprocess.Result) {
	names := make([]string, len(results))
	for i, result := range results {
		names[i] = result.Consumer
	}
	letters, _ := readDeadLetters(ctx, pool, names, lettersShown+1)
	for _, letter := range letters[:min(len(letters), lettersShown)] {
		a.notef("dead letter of %s: %s %s: %s", letter.Consumer, letter.Op, human.Printable(letter.Key), human.Printable(letter.Error))
	}
	if len(letters) > lettersShown {
		a.notef("There are more: pgdifflog process --dead-letters lists them.")
	}
	if len(letters) > 0 {
		a.notef("Mend the row, or mend the handler and run pgdifflog process --retry.")
	}
}

func (a *app) listDeadLetters(ctx context.Context, pool *pgxpool.Pool, names []string) error {
	if len(names) == 0 {
		names = nil
	}
	letters, err := readDeadLetters(ctx, pool, names, 0)
	var rows [][]string
	for _, letter := range letters {
		if a.wantsJSON() {
			if err := a.printJSON(letter); err != nil {
				return err
			}
			continue
		}
		if letter.Superseded {
			letter.Error = "(superseded) " + letter.Error
		}
		rows = append(rows, []string{letter.Consumer, string(letter.Op), letter.Key, strconv.Itoa(letter.Attempts), letter.Error})
	}
	if len(rows) > 0 {
		a.printTable([]string{"CONSUMER", "OP", "KEY", "ATTEMPTS", "ERROR"}, rows)
	} else if err == nil && len(letters) == 0 {
		a.notef("There are no dead letters.")
	}
	return err
}

func readDeadLetters(ctx context.Context, pool *pgxpool.Pool, names []string, limit int) (letters []postprocess.DeadLetter, err error) {
	err = pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return err
		}
		letters, err = postprocess.DeadLetters(ctx, tx, names, limit)
		return err
	})
	return letters, err
}
