// Package filter drops, on the client, the lines that would not change their row. COPY FROM costs the server twice
// what sending rows does, and a join comes on top, so it is quicker to read the table than to send the file.
//
// Rows arrive in binary form and are kept as hashes in an Index. Lines are respelled into that same form and
// hashed too. A line is dropped only where its bytes equal a row's; every other line goes to the server, which has
// the last word.
package filter

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// Each value stands behind its length.
const (
	lengthSize = 4
	nullLength = ^uint32(0)
)

// Value says how to spell one of a line's values.
type Value struct {
	// At is its place in a batch's row.
	At int
	// Respell is nil for a value that is compared as text.
	Respell pgtext.Respell
}

// Speller turns lines into rows of binary COPY. It is safe for concurrent use.
type Speller struct {
	// values has the key's first.
	values []Value
	keys   int
	// seed is new in each run, so that no file can be built to collide with a table.
	seed uint64
}

// NewSpeller returns a Speller that puts the key's values before the rest.
func NewSpeller(key, rest []Value) *Speller {
	return &Speller{values: append(key[:len(key):len(key)], rest...), keys: len(key), seed: rand.Uint64()} //nolint:gosec // ChaCha8, seeded by the system
}

// Spelled is a batch in binary form.
type Spelled struct {
	rows  []byte
	lines []spelledLine
}

// Row returns the i-th line's values, each behind its length, or nil where one could not be spelled.
func (s *Spelled) Row(i int) []byte {
	if line := &s.lines[i]; line.hasRow {
		return s.rows[line.keyStart:line.rowEnd]
	}
	return nil
}

type spelledLine struct {
	row                      xxh3.Uint128
	key                      uint64
	keyStart, keyEnd, rowEnd uint32
	hasKey, hasRow           bool
	keyHasNull               bool
}

// Spell fills into with the batch's lines.
func (s *Speller) Spell(batch *pgtext.Batch, into *Spelled) {
	// Growing bit by bit would touch three times the memory, which is a tenth of a short run.
	out := slices.Grow(into.rows[:0], len(batch.Data)+(lengthSize-1)*len(s.values)*batch.Len())
	lines := slices.Grow(into.lines[:0], batch.Len())
	for i := range batch.Len() {
		spans := batch.Row(i)
		line := spelledLine{keyStart: uint32(len(out))}
		out, line.hasKey, line.keyHasNull = spell(out, batch.Data, spans, s.values[:s.keys])
		if line.hasKey {
			line.keyEnd = uint32(len(out))
			line.key = s.hashKey(out[line.keyStart:])
			out, line.hasRow, _ = spell(out, batch.Data, spans, s.values[s.keys:])
		}
		if line.hasRow {
			line.row, line.rowEnd = s.hashRow(out[line.keyStart:]), uint32(len(out))
		}
		lines = append(lines, line)
	}
	into.rows, into.lines = out, lines
}

func spell(out, data []byte, spans []pgtext.Span, values []Value) (_ []byte, ok, hasNull bool) {
	for _, value := range values {
		span := spans[value.At]
		out = binary.BigEndian.AppendUint32(out, nullLength)
		if span.IsNull() {
			hasNull = true
			continue
		}
		start := len(out)
		if value.Respell == nil {
			out = append(out, data[span.Start:span.End]...)
		} else if out, ok = value.Respell(out, data[span.Start:span.End]); !ok {
			return out, false, hasNull
		}
		binary.BigEndian.PutUint32(out[start-lengthSize:], uint32(len(out)-start))
	}
	return out, true, hasNull
}

func (s *Speller) hashKey(key []byte) uint64       { return xxh3.HashSeed(key, s.seed) }
func (s *Speller) hashRow(row []byte) xxh3.Uint128 { return xxh3.Hash128Seed(row, s.seed) }

// nextValue returns the size of the value at the start of row, with its length.
func nextValue(row []byte) (size int, isNull bool) {
	length := binary.BigEndian.Uint32(row)
	if length == nullLength {
		return lengthSize, true
	}
	return lengthSize + int(length), false
}

// What stands before and after the rows of a binary COPY.
const (
	CopyHeader  = "PGCOPY\n\xff\r\n\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00"
	CopyTrailer = "\xff\xff"
)

// AppendNumbered starts a row of binary COPY that has a line's number, or NULL for zero, and then more values.
func AppendNumbered(out []byte, line int64, more int) []byte {
	out = binary.BigEndian.AppendUint16(out, uint16(1+more))
	if line == 0 {
		return binary.BigEndian.AppendUint32(out, nullLength)
	}
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint32(out, 8), uint64(line))
}
