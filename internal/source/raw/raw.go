// Package raw is what the readers of all formats share. A format's Scanner only splits a file into values; what
// they mean to a column is decided later, in one place.
package raw

import (
	"bytes"
	"io"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// The limits on any source.
const (
	MaxRecordBytes = 256 << 20
	MaxFields      = 1600 // a Postgres table has no more columns
)

// Scanner reads one file.
type Scanner interface {
	// Fields has "" for a field that the header leaves unnamed. It is empty for a file with nothing in it.
	Fields() []string
	// Scan adds some lines, perhaps none, to an empty chunk. It returns io.EOF, and no lines, at the end.
	Scan(*Chunk) error
}

// Chunk is a run of lines with a value for every field. Its Bad lines are those of the wrong shape.
type Chunk struct {
	*pgtext.Batch
	// Wanted has the type that each field is read for, or nil where a scanner need not supply its values.
	Wanted []*pgtext.Type
	// Typed says, for each span, that the file held a number, date or the like and not text that someone spelled.
	// It is empty in a format that has only text.
	Typed []bool
	// PointIsDecimal says that 1.234 is no thousand here, as in comma-separated text and JSON.
	PointIsDecimal bool
	// Unfit has the reason for each span that no column may take.
	Unfit map[pgtext.Span]string
}

// Clear empties the chunk for lines of this width.
func (c *Chunk) Clear(width int) {
	c.Reset(width)
	c.Typed, c.PointIsDecimal, c.Unfit = c.Typed[:0], false, nil
}

// AddUnfit appends to Data a value that makes its line bad if it is picked.
func (c *Chunk) AddUnfit(value []byte, reason string) {
	if c.Unfit == nil {
		c.Unfit = map[pgtext.Span]string{}
	}
	c.Unfit[c.Add(value)] = reason
}

// AddRow makes room for one line's values. The caller sets all of them.
func (c *Chunk) AddRow() (spans []pgtext.Span, typed []bool) {
	first, end := len(c.Spans), len(c.Spans)+c.Width
	if end > cap(c.Spans) || end > cap(c.Typed) {
		c.Spans, c.Typed = slices.Grow(c.Spans, end), slices.Grow(c.Typed, end)
	}
	c.Spans, c.Typed = c.Spans[:end], c.Typed[:end]
	return c.Spans[first:], c.Typed[first:]
}

// DropRows takes out some good lines, given by their places in order.
func (c *Chunk) DropRows(rows []int) {
	c.Drop(rows)
	c.Typed = pgtext.DropRows(c.Typed, c.Width, rows)
}

// IsFull reports whether a scanner that builds its chunk line by line should stop.
func (c *Chunk) IsFull() bool {
	return len(c.Data) >= pgtext.BatchBytes || len(c.Spans) >= pgtext.BatchBytes/4 || len(c.Bad) >= 1000
}

// SpanOf returns the span of Data[start:end].
func SpanOf(start, end int) pgtext.Span { return pgtext.Span{Start: uint32(start), End: uint32(end)} }

// Strings copies values out of a batch, with nil for NULL.
func Strings(batch *pgtext.Batch, spans []pgtext.Span) []*string {
	values := make([]*string, len(spans))
	for i, span := range spans {
		if !span.IsNull() {
			values[i] = new(string(batch.Value(span)))
		}
	}
	return values
}

// Cells copies the values of a line that may be a header.
func Cells(batch *pgtext.Batch, spans []pgtext.Span) []string {
	cells := make([]string, len(spans))
	for i, span := range spans {
		if !span.IsNull() {
			cells[i] = string(bytes.TrimSpace(batch.Value(span)))
		}
	}
	return cells
}

// HasText reports whether a value is neither NULL nor empty.
func HasText(span pgtext.Span) bool { return !span.IsNull() && span.End > span.Start }

// File is a file that can be read in any order.
type File interface {
	io.ReaderAt
	Size() int64
}

// IsJSON reports whether a wanted type is json or jsonb.
func IsJSON(t *pgtext.Type) bool {
	return t != nil && (t.OID == pgtype.JSONOID || t.OID == pgtype.JSONBOID)
}
