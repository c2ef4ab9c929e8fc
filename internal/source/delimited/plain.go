package delimited

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// splitPlain is the fast path. It consumes lines from text[from:] up to the first that needs care: one of the
// wrong width, an empty one, or one with an escape or a newline in quotes. It visits only delimiters, quotes and
// newlines, which it finds 64 bytes at a time.
func (s *Scanner) splitPlain(batch *pgtext.Batch, text []byte, from int) (used int) {
	delimiter, quote, width := s.delimiter, s.quote, batch.Width
	row := nextRow(batch)
	used = from
	field, start := 0, from
	quotes := 0 // 1 inside a quoted field, 2 once it has closed
	for base := from; base < len(text); base += raw.Slack {
		marks := s.marks((*[raw.Slack]byte)(text[base : base+raw.Slack]))
		if left := len(text) - base; left < raw.Slack {
			marks &= 1<<left - 1
		}
		for ; marks != 0; marks &= marks - 1 {
			at := base + bits.TrailingZeros64(marks)
			char, end := text[at], at
			if char != delimiter {
				if char != s.newline {
					if quotes == 2 || quotes == 0 && at != start || s.escape != quote {
						return used
					}
					quotes++
					continue
				}
				for end > start && text[end-1] == '\r' {
					end--
				}
				if quotes == 1 || field != width-1 || end-used == field {
					return used
				}
			}
			span := raw.SpanOf(start, end)
			if quotes != 0 {
				if quotes == 1 {
					continue
				}
				if text[end-1] != quote {
					return used
				}
				span, quotes = raw.SpanOf(start+1, end-1), 0
			} else if end == start {
				span = pgtext.Null
			}
			if field >= len(row) {
				return used
			}
			row[field] = span
			field, start = field+1, at+1
			if char != delimiter {
				batch.Spans = batch.Spans[:len(batch.Spans)+width]
				batch.Lines = append(batch.Lines, s.line)
				s.line++
				row, field, used = nextRow(batch), 0, start
			}
		}
	}
	return used
}

// nextRow returns the room for one more line's spans.
func nextRow(batch *pgtext.Batch) []pgtext.Span {
	count := len(batch.Spans)
	if cap(batch.Spans)-count < batch.Width {
		batch.Spans = slices.Grow(batch.Spans, count+batch.Width)
	}
	return batch.Spans[count : count+batch.Width]
}

// marks has a bit for each delimiter, quote and newline in a block. All three are ASCII.
func (d *dialect) marks(block *[raw.Slack]byte) (marks uint64) {
	const (
		ones   = 0x0101010101010101
		low    = 0x7F * ones
		gather = 0x0002040810204081 // moves the top bit of each byte into the top byte
	)
	delimiters, quotes, newlines := uint64(d.delimiter)*ones, uint64(d.quote)*ones, uint64(d.newline)*ones
	for at := 0; at < raw.Slack; at += 8 {
		word := binary.LittleEndian.Uint64(block[at:])
		ascii := word & low
		// Adding 0x7F carries into a byte's top bit unless the byte is zero, which after XOR means equal.
		other := ((ascii ^ delimiters) + low) & ((ascii ^ quotes) + low) & ((ascii ^ newlines) + low)
		marks = marks>>8 | (^(other|word|low)*gather)&(0xFF<<56)
	}
	return marks
}
