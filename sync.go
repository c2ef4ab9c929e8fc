package pgdifflog

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/job"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Sync makes one table match one source, writing only the rows that differ. It needs nothing installed; where the
// difflog schema is, it records the run.
//
// With an error the table is as it was, unless the error is a [*spec.PartialError] or [spec.ErrFateUnknown], and the
// result still has the counts that were known.
// A guard's refusal is a [*spec.RefusedError] and a bad line a [*spec.LineError].
func Sync(ctx context.Context, pool *pgxpool.Pool, load spec.Load, options spec.Options) (spec.Result, error) {
	if load.From.Files == spec.FilesEach {
		return spec.Result{}, spec.Usagef("files: each needs a job, whose name tells which files it has had")
	}
	results, err := job.Run(ctx, pool, spec.Job{Loads: []spec.Load{load}}, spec.RunOptions{Options: options})
	if len(results) == 0 {
		return spec.Result{}, err
	}
	return results[0], err
}

// Run carries out a job's loads in one transaction, parents before children. It returns one result, or with
// files: each, one for every file that it tried. Errors are as for [Sync].
func Run(ctx context.Context, pool *pgxpool.Pool, work spec.Job, options spec.RunOptions) ([]spec.Result, error) {
	if work.Name == "" {
		return nil, spec.Usagef("a job needs a name")
	}
	for _, load := range work.Loads {
		if load.Mode == "" {
			return nil, spec.Usagef("the load of %s needs a mode: mirror, upsert, update or insert", load.Table)
		}
	}
	return job.Run(ctx, pool, work, options)
}
