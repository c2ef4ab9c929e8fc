package main

// State is a database and files to start from. It is prepared once for each size.
type State struct {
	Name string
	// From is the state that Prepare starts on, and whose folder it shares. Without one both are empty.
	From *State
	// Rows is the default size. A state with From takes that one's.
	Rows    int
	Prepare Step
}

func (s *State) root() *State {
	if s.From == nil {
		return s
	}
	return s.From.root()
}

// Case is one comparison.
type Case struct {
	Name, About string
	State       *State
	// Rows fixes the size, whatever the state and -rows say.
	Rows int
	// Runs defaults to 3.
	Runs int

	Baselines []Side
	Ours      Side
	// Compare lists queries whose rows, in any order, must be the same after every run of every side.
	Compare []string
	// MaxMB, if set, gives the target for the peak memory of Ours at a size.
	MaxMB func(rows int) int

	// Measure replaces all of the above for a figure that is not one side's wall time over another's. It runs
	// once, on a copy of State, prints its own lines, and returns errMissed if it misses its target.
	Measure Step
}

// Side is one way to do a case's work.
type Side struct {
	Name string
	// Before is not timed.
	Before Step
	Run    Step
	// Target is how many times as fast as this baseline Ours must be. Zero only reports the ratio.
	Target float64
}

// Step does something to a database and a folder.
type Step func(*Env) error

// steps runs one step after another.
func steps(all ...Step) Step {
	return func(env *Env) error {
		for _, step := range all {
			if err := step(env); err != nil {
				return err
			}
		}
		return nil
	}
}

// pgdifflog runs the program.
func pgdifflog(args ...string) Step {
	return func(env *Env) error { return env.Pgdifflog(args...) }
}

// script runs a file of this folder, such as sync/setup.sql, in psql, with :rows set. Input, unless it is empty,
// names the file that is its standard input.
func script(name, input string) Step {
	return func(env *Env) error { return env.Psql(input, "--file", env.Source(name)) }
}

// statements runs SQL or backslash commands in one psql.
func statements(all ...string) Step {
	return func(env *Env) error {
		var args []string
		for _, statement := range all {
			args = append(args, "--command", statement)
		}
		return env.Psql("", args...)
	}
}

// job runs a job of a config in this folder. The config finds its files under ${BENCH_DIR}.
func job(config string, args ...string) Step {
	return func(env *Env) error {
		return env.Pgdifflog(append([]string{"run", "--config", env.Source(config)}, args...)...)
	}
}
