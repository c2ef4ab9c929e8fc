package spec

import "time"

// Track starts or adjusts the logging of one table. An option left at its zero value stays as the table has it.
type Track struct {
	// Table is spelled as in SQL.
	Table string
	// Exclude lists columns whose values never reach the log. An empty list that is not nil excludes none.
	Exclude []string
	// Keep is how long changes stay in the log. A newly tracked table keeps them for ever.
	Keep time.Duration
	// Readers are the roles that may read the log, beside the owner of the difflog schema.
	Readers []string
}

// KeepForever is the Track.Keep that turns retention off.
const KeepForever time.Duration = -1

// LogStatus describes one table's log.
type LogStatus struct {
	ID    int32  `json:"-"`
	Table string `json:"table"`
	// Log is the view that shows the changes, as SQL spells it.
	Log   string `json:"log"`
	Bytes int64  `json:"bytes"`
	// Active is false once the table is untracked or dropped.
	Active bool `json:"active"`
	// Readable says that the current role may read the log.
	Readable bool `json:"readable"`
	// Keep is zero for ever.
	Keep    time.Duration `json:"-"`
	Exclude []string      `json:"exclude"`
	Readers []string      `json:"readers"`
	// Key names the columns by which a row's history is indexed.
	Key []string `json:"key"`
	// Problem says what tracking the table again would mend. It is empty where all is well.
	Problem string `json:"problem,omitempty"`
}
