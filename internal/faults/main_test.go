//go:build linux

package faults_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgdifflog/pgdifflog/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(suite{m}, map[string]func(){"pgdifflog": func() { os.Exit(cli.Main()) }})
}

type suite struct{ *testing.M }

func (s suite) Run() int {
	_ = flag.Set("test.parallel", "10") // many trials only wait for a time-out; the command line still overrides this
	defer closeShared()
	return s.M.Run()
}

// strike tries a fault on each command, or on those that pass the filters.
func strike(t *testing.T, fault func(*trial), filters ...func(command) bool) {
	t.Parallel()
	for _, c := range commands {
		if slices.ContainsFunc(filters, func(passes func(command) bool) bool { return !passes(c) }) {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			fault(newTrial(t, shared(t), c, ""))
		})
	}
}
