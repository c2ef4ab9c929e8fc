package spec

// Migration says what the database should have installed.
type Migration struct {
	// Track is the whole truth about these tables' Keep and Readers: left out, they are for ever and none. Exclude
	// stays as it is unless it is given, so that no slip logs a secret. Other tracked tables stay tracked.
	Track []Track
	// Consumers, unless it is nil, lists all that there should be.
	Consumers []Consumer
	// Prune allows dropping consumers that are no longer listed, with their positions and dead letters.
	Prune bool

	// Down removes everything instead. Where there are logs it needs DropLogs.
	Down, DropLogs bool
}

// Migrated lists what a Migration did, or would have done.
type Migrated struct {
	Status Status   `json:"status"`
	Steps  []string `json:"steps"`
	// Missing lists the statements that must give the role its rights first.
	Missing []string `json:"missing,omitempty"`
	Error   string   `json:"error,omitempty"`
}
