package job

import (
	"context"
	"maps"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// replaced is a load's source after --from. Headers are for the job's own URL, and go to no other.
func replaced(from spec.From, path string) spec.From {
	if from.Files == spec.FilesEach || source.IsGlob(path) {
		return spec.From{Path: path, Files: from.Files}
	}
	if path == from.Path {
		return from
	}
	return spec.From{Path: path}
}

// openSources fetches a URL once, however many loads read it.
func (a *attempt) openSources(ctx context.Context, loads []spec.Load) error {
	a.inputs = make([]load.Input, len(loads))
	for i := range loads {
		a.inputs[i].Load = loads[i]
	}
	for i := range a.inputs {
		from := loads[i].From
		if from.IsOwnRows() || from.Query != "" && from.DB == "" {
			continue
		}
		if same := slices.IndexFunc(loads[:i], func(other spec.Load) bool { return isSameSource(other.From, from) }); same >= 0 {
			a.inputs[i].Source = a.inputs[same].Source
			continue
		}
		var err error
		if a.inputs[i].Source, err = a.open(ctx, from); err != nil {
			return err
		}
	}
	return nil
}

func isSameSource(a, b spec.From) bool {
	return a.Path != "" && a.Path == b.Path && a.Files == b.Files && a.Reader == nil && b.Reader == nil && maps.Equal(a.Headers, b.Headers)
}

func (a *attempt) open(ctx context.Context, from spec.From) (*source.Input, error) {
	if a.isScheduled() && from.Reader == nil && from.Files != "" && source.IsGlob(from.Path) {
		files, err := a.awaitFiles(ctx, from)
		if err != nil {
			return nil, err
		}
		return source.ResolveFiles(ctx, from.Path, files)
	}
	if source.IsURL(from.Path) {
		a.Progress(spec.Progress{Stage: "downloading"})
	}
	return source.Resolve(ctx, from)
}

func (a *attempt) closeSources() {
	closed := map[*source.Input]bool{nil: true}
	for _, input := range a.inputs {
		if !closed[input.Source] {
			closed[input.Source] = true
			_ = input.Source.Close() // it was only read
		}
	}
}
