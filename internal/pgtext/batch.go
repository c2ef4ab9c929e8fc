// Package pgtext carries lines between a source and Postgres: in batches, as COPY text, and respelled in
// the binary form that Postgres itself sends.
package pgtext

// BatchBytes is the size at which a source ends a batch: small enough to stay in a processor's cache.
const BatchBytes = 256 << 10

// Span locates one value in a batch's Data. Spans may lie in any order, so a reader can point into the bytes
// that it read, and a later stage can replace one value by appending to Data.
type Span struct{ Start, End uint32 }

const noValue = ^uint32(0)

var (
	// Null is the span of a NULL.
	Null = Span{Start: noValue}
	// Lacking is the span of a JSON member that its line does not have. It is NULL too.
	Lacking = Span{Start: noValue, End: 1}
)

// IsNull reports whether the span is Null or Lacking.
func (s Span) IsNull() bool { return s.Start == noValue }

// Batch is a run of lines that have Width values each, as UTF-8 text.
type Batch struct {
	Width int
	Data  []byte
	// Spans has Width entries for each line.
	Spans []Span
	// Lines has each line's number. Numbers only grow through a source.
	Lines []int64
	// Bad holds the lines of this stretch that cannot be loaded, in order. They are not in Spans or Lines.
	Bad []BadLine
}

// BadLine is a line that a source could delimit but not accept.
type BadLine struct {
	Line int64
	// Values has nil for NULL. A line of the right shape has Width of them, each but the faulty ones as a good
	// line would have it; any other has its fields as they stood.
	Values []*string
	// Faulty indexes the values at fault. It is empty for a line of the wrong shape.
	Faulty []int
	// Reason is about the first fault, and quotes the value.
	Reason string
}

// Reset empties the batch and keeps its memory.
func (b *Batch) Reset(width int) {
	*b = Batch{Width: width, Data: b.Data[:0], Spans: b.Spans[:0], Lines: b.Lines[:0]}
}

// Len is the number of good lines.
func (b *Batch) Len() int { return len(b.Lines) }

// Row returns the spans of the i-th good line. Writing to them changes the batch.
func (b *Batch) Row(i int) []Span { return b.Spans[i*b.Width : (i+1)*b.Width] }

// Value returns the bytes of a span that is not NULL.
func (b *Batch) Value(s Span) []byte { return b.Data[s.Start:s.End] }

// Add copies a value into Data and returns its span.
func (b *Batch) Add(value []byte) Span {
	start := len(b.Data)
	b.Data = append(b.Data, value...)
	return b.Since(start)
}

// Since returns the span of what was appended to Data since it had this length.
func (b *Batch) Since(start int) Span { return Span{Start: uint32(start), End: uint32(len(b.Data))} }

// Drop takes out some good lines, given by their places in order.
func (b *Batch) Drop(rows []int) {
	b.Lines, b.Spans = DropRows(b.Lines, 1, rows), DropRows(b.Spans, b.Width, rows)
}

// DropRows takes some rows, given by their places in order, out of cells that are width to a row.
func DropRows[Cell any](cells []Cell, width int, rows []int) []Cell {
	if len(rows) == 0 || len(cells) == 0 {
		return cells
	}
	kept := cells[:rows[0]*width]
	for i, row := range rows {
		end := len(cells)
		if i+1 < len(rows) {
			end = rows[i+1] * width
		}
		kept = append(kept, cells[(row+1)*width:end]...)
	}
	return kept
}
