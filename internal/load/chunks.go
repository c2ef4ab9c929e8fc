package load

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Recorder ties the transactions of a load in chunks to its run.
type Recorder struct {
	// Begin is called first in each transaction, and End last in the final one.
	Begin func(context.Context, pgx.Tx) error
	End   func(context.Context, pgx.Tx, []spec.TableResult) error
}

// chunked is a load with commit_every.
type chunked struct {
	shelf
	pool     *pgxpool.Pool
	recorder Recorder

	mutex sync.Mutex
	// What has committed so far.
	inserted, updated, chunks int64
	// inDoubt says that one more chunk may have.
	inDoubt bool
}

var (
	claimChunkSQL = sql.Named[*shelf]("load/claim_chunk")
	isUselessSQL  = sql.Named[*shelf]("load/shelf_useless")
)

// InChunks carries out a load with CommitEvery, in transactions of its own on options.Pool. An error after
// something has committed is a *spec.PartialError.
func InChunks(ctx context.Context, input Input, options Options, recorder Recorder) ([]spec.TableResult, error) {
	r := newRun(nil, []Input{input}, options)
	c := &chunked{shelf: shelf{task: r.tasks[0]}, pool: options.Pool, recorder: recorder}
	err := c.holdingTurn(ctx, func() error { return c.carryOutInChunks(ctx) })
	if c.chunks == 0 && spec.StatusOf(err) != spec.Partial {
		return c.results(), err
	}
	return c.writtenSoFar(), err
}

// holdingTurn keeps other loads out between the chunks, from a transaction that does nothing else. Where that
// would take the only connection, each transaction waits for its own turn.
func (c *chunked) holdingTurn(ctx context.Context, work func() error) error {
	var workErr error
	err := pg.RolledBack(ctx, c.pool, func(tx pgx.Tx) error {
		c.tx = tx
		_, written, err := c.findTables(ctx)
		if err != nil || !pg.HasSpare(ctx, c.pool) {
			return err
		}
		if _, err := c.exec(ctx, "SET LOCAL idle_in_transaction_session_timeout = 0;\n"+turnSQL.Render(written)); err != nil {
			return err
		}
		c.hasTurn = true
		workErr = work()
		return nil
	})
	if err != nil || c.hasTurn {
		return errors.Join(err, workErr)
	}
	return work()
}

func (c *chunked) carryOutInChunks(ctx context.Context) error {
	if err := c.inTx(ctx, func(tx pgx.Tx) error {
		c.tx = tx
		return c.carryOut(ctx, c.fill)
	}); err != nil {
		c.parents = nil
		return err
	}
	err := c.writeChunks(ctx)
	if err == nil {
		err = c.inTx(ctx, func(tx pgx.Tx) error { return c.conclude(ctx, tx) })
		// If that did commit, another run would start afresh rather than resume.
		if err == nil || errors.Is(err, spec.ErrFateUnknown) {
			return err
		}
	}
	if c.discard(ctx); c.resumed && c.chunks == 0 && pg.ServerError(err) != nil && !pg.IsPassing(err) {
		// Mending the query's tables cannot help: the rows were worked out by the run that stopped.
		err = fmt.Errorf("%w; to give up the rest of the stopped run, and start afresh on all rows, run %s", err, c.dropSQL())
	}
	if c.chunks == 0 && len(c.results()) == 1 && !c.inDoubt {
		return err
	}
	return &spec.PartialError{Err: err}
}

func (c *chunked) inTx(ctx context.Context, work func(pgx.Tx) error) error {
	return pg.InTx(ctx, c.pool, func(tx pgx.Tx) error {
		if err := c.recorder.Begin(ctx, tx); err != nil {
			return err
		}
		return work(tx)
	})
}

func (c *chunked) writeChunks(ctx context.Context) error {
	workers := min(int64(c.Workers), c.Count)
	if c.Chained || !c.hasTurn {
		workers = min(workers, 1)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() (err error) {
			for err == nil {
				err = c.writeChunk(ctx)
			}
			if errors.Is(err, pgx.ErrNoRows) {
				return nil
			}
			return err
		})
	}
	return group.Wait()
}

// writeChunk commits one chunk together with its being done. It returns pgx.ErrNoRows where none is left.
func (c *chunked) writeChunk(ctx context.Context) error {
	var part task
	err := c.inTx(ctx, func(tx pgx.Tx) error {
		first := settingsSQL.String()
		if !c.hasTurn {
			first += ";\n" + turnSQL.Render([]uint32{c.Table.OID})
		}
		if _, err := tx.Exec(ctx, first); err != nil {
			return err
		}
		var number int
		if err := tx.QueryRow(ctx, claimChunkSQL.Render(&c.shelf)).Scan(&number); err != nil {
			return err
		}
		return pg.Retry(ctx, tx, c.lockTimeout(), func() error {
			part = *c.task
			part.run = &run{Options: c.Options, tx: tx, pending: []*task{&part}}
			part.Delta = fmt.Sprintf("(SELECT * FROM %s WHERE _chunk$ = %d)", c.Rows, number)
			// Through the key's index, or each chunk might scan the whole table.
			part.Chained = part.Chained || part.hasKeyIndex()
			writes := part.writes(true)
			counts, err := part.execute(ctx, writes)
			for i := range counts {
				*writes[i].count = counts[i]
			}
			return err
		})
	})
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if err != nil {
		c.inDoubt = c.inDoubt || errors.Is(err, spec.ErrFateUnknown)
		return err
	}
	c.inserted, c.updated, c.chunks = c.inserted+part.inserts, c.updated+part.updates, c.chunks+1
	c.Progress(spec.Progress{Stage: "writing " + c.Table.Label, Done: c.inserted + c.updated, Total: c.inserts + c.updates, Unit: spec.Rows})
	return nil
}

func (c *chunked) conclude(ctx context.Context, tx pgx.Tx) error {
	c.tx = tx
	if err := c.checkAllWritten(ctx); err != nil {
		return err
	}
	if _, err := c.exec(ctx, c.dropSQL()); err != nil {
		return err
	}
	if err := c.analyzeWritten(ctx); err != nil {
		return err
	}
	return c.recorder.End(ctx, tx, c.writtenSoFar())
}

// checkAllWritten does not take the workers' word for it, as they pass over a chunk that another session holds.
func (c *chunked) checkAllWritten(ctx context.Context) error {
	if c.chunks == c.Count {
		return c.checkShortfall(c.inserts+c.updates, c.inserted+c.updated)
	}
	var isAnyLeft bool
	switch err := c.tx.QueryRow(ctx, "SELECT EXISTS (TABLE "+c.Chunks.String()+")").Scan(&isAnyLeft); {
	case err != nil:
		return err
	case isAnyLeft:
		return errors.New("another run of this load has taken a chunk, and has not written it")
	case !c.Durable: // a crash between two chunks empties an unlogged shelf, which then looks finished
		return errors.New("the staged rows were lost, as in a crash of the server")
	}
	return nil
}

// discard drops the shelf of a load that has stopped, unless a later run needs it to know what is done.
func (c *chunked) discard(ctx context.Context) {
	// The next run sweeps up what this cannot.
	_ = pg.Aftermath(ctx, c.pool, func(ctx context.Context, tx pgx.Tx) error {
		var isUseless bool
		if err := tx.QueryRow(ctx, isUselessSQL.Render(&c.shelf)).Scan(&isUseless); err != nil || !isUseless {
			return err
		}
		_, err := tx.Exec(ctx, c.dropSQL())
		return err
	})
}

// writtenSoFar has what has committed in place of the planned counts. Only the plan is counted by column.
func (c *chunked) writtenSoFar() []spec.TableResult {
	results := c.results()
	if c.updated != results[0].Updated {
		results[0].Columns = nil
	}
	results[0].Inserted, results[0].Updated = c.inserted, c.updated
	return results
}
