package main

import (
	"path/filepath"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"
)

// State is a database and files to start from. It is prepared once for each size.
type State struct {
	Name string
	// From is the state that Prepare starts on, and whose folder it shares. Without one both are empty.
	From *State
	// Rows is the usual size. A state with From takes that one's.
	Rows    int
	Prepare Step
	// TimeZone, if set, is that of the database and of its copies.
	TimeZone string
}

func (s *State) root() *State {
	if s.From == nil {
		return s
	}
	return s.From.root()
}

// then derives a state from s.
func (s *State) then(name string, prepare ...Step) *State {
	return &State{Name: s.Name + "-" + name, From: s, Prepare: steps(prepare...)}
}

// Case is one comparison.
type Case struct {
	Name, About string
	State       *State
	// Rows, if set, is the case's only size.
	Rows int
	// Runs defaults to 3.
	Runs int
	// ReadOnly lets all runs share one copy of the state.
	ReadOnly bool

	Baselines []Baseline
	Ours      Work
	// Before and Check run, untimed, around each run of Ours.
	Before, Check Step
	// Compare lists queries whose rows, in any order, must be the same after every run of every side.
	Compare []string
	// MaxMB, if set, gives the target for the peak memory of Ours at a size.
	MaxMB func(rows int) int
	// Within, if set, is the target for its time.
	Within time.Duration

	// Measure replaces the sides for a figure that is not one wall time over another. It runs once, on a copy of
	// State, and prints its own lines.
	Measure Step
}

// Baseline is another way to do a case's work.
type Baseline struct {
	Name string
	// Before is not timed.
	Before, Run Step
	// Target is how many times as fast as this Ours must be. Zero only reports the ratio.
	Target float64
}

// Step does something to a database and a folder.
type Step func(*Env) error

// steps runs one step after another, and passes over any that is nil.
func steps(all ...Step) Step {
	return func(env *Env) error {
		for _, step := range all {
			if step == nil {
				continue
			}
			if err := step(env); err != nil {
				return err
			}
		}
		return nil
	}
}

// together runs steps side by side.
func together(all ...Step) Step {
	return func(env *Env) error {
		var group errgroup.Group
		for _, step := range all {
			group.Go(func() error { return step(env) })
		}
		return group.Wait()
	}
}

// source returns the path of a file in this folder, such as sync/expert.sql.
func source(name string) string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), name)
}

// pgdifflog runs the program.
func pgdifflog(args ...string) Step { return Work{Args: args}.command }

// migrate installs what a config in this folder declares.
func migrate(config string) Step { return pgdifflog("migrate", "--config", source(config)) }

// script runs a file of this folder in psql, with :rows set. Input, unless it is empty, names the file that is its
// standard input.
func script(name, input string) Step {
	return func(env *Env) error { return env.Psql(input, "--file", source(name)) }
}

// statements runs SQL or backslash commands in one psql.
func statements(all ...string) Step {
	var args []string
	for _, statement := range all {
		args = append(args, "--command", statement)
	}
	return func(env *Env) error { return env.Psql("", args...) }
}

// hasAllRows checks that a FROM clause gives as many rows as the state has.
func hasAllRows(from string) Step {
	return func(env *Env) error { return env.WantCount(from, env.Rows) }
}
