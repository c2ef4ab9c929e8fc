package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	library "github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Work is one thing that pgdifflog does: a command line, and the library call that means the same. Paths are
// relative to the state's folder.
type Work struct {
	Args []string
	// ExitCode is the one that the command should end with.
	ExitCode int
	Call     func(context.Context, *pgxpool.Pool) error
}

func (w Work) command(env *Env) error {
	_, err := env.Run(env.Command(env.Program(), w.Args...))
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == w.ExitCode {
		return nil
	}
	return err
}

func errorOf[Result any](_ Result, err error) error { return err }

// flagsOf spells the options that are set, given as pairs of flag and value.
func flagsOf(pairs ...string) (args []string) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			args = append(args, pair[0]+"="+pair[1])
		}
	}
	return args
}

func ifSet(isSet bool) string {
	if isSet {
		return "true"
	}
	return ""
}

func mirror(table, file string) spec.Load {
	return spec.Load{Table: table, Mode: spec.Mirror, From: spec.From{Path: file}}
}

func syncing(load spec.Load, options spec.Options) Work {
	return Work{
		Args: append([]string{"sync", load.Table, load.From.Path}, flagsOf("--mode", string(load.Mode), "--encoding", load.Encoding,
			"--rejects", load.Rejects, "--compare", string(load.Compare), "--dry-run", ifSet(options.DryRun))...),
		Call: func(ctx context.Context, pool *pgxpool.Pool) error {
			return errorOf(library.Sync(ctx, pool, load, options))
		},
	}
}

func mirroring(table, file string) Work { return syncing(mirror(table, file), spec.Options{}) }

// running is a job of a config in this folder, which finds its files under ${BENCH_DIR}.
func running(path, name string, options spec.RunOptions) Work {
	args := append([]string{"run", name, "--config", source(path)}, flagsOf("--from", options.From)...)
	if options.Workers > 0 {
		args = append(args, "-j", strconv.Itoa(options.Workers))
	}
	for variable, value := range options.Set {
		args = append(args, "--set", variable+"="+value)
	}
	return Work{Args: args, Call: func(ctx context.Context, pool *pgxpool.Pool) error {
		declared, err := config.Read(source(path))
		if err != nil {
			return err
		}
		job := declared.Jobs[slices.IndexFunc(declared.Jobs, func(job spec.Job) bool { return job.Name == name })]
		return errorOf(library.Run(ctx, pool, job, options))
	}}
}

func processing(path string, backfill bool) Work {
	return Work{
		Args: append([]string{"process", "--config", source(path)}, flagsOf("--backfill", ifSet(backfill))...),
		Call: func(ctx context.Context, pool *pgxpool.Pool) error {
			declared, err := config.Read(source(path))
			if err != nil {
				return err
			}
			return errorOf(library.Process(ctx, pool, library.ProcessOptions{Consumers: declared.Consumers, Backfill: backfill}))
		},
	}
}

func exporting(what spec.Export) Work {
	const workers = 2 // as many as the baseline's
	args := append([]string{"export", "-j", strconv.Itoa(workers)}, flagsOf("--output", what.Path, "--query", what.Query, "--split-by", what.SplitBy)...)
	if what.Table != "" {
		args = append(args, what.Table)
	}
	return Work{Args: args, Call: func(ctx context.Context, pool *pgxpool.Pool) error {
		return errorOf(library.Export(ctx, pool, what, spec.Options{Workers: workers}))
	}}
}

func revertingFirstRun() Work {
	return Work{Args: []string{"revert", "1"}, Call: func(ctx context.Context, pool *pgxpool.Pool) error {
		return errorOf(library.Revert(ctx, pool, spec.Revert{Run: 1}, spec.Options{}))
	}}
}

func keyFlags(key []spec.Constant) (args []string) {
	for _, part := range key {
		args = append(args, "--key", part.Column+"="+*part.Value)
	}
	return args
}

func paging(query spec.LogQuery) Work {
	args := append([]string{"log", query.Table, "--json"}, keyFlags(query.Key)...)
	if query.Run > 0 {
		args = append(args, "--run", strconv.FormatInt(query.Run, 10))
	}
	return Work{Args: args, Call: func(ctx context.Context, pool *pgxpool.Pool) error { return errorOf(library.Log(ctx, pool, query)) }}
}

func forgetting(what spec.Forget) Work {
	return Work{
		Args: append([]string{"forget", what.Table}, keyFlags(what.Key)...),
		Call: func(ctx context.Context, pool *pgxpool.Pool) error {
			return errorOf(library.Forget(ctx, pool, what, spec.Options{}))
		},
	}
}

// timeCall is what a child process does for the library's side of a case, so that its memory is its own. Like an
// application, it has pgx's default pool and is connected before the clock starts.
func timeCall(ctx context.Context, name string) error {
	all := allCases()
	at := slices.IndexFunc(all, func(c Case) bool { return c.Name == name })
	if at < 0 {
		return errors.New("no such case: " + name)
	}
	pool, err := pgxpool.New(ctx, os.Getenv("PGDIFFLOG_DB"))
	if err != nil {
		return err
	}
	defer pool.Close()
	if err := pool.Ping(ctx); err != nil {
		return err
	}
	began := time.Now()
	err = all[at].Ours.Call(ctx, pool)
	fmt.Println(time.Since(began).Seconds())
	return err
}
