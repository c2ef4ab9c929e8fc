package spec

// Rule fills one column. It has exactly one of From, Value, SQL and Lookup; with none, it takes the field that
// has the column's name. A name in a rule means a source field, or a column that another rule fills.
type Rule struct {
	Column string

	// From names the field to copy.
	From string
	// Value is a constant, as Postgres would read it from text. For NULL, use SQL.
	Value *string
	// SQL is an expression.
	SQL    string
	Lookup *Lookup

	// Normalize cleans the text of From, in order.
	Normalize []Step
	// Write defaults to WriteAlways.
	Write Write

	// Place is where the rule was written, for messages. It may be zero.
	Place Place `json:"-"`
}

// Write says when a rule's value is written.
type Write string

// The choices of Write.
const (
	WriteAlways   Write = "always"
	WriteOnInsert Write = "on_insert" // only to new rows
	WriteOnChange Write = "on_change" // to new rows and rows that change for another reason; never compared
)

// Writes lists the choices of Write.
var Writes = []Write{WriteAlways, WriteOnInsert, WriteOnChange}

// Lookup takes a column's value from the matching row of a parent table.
type Lookup struct {
	Table string
	// Match gives, for each of the parent's columns, the value that it must equal. Several matches are an error.
	Match []Rule
	// Where is an SQL condition that narrows the parent's rows.
	Where string
	// Take is the parent's column. The default is the one that the foreign key points to.
	Take string
	// Missing defaults to MissingError.
	Missing Missing
	// With fills a created parent's other columns. Existing parents are left alone.
	With []Rule
}

// Missing says what a lookup does when no parent matches.
type Missing string

// The choices of Missing.
const (
	MissingError   Missing = "error"
	MissingCreate  Missing = "create"
	MissingSetNull Missing = "set_null"
	MissingKeep    Missing = "keep"   // the row keeps its value
	MissingReject  Missing = "reject" // the line goes to the rejects file
)

// Missings lists the choices of Missing.
var Missings = []Missing{MissingError, MissingCreate, MissingSetNull, MissingKeep, MissingReject}

// Step is one normalization of a text.
type Step struct {
	// Name is trim, squeeze, lower, upper, nfc, unaccent, digits, null_if_empty, regex, replace or words.
	Name string
	// Pattern and Replacement belong to regex.
	Pattern, Replacement string
	// Table belongs to replace: a two-column table of whole words and what replaces them.
	Table string
}
