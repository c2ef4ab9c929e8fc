package spec

import "time"

// RunOptions adjust one run of a job.
type RunOptions struct {
	Options
	// From replaces the source of a job that has one load. It is a path, a glob or a URL.
	From string
	// Set gives the value of each @NAME in the job's SQL. Values are quoted, never pasted in.
	Set map[string]string
	// Accept is the number of a refused run. It lifts the guard that refused it, for the same bytes only.
	Accept int64
	// Again loads a file that files: each has had or would call late, or bytes whose run was reverted.
	Again bool

	// ScheduledFor is the scheduled time that the run stands for, and Attempt which try at it this is. The ledger
	// takes each pair once. A scheduled run leaves files that are still being written, and skips reverted bytes.
	ScheduledFor time.Time
	Attempt      int
}
