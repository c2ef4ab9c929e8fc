package spec

import "time"

// Conflicts says what a revert does with rows that have changed since the run.
type Conflicts string

// The choices of Conflicts.
const (
	ConflictsRefuse    Conflicts = "refuse"
	ConflictsSkip      Conflicts = "skip"      // those rows stay as they are now
	ConflictsOverwrite Conflicts = "overwrite" // they become what they were before the run
)

// ConflictsChoices lists the choices of Conflicts.
var ConflictsChoices = []Conflicts{ConflictsRefuse, ConflictsSkip, ConflictsOverwrite}

// Revert undoes a run from the log.
type Revert struct {
	Run int64
	// Conflicts defaults to ConflictsRefuse.
	Conflicts Conflicts
	// Cascade allows deleting a row that the run inserted although a foreign key carries that into later rows.
	Cascade bool
	// LockTimeout is as in Load.
	LockTimeout time.Duration
}
