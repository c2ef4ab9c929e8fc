package postprocess

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
)

// Handler takes a batch of changes. What it writes through tx commits with the consumer's position, and so happens
// exactly once; anything else that it does may be repeated. It can also read the batch on tx, as the view named
// changes. See [Refuse] for what an error does.
type Handler func(ctx context.Context, tx pgx.Tx, changes []Change) error

// Change is what happened to one row. Its JSON form is what a webhook gets: keys are only ever added.
type Change struct {
	// ID is the same each time that the change is delivered.
	ID string  `json:"id"`
	Op spec.Op `json:"op"`
	// Old and New are the row as a JSON object, without the columns that the log excludes. An insert has no Old, and
	// a delete no New.
	Old json.RawMessage `json:"old"`
	New json.RawMessage `json:"new"`
	// Changed names the columns that differ.
	Changed []string  `json:"changed"`
	At      time.Time `json:"at"`
	Role    string    `json:"role"`
	// Actor is what the writer set difflog.actor to, if anything.
	Actor string `json:"actor"`
	// Run is the run that made the change, or nil.
	Run *int64 `json:"run"`
}

func (b *batch) read(ctx context.Context) ([]Change, error) {
	rows, _ := b.tx.Query(ctx, b.render("read"))
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (c Change, err error) {
		err = row.Scan(&c.ID, &c.Op, (*[]byte)(&c.Old), (*[]byte)(&c.New), &c.Changed, &c.At, &c.Role, &c.Actor, &c.Run)
		c.At = c.At.UTC()
		return c, err
	})
}

// handlerTx keeps a handler from ending the transaction that it shares with the position.
type handlerTx struct{ pgx.Tx }

var errNotTheHandlers = errors.New("a handler's transaction ends with its batch: return nil to commit it, or an error to roll it back")

func (handlerTx) Commit(context.Context) error   { return errNotTheHandlers }
func (handlerTx) Rollback(context.Context) error { return errNotTheHandlers }
