package spec

import "time"

// OpTruncate marks a TRUNCATE in the log. The rows that it removed follow as deletes.
const OpTruncate Op = "truncate"

// DefaultLogLimit is how many changes a LogQuery returns.
const DefaultLogLimit = 50

// LogQuery picks changes from one table's log, newest first. A filter left at its zero value passes all.
type LogQuery struct {
	// Table is spelled as in SQL. It may have been dropped since.
	Table string
	// Key passes changes whose old or new row has all these values. Any columns will do; the table's whole key is indexed.
	Key []Constant
	Run int64
	// Since and Until pass changes made from Since on, and before Until.
	Since, Until time.Time
	// Column passes changes that gave this column a value or took one away.
	Column string
	// Op passes one kind of change.
	Op Op
	// Actor passes changes by this actor, role or login.
	Actor string

	// Limit defaults to DefaultLogLimit.
	Limit int
	// Before is the Cursor of the last change on the page before.
	Before string
}

// Change is one logged change, with values as Postgres prints them.
type Change struct {
	Table string `json:"table"`
	RowDiff
	// KeyValues has the columns of RowDiff.Key, fit for LogQuery.Key. It is empty where the table has no key.
	KeyValues []Constant `json:"-"`
	// Old and New are the whole rows. One is nil for an insert or a delete.
	Old map[string]*string `json:"old"`
	New map[string]*string `json:"new"`
	// Hidden names columns that changed, and whose values are excluded or erased.
	Hidden []string `json:"hidden,omitempty"`
	// Erased says that Forget took values out of it.
	Erased bool `json:"erased,omitempty"`

	At time.Time `json:"at"`
	// Role is the one that the session had set, else its Login.
	Role  string `json:"role"`
	Login string `json:"login"`
	// Actor is what the session claimed in difflog.actor.
	Actor *string `json:"actor"`
	Run   *int64  `json:"run"`
	// Changeset is the same for all changes of one statement.
	Changeset int64 `json:"changeset"`
	// Position is the same for all changes of one transaction, and nil until that is sealed.
	Position *int64 `json:"position"`
	Cursor   string `json:"-"`
}

// Forget erases values from a table's log.
type Forget struct {
	// Table is spelled as in SQL. It may have been dropped since.
	Table string
	// Key picks the rows that have, or ever had, all these values. With Columns it may be empty, for every row.
	Key []Constant
	// Columns are the ones to erase. The default is all, the key included.
	Columns []string
}

// Forgotten counts what a Forget erased, or would have.
type Forgotten struct {
	Table       string `json:"table"`
	Status      Status `json:"status"`
	Changes     int64  `json:"changes"`
	DeadLetters int64  `json:"dead_letters"`
	// Errors counts the messages of runs and consumers that quoted one of the values.
	Errors int64 `json:"errors"`
	// LiveRows counts rows that are still in the table. Their next change is logged like any other.
	LiveRows int64 `json:"live_rows"`
}
