package cli

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/spec"
)

// exitCode, returned as an error, ends a command that has already said all there is to say.
type exitCode int

const (
	exitFailed  exitCode = 1
	exitUsage   exitCode = 2
	exitRejects exitCode = 3 // done, with rejected lines or dead letters
	exitRefused exitCode = 4
	exitPartial exitCode = 5
	exitUnknown exitCode = 6
)

func (c exitCode) Error() string { return "exit code " + strconv.Itoa(int(c)) }

// finish tells the user of a command's error and returns the exit code.
func (a *app) finish(ctx context.Context, command *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if !a.begun {
		a.sayf("pgdifflog: %v\nRun '%s --help' for usage.", err, command.CommandPath())
		return int(exitUsage)
	}
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted: %w", err)
	}
	if a.wantsJSON() && !a.stdout.used.Load() {
		_ = a.printJSON(failure(err)) // the error itself follows
	}
	code := exitCodeOf(err)
	if code == exitUnknown {
		err = fmt.Errorf("%w; look at the table or at pgdifflog runs before you repeat work that must happen only once", err)
	}
	a.sayf("pgdifflog: %v", err)
	return int(code)
}

func exitCodeOf(err error) exitCode {
	_, isUsage := errors.AsType[*spec.UsageError](err)
	switch status := spec.StatusOf(err); {
	case status == spec.Partial:
		return exitPartial
	case status == spec.Unknown:
		return exitUnknown
	case status == spec.Refused:
		return exitRefused
	case isUsage:
		return exitUsage
	}
	return exitFailed
}

// failure is the result of a run that ended before it had one.
func failure(err error) spec.Result {
	return spec.Result{Status: spec.StatusOf(err), Tables: []spec.TableResult{}, Error: secret.Scrub(err.Error())}
}
