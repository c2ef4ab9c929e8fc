package pg

import (
	"context"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
)

const (
	// cancelGrace is how long the server gets to act on a cancel request before the connection is dropped.
	cancelGrace = time.Second
	// cancelTimeout is how long it gets to acknowledge one.
	cancelTimeout = 5 * time.Second
)

// canceller stops a statement whose context has ended. pgx's own hangs up on its cancel request as soon as the
// statement returns, and PgBouncer 1.18 dies of that. This one waits for the acknowledgement.
type canceller struct {
	conn     *pgconn.PgConn
	deadline time.Time
	request  sync.WaitGroup
}

func newCanceller(conn *pgconn.PgConn) ctxwatch.Handler { return &canceller{conn: conn} }

func (c *canceller) HandleCancel(ended context.Context) {
	c.deadline = time.Now().Add(cancelGrace)
	_ = c.conn.Conn().SetDeadline(c.deadline)
	c.request.Go(func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ended), cancelTimeout)
		defer cancel()
		_ = c.conn.CancelRequest(ctx) // the deadline ends the wait too
	})
}

func (c *canceller) HandleUnwatchAfterCancel() {
	ignored := !time.Now().Before(c.deadline)
	c.request.Wait()
	if ignored {
		// As by a pooler that has the statement in its queue. It would not answer a goodbye either, which pgx waits for.
		_ = c.conn.Conn().Close()
		return
	}
	_ = c.conn.Conn().SetDeadline(time.Time{})
}
