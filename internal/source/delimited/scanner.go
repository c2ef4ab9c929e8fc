// Package delimited reads CSV and TSV. It agrees with COPY, except that it finds the header and the delimiter,
// skips empty rows, and takes a quote inside an unquoted field as text.
package delimited

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Scanner reads delimited text.
type Scanner struct {
	dialect
	feed       *raw.Feed
	fields     []string
	line       int64 // of the next record
	titleWidth int
	// isCopy marks Postgres's own output, in which a row of NULLs is a row and every value is typed.
	isCopy bool
}

// Open reads up to the end of the header. wanted are names that it may have.
func Open(text io.Reader, reading spec.Reading, wanted []string) (*Scanner, error) {
	scanner := &Scanner{feed: raw.NewFeed(text), line: 1}
	return scanner, scanner.readHeader(reading, wanted)
}

// OpenCopy reads the output of COPY ... (FORMAT csv, HEADER).
func OpenCopy(text io.Reader) (*Scanner, error) {
	scanner, err := Open(text, spec.Reading{Delimiter: ","}, nil)
	scanner.isCopy = true
	return scanner, err
}

// Fields returns the header's names.
func (s *Scanner) Fields() []string { return s.fields }

// TitleWidth is the most cells that a line above the header may have filled.
func (s *Scanner) TitleWidth() int { return s.titleWidth }

// Delimiter returns the one in use, as the option spells it.
func (s *Scanner) Delimiter() string {
	if s.delimiter == '\t' {
		return "tab"
	}
	return string(s.delimiter)
}

// Scan implements raw.Scanner.
func (s *Scanner) Scan(chunk *raw.Chunk) error {
	chunk.PointIsDecimal = s.delimiter == ','
	err := s.feed.Fill(chunk.Batch, s.newline, s.newline, func(last bool) (int, error) { return s.split(chunk.Batch, last) })
	if errors.Is(err, raw.ErrTooLong) {
		return raw.Faultf(s.line, "%v; is a quote left open?", err)
	}
	if s.isCopy {
		for range chunk.Spans {
			chunk.Typed = append(chunk.Typed, true)
		}
	}
	return err
}

// split consumes the whole records in the batch's Data.
func (s *Scanner) split(batch *pgtext.Batch, last bool) (used int, err error) {
	text := batch.Data
	for {
		if !s.spaced {
			used = s.splitPlain(batch, text, used)
		}
		if used == len(text) {
			return used, nil
		}
		first := len(batch.Spans)
		next, err := s.record(batch, text, used)
		if errors.Is(err, errOpenQuote) && !last {
			batch.Spans = batch.Spans[:first]
			return used, nil
		}
		if err != nil {
			return used, s.explain(err, s.line, text[used:next])
		}
		s.accept(batch, first, text[used:next])
		s.line += int64(bytes.Count(text[used:next], []byte{s.newline}))
		used = next
	}
}

// accept keeps, skips or sets aside the record whose spans start at first.
func (s *Scanner) accept(batch *pgtext.Batch, first int, record []byte) {
	spans := batch.Spans[first:]
	fits := len(spans) == batch.Width
	switch {
	case fits && (s.isCopy || !allNull(spans)):
		batch.Lines = append(batch.Lines, s.line)
		return
	case !allNull(spans) && len(bytes.Trim(record, " \t\r\n\x1a")) > 0: // DOS ends a file with 0x1A
		reason := fmt.Sprintf("has %s, not %d: %s%s", human.Plural(int64(len(spans)), "field"), batch.Width,
			raw.Quote(bytes.TrimRight(record, "\r\n")), s.escapeHint(record))
		batch.Bad = append(batch.Bad, pgtext.BadLine{Line: s.line, Values: raw.Strings(batch, spans), Reason: reason})
	}
	batch.Spans = batch.Spans[:first]
}

func allNull(spans []pgtext.Span) bool {
	for _, span := range spans {
		if !span.IsNull() {
			return false
		}
	}
	return true
}
