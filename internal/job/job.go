// Package job runs a job: it finds the sources of its loads, decides whether they are to be loaded, carries the
// loads out in one transaction and records the run.
package job

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// runner is one call of Run.
type runner struct {
	spec.RunOptions
	pool *pgxpool.Pool
	name string
	// accepted is the refused run that Accept names.
	accepted *spec.Run
	runs     int
}

// Run returns one result, or with files: each, one for every file that it tried. A job with no name is a sync.
func Run(ctx context.Context, pool *pgxpool.Pool, job spec.Job, options spec.RunOptions) ([]spec.Result, error) {
	options.Options = options.WithDefaults()
	r := &runner{RunOptions: options, pool: pool, name: job.Name}
	loads, err := r.prepare(job.Loads)
	if err == nil {
		err = r.consultLedger(ctx, loads)
	}
	if err != nil {
		return nil, err
	}
	if each := slices.IndexFunc(loads, takesEach); each >= 0 {
		return r.runEach(ctx, inboxOf(job.Loads[each].From.Path), loads, each)
	}
	result, err := r.runOnce(ctx, loads, nil)
	return []spec.Result{result}, err
}

func takesEach(l spec.Load) bool { return l.From.Files == spec.FilesEach }

// prepare applies the run's options to a copy of the loads, and checks them.
func (r *runner) prepare(given []spec.Load) ([]spec.Load, error) {
	loads := slices.Clone(given)
	switch {
	case len(loads) == 0:
		return nil, spec.Usagef("the job has no loads")
	case len(loads) > 1 && r.From != "":
		return nil, spec.Usagef("--from needs a job with one load, and %s has %d", r.name, len(loads))
	case len(loads) > 1 && slices.ContainsFunc(loads, func(l spec.Load) bool { return l.CommitEvery > 0 }):
		return nil, spec.Usagef("commit_every needs a job with one load, as a job's loads commit together")
	case len(slices.DeleteFunc(slices.Clone(loads), func(l spec.Load) bool { return !takesEach(l) })) > 1:
		return nil, spec.Usagef("only one load of a job can have files: each")
	case r.From != "":
		loads[0].From = replaced(loads[0].From, r.From)
	}
	used := map[string]bool{}
	var rejects []string
	for i := range loads {
		var err error
		if loads[i], err = rules.Bind(loads[i], r.Set, used); err != nil {
			return nil, given[i].Place.Locate(err)
		}
		if err := load.Check(loads[i]); err != nil {
			return nil, err
		}
		if path := loads[i].Rejects; path != "" && slices.Contains(rejects, path) {
			return nil, spec.Usagef("two loads write their rejects to %s; give each its own file", path)
		}
		if own := given[i]; own.From.Files != "" && own.Rejects != "" && globFinds(own.From.Path, own.Rejects) {
			return nil, spec.Usagef("%s would take the rejects file %s for a source; put it in another folder", own.From.Path, own.Rejects)
		}
		rejects = append(rejects, loads[i].Rejects)
	}
	for name := range r.Set {
		if !used[name] {
			return nil, spec.Usagef("the job's SQL has no @%s%s", name, names.Suggest(name, slices.Sorted(maps.Keys(used))))
		}
	}
	return loads, nil
}

// nextEntry is the ledger's heading for the next run. Only the first stands for the scheduled time, and the others
// have just its attempt, which tells them from runs on request.
func (r *runner) nextEntry(loads []spec.Load) ledger.Entry {
	entry := ledger.Entry{Kind: ledger.Job, Job: r.name, DryRun: r.DryRun, InChunks: loads[0].CommitEvery > 0}
	entry.Waiting = func() { r.Logger.Info("waiting for another run of " + r.name + " to end") }
	if r.name == "" {
		entry.Kind = ledger.Sync
	}
	entry.Attempt = r.Attempt
	if r.runs++; r.runs == 1 {
		entry.ScheduledFor = r.ScheduledFor
	}
	return entry
}

func (r *runner) isScheduled() bool { return !r.ScheduledFor.IsZero() }

// errSkip ends a run that has nothing new to load.
var errSkip = errors.New("nothing new to load")
