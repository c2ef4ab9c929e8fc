package spec

import (
	"io"
	"time"
)

// Mode says which of delete, update and insert a load may do.
type Mode string

// The modes. A load with no mode mirrors where that deletes no row and blanks no value, and is refused otherwise.
const (
	Mirror Mode = "mirror" // deletes, updates and inserts
	Upsert Mode = "upsert" // never deletes
	Update Mode = "update" // only updates; lines with no row count as unmatched
	Insert Mode = "insert" // only inserts; skips lines whose key exists
)

// Modes lists the modes that a user can name.
var Modes = []Mode{Mirror, Upsert, Update, Insert}

// OnDuplicate says what to do with lines that have one key and different values.
type OnDuplicate string

// The choices of OnDuplicate.
const (
	DuplicateError OnDuplicate = "error"
	DuplicateFirst OnDuplicate = "first"
	DuplicateLast  OnDuplicate = "last"
)

// OnDuplicates lists the choices of OnDuplicate.
var OnDuplicates = []OnDuplicate{DuplicateError, DuplicateFirst, DuplicateLast}

// Compare says where unchanged lines are found. It changes the speed of a load and never its result.
type Compare string

// The choices of Compare.
const (
	CompareAuto   Compare = "auto"   // drop unchanged lines on the client where that is safe
	CompareServer Compare = "server" // send every line to the server
)

// Compares lists the choices of Compare.
var Compares = []Compare{CompareAuto, CompareServer}

// DefaultLockTimeout is how long one attempt waits for a lock.
const DefaultLockTimeout = 5 * time.Second

// Load brings one source into one table.
type Load struct {
	// Table is spelled as in SQL: address, billing.invoice, "Post Codes".
	Table string
	Mode  Mode
	From  From
	Reading

	// Key names the columns that match a line to a row. The default is the primary key where the source supplies
	// it, else the one unique key that it supplies.
	Key []string
	// Where is an SQL condition. Only rows that pass it belong to this load, and a line outside it is an error.
	Where string
	// Columns fills columns by rule. A field that matches a column by name needs none.
	Columns []Rule
	// Ignore lists fields to skip; "*" skips all that have no column. Otherwise an unknown field is an error,
	// as it is usually a renamed column.
	Ignore []string

	// MaxDelete refuses a mirror that would delete more. The default, 10% or ten rows, stops a cut-off file.
	MaxDelete Limit
	// MaxUpdate refuses a load that would update more. The default is no limit.
	MaxUpdate Limit
	// Cascade allows deletes that a foreign key carries into other rows.
	Cascade bool
	// OnAbsent marks the rows that a mirror would delete. The default deletes them.
	OnAbsent *Marking
	// OnDuplicate defaults to DuplicateError. Identical lines always count once.
	OnDuplicate OnDuplicate

	// Rejects is a file for bad lines, so that the rest can load. By default the first bad line fails the run.
	Rejects string
	// MaxRejects refuses a load with more bad lines. The default is 1% or ten lines.
	MaxRejects Limit

	// CommitEvery commits in chunks of this many rows and resumes after a crash. The default is one transaction.
	CommitEvery int
	// LockTimeout is how long to wait for a lock before giving way and trying again. See DefaultLockTimeout.
	LockTimeout time.Duration
	// Compare defaults to CompareAuto.
	Compare Compare

	// Derived lists the table's columns that consumers fill. A source that has one of them is refused.
	Derived []DerivedColumn `json:"-"`

	// Place is where the load was written, for messages. It may be zero.
	Place Place `json:"-"`
}

// Mirrors reports whether the source is the whole of the load's rows, as it is where no mode is named.
func (l Load) Mirrors() bool { return l.Mode == Mirror || l.Mode == "" }

// DerivedColumn is a column, and the consumer whose rule fills it.
type DerivedColumn struct{ Column, Consumer string }

// Marking is the soft delete of a mirror.
type Marking struct {
	Set     []Constant // written to rows that the source lacks
	Restore []Constant // written to marked rows that return
}

// Constant is a column's value as Postgres would read it from text. A nil Value is NULL.
type Constant struct {
	Column string
	Value  *string
}

// Files says how the files that a glob matches are loaded.
type Files string

// The choices of Files.
const (
	FilesLatest   Files = "latest"   // the last by name
	FilesTogether Files = "together" // parts of one image
	FilesEach     Files = "each"     // a run apiece, in name order, once for each name and content
)

// FilesChoices lists the choices of Files.
var FilesChoices = []Files{FilesLatest, FilesTogether, FilesEach}

// From is where a load's lines come from. The zero value means the table's own rows, for enrichment.
type From struct {
	// Path is a file, a glob or an http(s) URL. With Reader it only names the stream and gives its format.
	Path string
	// Reader supplies the bytes in place of Path.
	Reader io.Reader
	// Files is required with a glob.
	Files Files
	// Headers go with the request for a URL, and never to another host.
	Headers map[string]string

	// Query is SQL whose rows are the lines.
	Query string
	// DB is the database that runs Query. The default is the load's own.
	DB string
}

// IsOwnRows reports whether the load has no source but its table.
func (f From) IsOwnRows() bool { return f.Path == "" && f.Reader == nil && f.Query == "" }
