package postprocess

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/sql"
)

// lockClass sets the advisory locks of consumers apart from those of applications. It spells pgdc.
const lockClass = 0x70676463

var (
	stateSQL  = sql.Fixed("postprocess/state")
	defineSQL = sql.Fixed("postprocess/define")
)

// state is a consumer's row. Exported fields are those that templates use.
type state struct {
	ID, TableID int32
	// Log and View name, as SQL, the table of images and the view that also has those not yet sealed.
	Log, View string
	Position  int64
	Origin    string

	relation             uint32
	tracked              bool
	offered              int64
	excluded             []string
	definition, unlogged string
	backfilling          bool
	backfillAfter        []string
	proven               bool
	refusals             int
	stopped              bool
	hasParts, hasLetters bool
	signature            string
}

// batch is one transaction's work for one consumer. It is the data of this package's templates.
type batch struct {
	*runner
	state
	tx pgx.Tx
	// After is the last key that a backfill has fed.
	After []string
	// tally joins the runner's result once the transaction has committed.
	tally Result
}

// open takes the consumer's lock and reads its state.
func (b *batch) open(ctx context.Context) error {
	// A follower outlives the migrate of a newer program.
	if err := migrations.Require(ctx, b.tx); err != nil {
		return err
	}
	if err := b.lock(ctx); err != nil {
		return err
	}
	if !b.begun {
		if err := b.begin(ctx); err != nil {
			return err
		}
	}
	s := &b.state
	var installed Kind
	err := b.tx.QueryRow(ctx, stateSQL.String(), b.consumer.Name).Scan(&s.ID, &s.TableID, &s.relation, &s.Log, &s.View,
		&s.tracked, &s.excluded, &installed, &s.Origin, &s.Position, &s.offered, &s.definition, &s.unlogged, &s.backfilling,
		&s.backfillAfter, &s.proven, &s.refusals, &s.stopped, &s.hasParts, &s.hasLetters, &s.signature)
	switch {
	case err != nil:
		return err
	case !s.tracked || s.relation == 0:
		return fmt.Errorf("%s is not tracked; run pgdifflog migrate", b.consumer.Table)
	case installed != b.kind || b.kind == KindDerive && s.definition != definitionOf(b.consumer):
		// Two processes with different rules would each start a backfill to undo the other's.
		return errors.New("its handler has changed since this process read the config; restart the process")
	}
	return b.describe(ctx)
}

func (b *batch) lock(ctx context.Context) error {
	lock := "pg_advisory_xact_lock($1, id) IS NOT NULL"
	if b.follows {
		lock = "pg_try_advisory_xact_lock($1, id)"
	}
	var taken bool
	err := b.tx.QueryRow(ctx, "SELECT "+lock+" FROM difflog.consumer WHERE name = $2", lockClass, b.consumer.Name).Scan(&taken)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return notInstalled(b.consumer)
	case err == nil && !taken:
		return errBusy
	}
	return err
}

// begin records what this process was started to do.
func (b *batch) begin(ctx context.Context) error {
	if _, err := define(ctx, b.tx, b.consumer); err != nil || !b.options.Backfill {
		return err
	}
	_, err := b.tx.Exec(ctx, "UPDATE difflog.consumer SET backfill_started = clock_timestamp() WHERE name = $1 AND backfill_started IS NULL",
		b.consumer.Name)
	return err
}

func (b *batch) render(name string) string { return sql.Named[*batch]("postprocess/" + name).Render(b) }

// exec runs one of this package's templates, and returns how many rows it wrote.
func (b *batch) exec(ctx context.Context, name string, args ...any) (int64, error) {
	tag, err := b.tx.Exec(ctx, b.render(name), args...)
	return tag.RowsAffected(), err
}

func (b *batch) queryRow(ctx context.Context, name string, args ...any) pgx.Row {
	return b.tx.QueryRow(ctx, b.render(name), args...)
}

// Schema holds the consumer's view named changes.
func (s state) Schema() string { return schemaOf(s.ID) }

func schemaOf(id int32) string { return fmt.Sprintf("difflog_consumer_%d", id) }
