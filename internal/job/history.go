package job

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
)

// consultLedger makes sure of the difflog schema where an option needs it, and reads the run to accept.
func (r *runner) consultLedger(ctx context.Context, loads []spec.Load) error {
	var option string
	switch {
	case r.Accept != 0:
		option = "--accept"
	case slices.ContainsFunc(loads, takesEach):
		option = "files: each"
	case loads[0].CommitEvery > 0:
		option = "commit_every"
	default:
		return nil
	}
	return pg.RolledBack(ctx, r.pool, func(tx pgx.Tx) error {
		if err := migrations.Require(ctx, tx); err != nil {
			return fmt.Errorf("%s needs the difflog schema: %w", option, err)
		}
		// Unrecorded, every file would look new each time.
		if isWritable, err := ledger.IsWritable(ctx, tx); err != nil {
			return err
		} else if !isWritable {
			return spec.Usagef("%s needs a role that may record runs, such as the one that ran pgdifflog migrate", option)
		}
		if r.Accept == 0 {
			return nil
		}
		return r.readAccepted(ctx, tx)
	})
}

// loaded lists what the job's runs have loaded. Where they are not recorded, that is nothing.
func (r *runner) loaded(ctx context.Context) (files []ledger.File, err error) {
	err = pg.RolledBack(ctx, r.pool, func(tx pgx.Tx) error {
		if isRecorded, err := ledger.IsWritable(ctx, tx); err != nil || !isRecorded {
			return err
		}
		files, err = ledger.Loaded(ctx, tx, r.name)
		return err
	})
	return files, err
}

// refuseReverted keeps a job from loading again what a person has undone.
func (a *attempt) refuseReverted(ctx context.Context) error {
	if a.record.ID == 0 && !a.DryRun || a.name == "" || a.Again {
		return nil
	}
	files, err := a.loaded(ctx)
	if err != nil || !slices.ContainsFunc(files, func(file ledger.File) bool { return file.Reverted }) {
		return err
	}
	checksums, err := a.sums()
	if err != nil {
		return err
	}
	// The latest run of these bytes decides. One file of several may be the same in a good release and a bad one.
	run := latestWith(files, checksums)
	switch {
	case !run.Reverted:
		return nil
	case a.isScheduled():
		a.Logger.Info(fmt.Sprintf("run %d loaded the same bytes and was reverted", run.Run), "job", a.name)
		return errSkip
	default:
		return spec.Refusef("", "run %d loaded the same bytes and was reverted; pass --again to load them anyway", run.Run)
	}
}

// latestWith returns a file of the latest run that read just these bytes, or the zero File.
func latestWith(files []ledger.File, checksums []string) (latest ledger.File) {
	byRun := map[int64][]string{}
	for _, file := range files {
		byRun[file.Run] = append(byRun[file.Run], file.Checksum)
	}
	for _, file := range files {
		if file.Run > latest.Run && sameBytes(byRun[file.Run], checksums) {
			latest = file
		}
	}
	return latest
}

// sameBytes reports whether two runs read the same bytes, and read any.
func sameBytes(a, b []string) bool {
	ofFiles := func(checksums []string) []string {
		return slices.DeleteFunc(slices.Sorted(slices.Values(checksums)), func(checksum string) bool { return checksum == "" })
	}
	return len(ofFiles(a)) > 0 && slices.Equal(ofFiles(a), ofFiles(b))
}
