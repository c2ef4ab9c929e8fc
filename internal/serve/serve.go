// Package serve is the long-running process: scheduled jobs, consumers, retention, alerts and the web page.
package serve

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/job"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/schedule"
	"github.com/pgdifflog/pgdifflog/internal/wait"
	"github.com/pgdifflog/pgdifflog/internal/web"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	reconnectPause = time.Second
	headerTimeout  = 10 * time.Second
	requestTimeout = time.Minute
)

// Options say what to serve.
type Options struct {
	spec.Options
	Jobs      []spec.Job
	Consumers []spec.Consumer
	Notify    spec.Notify
	// Database names the database on the page and in messages.
	Database string
	Listener net.Listener
	Token    string
	// PageOnly runs nothing, and writes nothing.
	PageOnly bool
}

// Run serves until ctx ends, and returns once all work has been finished or rolled back. It outlives the
// database's outages, so an error means that it cannot work at all.
func Run(ctx context.Context, pool *pgxpool.Pool, options Options) error {
	options.Options = options.WithDefaults()
	group, working := errgroup.WithContext(ctx)
	group.Go(func() error { return servePage(working, pool, options) })
	group.Go(func() error {
		if err := awaitDatabase(working, pool, options); err != nil || options.PageOnly {
			return err
		}
		startWork(working, group, pool, options)
		return nil
	})
	if err := group.Wait(); ctx.Err() == nil {
		return err
	}
	return nil
}

// awaitDatabase waits for a server that starts after this process does. A wrong password, schema or role is an error.
func awaitDatabase(ctx context.Context, pool *pgxpool.Pool, options Options) error {
	for first := true; ; first = false {
		err := pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error { return migrations.Require(ctx, tx) })
		if err == nil && !options.PageOnly {
			err = pg.InTx(ctx, pool, func(tx pgx.Tx) error { return requireLedger(ctx, tx) })
		}
		if !pg.IsPassing(err) || ctx.Err() != nil {
			return err
		}
		if first {
			options.Logger.Warn("waiting for the database", "error", err)
		}
		wait.For(ctx, reconnectPause)
	}
}

// requireLedger stops a runner that would look healthy and never run a job.
func requireLedger(ctx context.Context, tx pgx.Tx) error {
	if ok, err := ledger.IsWritable(ctx, tx); ok || err != nil {
		return err
	}
	return errors.New("cannot record runs: the database is read-only, or the role has no rights on difflog.run; " +
		"connect to the primary as the role that ran migrate, or pass --page-only")
}

func startWork(ctx context.Context, group *errgroup.Group, pool *pgxpool.Pool, options Options) {
	clock := schedule.SystemClock{}
	scheduler := &schedule.Scheduler{Pool: pool, Clock: clock, Logger: options.Logger,
		RunJob: func(ctx context.Context, due spec.Job, turn schedule.Turn) ([]spec.Result, error) {
			return job.Run(ctx, pool, due, spec.RunOptions{Options: options.Options, ScheduledFor: turn.For, Attempt: turn.Attempt})
		}}
	group.Go(func() error { return scheduler.Run(ctx, options.Jobs) })
	group.Go(func() error {
		for {
			err := postprocess.Follow(ctx, pool, postprocess.Options{Options: options.Options, Consumers: options.Consumers})
			if !pg.IsPassing(err) || ctx.Err() != nil {
				return err
			}
			wait.For(ctx, reconnectPause)
		}
	})
	group.Go(func() error {
		(&monitor{Options: options, pool: pool, clock: clock, log: options.Logger}).watch(ctx)
		return nil
	})
}

func servePage(ctx context.Context, pool *pgxpool.Pool, options Options) error {
	server := &http.Server{
		Handler: web.Handler(pool, web.Options{
			Jobs: options.Jobs, Database: options.Database, Token: options.Token, Logger: options.Logger,
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: headerTimeout,
		ReadTimeout:       requestTimeout,
		WriteTimeout:      requestTimeout,
		ErrorLog:          slog.NewLogLogger(options.Logger.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })() // the page only reads, so no request needs finishing
	if err := server.Serve(options.Listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
