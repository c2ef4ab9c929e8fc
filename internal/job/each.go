package job

import (
	"context"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// runEach gives each new file of loads[each] a run of its own, in name order, and stops at the first that fails.
func (r *runner) runEach(ctx context.Context, in inbox, loads []spec.Load, each int) ([]spec.Result, error) {
	paths, err := r.newFiles(ctx, in, loads[each].From.Path)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return []spec.Result{{Status: spec.Skipped}}, nil
	}
	var results []spec.Result
	for _, path := range paths {
		loads[each].From = spec.From{Path: absolute(path)}
		result, err := r.runOnce(ctx, loads, func(ctx context.Context, a *attempt) error { return a.admit(ctx, in, each) })
		if results = append(results, result); err == nil {
			continue
		}
		if slices.ContainsFunc(results, func(result spec.Result) bool { return result.Status == spec.Applied }) && spec.StatusOf(err) != spec.Partial {
			err = &spec.PartialError{Err: err}
		}
		return results, err
	}
	return results, nil
}

func (r *runner) newFiles(ctx context.Context, in inbox, glob string) (paths []string, err error) {
	if !source.IsGlob(glob) && r.From != "" {
		return []string{glob}, nil // admit decides
	}
	files, err := source.List(glob)
	if err != nil {
		return nil, err
	}
	loaded, err := r.loaded(ctx)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if r.isScheduled() && isArriving(file) {
			break // those after it would make it late
		}
		checksum, err := checksumOf(ctx, file.Name)
		if err != nil {
			return nil, err
		}
		if r.Again || !in.has(loaded, file.Name, checksum) {
			paths = append(paths, file.Name)
		}
	}
	return paths, nil
}

func checksumOf(ctx context.Context, path string) (string, error) {
	input, err := source.Resolve(ctx, spec.From{Path: path})
	if err != nil {
		return "", err
	}
	defer input.Close()
	return input.Checksum()
}

// admit looks at the ledger again, now that no other run of the job can be under way.
func (a *attempt) admit(ctx context.Context, in inbox, each int) error {
	if a.Again {
		return nil
	}
	loaded, err := a.loaded(ctx)
	if err != nil {
		return err
	}
	checksums, err := a.sums()
	if err != nil {
		return err
	}
	path := a.inputs[each].Source.Name()
	if in.has(loaded, path, checksums[each]) {
		return errSkip
	}
	if later, isLate := in.successor(loaded, path); isLate {
		return spec.Refusef("", "%s is late: it sorts before %s, which run %d has loaded, and could undo its changes; "+
			"remove it, or load it anyway with pgdifflog run %s --from %[1]s --again", path, later.Source, later.Run, a.name)
	}
	return nil
}
