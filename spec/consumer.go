package spec

import "time"

// Consumer reads one table's log and hands its changes to a handler: SQL, Webhook or Derive.
type Consumer struct {
	Name string
	// Table is spelled as in SQL. Installing the consumer tracks it.
	Table string
	// RenamedFrom is an installed consumer whose position and dead letters this one takes over.
	RenamedFrom string

	// WhenChanged drops updates that touch none of these columns. Inserts and deletes always pass.
	WhenChanged []string
	// EveryChange delivers each change. The default is one net change for each key in a batch, which is less work
	// and all that a handler needs to keep something in step.
	EveryChange bool
	// BatchSize is about how many changes a handler gets at once. The default suits the kind of handler.
	BatchSize int

	// SQL is one or more statements that read the view named changes.
	SQL     string
	Webhook *Webhook
	Derive  *Derive

	// Place is where the consumer was written, for messages. It may be zero.
	Place Place
}

// DefaultWebhookTimeout is how long one request to a webhook may take.
const DefaultWebhookTimeout = 30 * time.Second

// Webhook posts batches of changes as JSON, at least once.
type Webhook struct {
	URL string
	// Secret signs each request as Standard Webhooks specifies. After the prefix whsec_ it is read as base64.
	Secret string
	// Headers go with each request.
	Headers map[string]string
	// Timeout defaults to DefaultWebhookTimeout.
	Timeout time.Duration
}

// Derive keeps columns in step with the rows that they are computed from.
type Derive struct {
	// Into is a table with one row for each row of the consumer's table. The default is the changed row itself.
	Into string
	// Key names the columns of Into that identify a row. The default is its primary key where the rules fill it,
	// else the one unique key that they fill.
	Key []string
	// Columns are the rules. Their fields are the columns of the consumer's table.
	Columns []Rule
	// Orphans says what a backfill does about rows of Into that follow from no row, and that no logged change
	// accounts for. By default they stop the consumer, as they may be someone's data.
	Orphans Orphans
}

// Orphans is what becomes of a derived table's rows that follow from no row.
type Orphans string

// The choices of Orphans.
const (
	OrphansStop   Orphans = "stop"
	OrphansDelete Orphans = "delete"
	OrphansKeep   Orphans = "keep"
)

// OrphansChoices lists every Orphans.
var OrphansChoices = []Orphans{OrphansStop, OrphansDelete, OrphansKeep}

// Notify is where to report a failed, refused or overdue job and a stopped consumer.
type Notify struct {
	URL string
}
