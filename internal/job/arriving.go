package job

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/internal/wait"
	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	// settleTime is how long a schedule leaves a new file alone, as it may still be arriving.
	settleTime = 30 * time.Second
	// settleWaits is how often one run waits for that.
	settleWaits = 4
)

func isArriving(file source.File) bool { return time.Since(file.ModTime).Abs() < settleTime }

// awaitFiles returns the files of latest or together once they have stopped changing. Without a young file the
// source would be an old image or part of one, and skipping the run could cost a weekly job its week.
func (r *runner) awaitFiles(ctx context.Context, from spec.From) ([]source.File, error) {
	var latest string
	for waits := 0; ; waits++ {
		files, err := source.List(from.Path)
		if err != nil {
			return nil, err
		}
		if from.Files == spec.FilesLatest && len(files) > 0 {
			// Keep to the one first seen, or a steady flow of new files would be waited for without end.
			at := slices.IndexFunc(files, func(file source.File) bool { return file.Name == latest })
			if at < 0 {
				at = len(files) - 1
			}
			files, latest = files[at:at+1], files[at].Name
		}
		young := slices.DeleteFunc(slices.Clone(files), func(file source.File) bool { return !isArriving(file) })
		if len(young) == 0 {
			return files, nil
		}
		youngest := slices.MaxFunc(young, func(a, b source.File) int { return a.ModTime.Compare(b.ModTime) })
		if waits == settleWaits {
			return nil, stillArriving(youngest.Name)
		}
		r.Logger.Info("waiting for "+youngest.Name+" to stop changing", "job", r.name)
		if !wait.For(ctx, time.Until(youngest.ModTime.Add(settleTime))) {
			return nil, context.Cause(ctx)
		}
	}
}

// stillArriving is the error of a file that keeps changing.
type stillArriving string

func (name stillArriving) Error() string {
	return fmt.Sprintf("%s is still being written; have it written under another name and renamed", string(name))
}

// Passing tells a schedule to try again.
func (stillArriving) Passing() bool { return true }
