package spec

import "errors"

// Status is how a run ended.
type Status string

// The statuses.
const (
	Applied Status = "applied"
	Planned Status = "planned" // a dry run
	Skipped Status = "skipped" // there was nothing new to load
	Refused Status = "refused" // a guard stopped it; nothing changed
	Failed  Status = "failed"  // nothing changed
	Partial Status = "partial" // some chunks or files committed; run it again to resume
	Unknown Status = "unknown" // the connection was lost during COMMIT, and the server could not say whether it happened
)

// StatusOf returns the status of a run that ended with a non-nil error.
func StatusOf(err error) Status {
	if _, ok := errors.AsType[*PartialError](err); ok {
		return Partial
	}
	if errors.Is(err, ErrFateUnknown) {
		return Unknown
	}
	if _, ok := errors.AsType[*RefusedError](err); ok {
		return Refused
	}
	return Failed
}

// Result is the outcome of one run. Its JSON form is a contract: keys are only ever added.
type Result struct {
	// Run is the run's number in the ledger, or nil where the difflog schema is not installed.
	Run     *int64        `json:"run"`
	Status  Status        `json:"status"`
	Seconds float64       `json:"seconds"`
	Tables  []TableResult `json:"tables"`
	Error   string        `json:"error,omitempty"`
}

// TableResult counts what a run did, or would have done, to one table.
type TableResult struct {
	Table string `json:"table"`
	// Source names what was read, with no credentials, and Checksum identifies its bytes.
	Source   string `json:"source,omitempty"`
	Checksum string `json:"checksum,omitempty"`

	Read      int64 `json:"read"`
	Inserted  int64 `json:"inserted"`
	Updated   int64 `json:"updated"`
	Deleted   int64 `json:"deleted"`
	Unchanged int64 `json:"unchanged"`
	Unmatched int64 `json:"unmatched"`
	Rejected  int64 `json:"rejected"`
	// Duplicates counts lines that gave way to another with the same key.
	Duplicates int64 `json:"duplicates,omitempty"`
	// Columns counts updated rows by column.
	Columns map[string]int64 `json:"columns"`
	// Rounded counts, by column, values that had more decimals than the column keeps.
	Rounded map[string]int64 `json:"rounded,omitempty"`

	// Parent marks a table that only gained rows through a lookup.
	Parent bool `json:"parent,omitempty"`
	// Phases lists the columns that rules fill, in the order of their phases. Only a dry run has it.
	Phases [][]string `json:"phases,omitempty"`
	// Samples are a few of the changes. Only a dry run has them.
	Samples []RowDiff `json:"samples,omitempty"`
}

// Op is what happened to a row.
type Op string

// The operations.
const (
	OpInsert Op = "insert"
	OpUpdate Op = "update"
	OpDelete Op = "delete"
)

// RowDiff shows one row's change to a person.
type RowDiff struct {
	Op Op `json:"op"`
	// Key identifies the row, as in code=0100, kind=street.
	Key string `json:"key"`
	// Cells are the columns that changed; for an insert or a delete, all of them.
	Cells []CellDiff `json:"cells"`
}

// CellDiff is one column of a RowDiff. A nil value is NULL, or the side that an insert or a delete lacks.
type CellDiff struct {
	Column string  `json:"column"`
	Old    *string `json:"old"`
	New    *string `json:"new"`
}

// Total adds up the row counts of tables.
func Total(tables []TableResult) TableResult {
	var total TableResult
	for _, table := range tables {
		total.Read += table.Read
		total.Inserted += table.Inserted
		total.Updated += table.Updated
		total.Deleted += table.Deleted
		total.Unchanged += table.Unchanged
		total.Unmatched += table.Unmatched
		total.Rejected += table.Rejected
	}
	return total
}
