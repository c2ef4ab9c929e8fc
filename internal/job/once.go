package job

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

// attempt is one run in the ledger.
type attempt struct {
	*runner
	record *ledger.Run
	inputs []load.Input
	// checksums has one for each input, once they have been asked for.
	checksums []string
	// lifted are the guards that Accept has lifted.
	lifted []lift
}

// runOnce records one run. admit, if given, may turn it down once its sources are open.
func (r *runner) runOnce(ctx context.Context, loads []spec.Load, admit func(context.Context, *attempt) error) (spec.Result, error) {
	return ledger.Record(ctx, r.pool, r.nextEntry(loads), func(ctx context.Context, record *ledger.Run) (spec.Result, error) {
		a := &attempt{runner: r, record: record}
		defer a.closeSources()
		tables, err := a.carryOut(ctx, loads, admit)
		if errors.Is(err, errSkip) {
			return spec.Result{Status: spec.Skipped}, nil
		}
		if tables == nil {
			for _, input := range a.inputs {
				tables = append(tables, spec.TableResult{Table: input.Load.Table})
			}
		}
		result := a.result(tables, err == nil || spec.StatusOf(err) == spec.Refused)
		return result, a.advise(err)
	})
}

func (a *attempt) carryOut(ctx context.Context, loads []spec.Load, admit func(context.Context, *attempt) error) ([]spec.TableResult, error) {
	if err := a.openSources(ctx, loads); err != nil {
		return nil, err
	}
	if admit != nil {
		if err := admit(ctx, a); err != nil {
			return nil, err
		}
	}
	if err := a.liftAccepted(); err != nil {
		return nil, err
	}
	if err := a.refuseReverted(ctx); err != nil {
		return nil, err
	}
	return a.load(ctx)
}

func (a *attempt) load(ctx context.Context) (tables []spec.TableResult, err error) {
	options := load.Options{Options: a.Options, Pool: a.pool}
	recorder := load.Recorder{Begin: a.record.Attach, End: func(ctx context.Context, tx pgx.Tx, tables []spec.TableResult) error {
		return a.record.Succeed(ctx, tx, a.result(tables, true))
	}}
	if a.inputs[0].Load.CommitEvery > 0 && !a.DryRun {
		return load.InChunks(ctx, a.inputs[0], options, recorder)
	}
	within := pg.InTx
	if a.DryRun {
		within = pg.RolledBack
	}
	err = within(ctx, a.pool, func(tx pgx.Tx) (err error) {
		if err = recorder.Begin(ctx, tx); err != nil {
			return err
		}
		if tables, err = load.Run(ctx, tx, a.inputs, options); err != nil {
			return err
		}
		return recorder.End(ctx, tx, tables)
	})
	return tables, err
}

// result adds to the counts what was read. A checksum costs a pass over the bytes, so it is taken only for the
// ledger, and only where the source was read to its end.
func (a *attempt) result(tables []spec.TableResult, wasRead bool) spec.Result {
	if a.record.ID != 0 && wasRead {
		_, _ = a.sums() // a source that has changed since it was read has none
	}
	tables = slices.Clone(tables)
	for i, input := range a.inputs {
		if input.Source != nil {
			tables[i].Source = input.Source.Name()
		}
		if a.checksums != nil {
			tables[i].Checksum = a.checksums[i]
		}
	}
	status := spec.Applied
	if a.DryRun {
		status = spec.Planned
	}
	return spec.Result{Status: status, Tables: tables}
}

// sums returns each input's checksum, or "" for one inside the database.
func (a *attempt) sums() ([]string, error) {
	if a.checksums != nil {
		return a.checksums, nil
	}
	checksums := make([]string, len(a.inputs))
	for i, input := range a.inputs {
		if input.Source != nil {
			var err error
			if checksums[i], err = input.Source.Checksum(); err != nil {
				return nil, err
			}
		}
	}
	a.checksums = checksums
	return checksums, nil
}
