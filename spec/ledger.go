package spec

import "time"

// Running is the status of a run in the ledger that has not ended.
const Running Status = "running"

// RunKind says what started a run.
type RunKind string

// The kinds of run.
const (
	SyncRun   RunKind = "sync"
	JobRun    RunKind = "job"
	RevertRun RunKind = "revert"
)

// Run is the ledger's record of one sync, job or revert.
type Run struct {
	ID   int64   `json:"run"`
	Kind RunKind `json:"kind"`
	Job  string  `json:"job,omitempty"`
	// ScheduledFor is nil for a run on request. Attempt counts the retries of that time.
	ScheduledFor *time.Time `json:"scheduled_for,omitempty"`
	Attempt      int        `json:"attempt,omitempty"`

	Status     Status        `json:"status"`
	Role       string        `json:"role"`
	StartedAt  time.Time     `json:"started_at"`
	FinishedAt *time.Time    `json:"finished_at"`
	Seconds    float64       `json:"seconds"`
	Tables     []TableResult `json:"tables"`
	Error      string        `json:"error,omitempty"`
	// Guard names the option that refused the run.
	Guard string `json:"guard,omitempty"`
	// Interrupted says that the run's process died.
	Interrupted bool `json:"interrupted,omitempty"`

	// Reverts is the run that this one undid, and RevertedBy the one that undid this, unless that was undone in turn.
	Reverts    *int64 `json:"reverts,omitempty"`
	RevertedBy *int64 `json:"reverted_by,omitempty"`
	// Unlogged lists untracked tables that the run wrote, itself or through a foreign key.
	Unlogged []string `json:"unlogged,omitempty"`
	// Expired says that retention has removed some of the run's changes.
	Expired bool `json:"expired,omitempty"`
}

// InspectedRun is a run with what the log can do about it.
type InspectedRun struct {
	Run
	// Revertible says that the log can undo the run, unless its rows have changed since. Obstacle says why not.
	Revertible bool   `json:"revertible"`
	Obstacle   string `json:"obstacle,omitempty"`
}

// DefaultRunLimit is how many runs a RunFilter passes.
const DefaultRunLimit = 20

// RunFilter picks runs from the ledger. A field left at its zero value passes all.
type RunFilter struct {
	Job string
	// Before passes runs with a lower number.
	Before int64
	// Limit defaults to DefaultRunLimit.
	Limit int
}
