package spec

import "time"

// Track starts or adjusts the logging of one table.
type Track struct {
	// Table is spelled as in SQL.
	Table string
	// Exclude lists columns whose values never reach the log.
	Exclude []string
	// Keep is how long changes stay in the log. The default is for ever.
	Keep time.Duration
	// Readers are roles that may read the log.
	Readers []string
}
