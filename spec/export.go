package spec

import "io"

// Export writes a table or a query to a file, from one snapshot.
type Export struct {
	// Table is spelled as in SQL. Give it or Query.
	Table string
	// Query is one SELECT.
	Query string
	// Where is an SQL condition on the columns of Table or Query.
	Where string
	// Columns picks and orders the columns. The default is all of them.
	Columns []string
	// SplitBy, as COLUMN or TABLE.COLUMN, divides a query or a view among the workers by ranges of one of its
	// columns. The rows then come in no order. A table needs none.
	SplitBy string

	// Path is the file to write. With {part} in its name, each worker writes a file of its own.
	Path string
	// Writer takes the bytes in place of a file. Path then only gives the format.
	Writer io.Writer
	// Format is csv, tsv, jsonl, parquet or xlsx. By default the extension of Path chooses, and none means csv.
	// A further .gz or .zst compresses the first three.
	Format string
	// Force replaces files that exist.
	Force bool
}

// ExportResult is the outcome of an export. Its JSON form is a contract: keys are only ever added.
type ExportResult struct {
	Status  Status  `json:"status"`
	Seconds float64 `json:"seconds"`
	// Rows is the planner's estimate in a dry run.
	Rows int64 `json:"rows"`
	// Workers is how many connections read the rows.
	Workers int            `json:"workers"`
	Files   []ExportedFile `json:"files"`
}

// ExportedFile is one file of an export.
type ExportedFile struct {
	Path  string `json:"path"`
	Rows  int64  `json:"rows"`
	Bytes int64  `json:"bytes"`
}
