// Package jsonl reads JSON Lines and a JSON array of objects. Numbers keep their digits, and nested values
// their text.
package jsonl

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// ErrNewMember comes from Scan for a member that Fields lacks.
var ErrNewMember = errors.New("a line has a member that the first lines lacked")

// Scanner reads JSON objects.
type Scanner struct {
	parser
	feed    *raw.Feed
	isArray bool
	progress

	fields []string
	places map[string]int
	// learning makes a new member a new field, and keeps no values.
	learning bool
	// steps predict the members of an object from the last one.
	steps []step
	// unchecked is the start of the current object, until checkObject has seen it.
	unchecked int
}

// progress is how far the text has been consumed.
type progress struct {
	line int64
	// lastLine is the number that the last object got. Objects that share a line count on from it.
	lastLine int64
	// expected are the bytes that may come next in an array.
	expected string
}

// Open learns the fields from the first lines, beyond those that are known.
func Open(text io.Reader, known []string) (*Scanner, error) {
	s := &Scanner{feed: raw.NewFeed(text), fields: slices.Clone(known), places: map[string]int{}}
	s.progress = progress{line: 1, expected: "["}
	for place, name := range known {
		s.places[name] = place
	}
	start, _, err := s.feed.Peek()
	if err != nil {
		return nil, err
	}
	s.isArray = bytes.HasPrefix(bytes.TrimSpace(start), []byte("["))
	s.multiline = s.isArray
	return s, s.learnStart()
}

// Fields returns the members' names.
func (s *Scanner) Fields() []string { return s.fields }

func (s *Scanner) learnStart() error {
	s.learning = true
	defer func() { s.learning = false }()
	chunk := raw.Chunk{Batch: new(pgtext.Batch)}
	for {
		before := s.progress
		used, err := s.fill(&chunk)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case len(s.fields) > 0:
			s.feed.Unread(chunk.Data[:used])
			s.progress = before
			return nil
		case len(chunk.Bad) > 0:
			return raw.Faultf(chunk.Bad[0].Line, "%s", chunk.Bad[0].Reason)
		}
	}
}

// LearnAll reads to the end, and adds every member to Fields.
func (s *Scanner) LearnAll() error {
	s.learning = true
	chunk := raw.Chunk{Batch: new(pgtext.Batch)}
	for {
		chunk.Reset(0)
		if _, err := s.fill(&chunk); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// Scan implements raw.Scanner.
func (s *Scanner) Scan(chunk *raw.Chunk) error {
	chunk.PointIsDecimal = true
	_, err := s.fill(chunk)
	return err
}

func (s *Scanner) fill(chunk *raw.Chunk) (used int, err error) {
	end, split := byte('\n'), s.splitLines
	if s.isArray {
		end, split = '}', s.splitArray
	}
	err = s.feed.Fill(chunk.Batch, end, '\n', func(last bool) (int, error) {
		s.text = chunk.Data
		used, err = split(chunk, last)
		return used, err
	})
	if errors.Is(err, raw.ErrTooLong) {
		return 0, raw.TooLong(s.line)
	}
	if errors.Is(err, io.EOF) && s.isArray && s.expected != "" {
		return 0, raw.Faultf(0, "is cut off: the array does not end")
	}
	return used, err
}

// mostSpans ends a chunk of short lines that have few of many members.
const mostSpans = pgtext.BatchBytes

func (s *Scanner) splitLines(chunk *raw.Chunk, _ bool) (used int, err error) {
	for ; used < len(s.text) && len(chunk.Spans) < mostSpans; s.line++ {
		at := s.skipSpace(used)
		if s.text[at] != '\n' {
			first := len(chunk.Spans)
			if at = s.object(chunk, at); s.fault == nil {
				if at = s.skipSpace(at); s.text[at] != '\n' {
					s.fault = errSyntax
				}
			}
			if s.fault == nil {
				chunk.Lines = append(chunk.Lines, s.line)
			} else if at, err = s.rejectLine(chunk, first, used, at); err != nil {
				return used, err
			}
		}
		used = at + 1
	}
	return used, nil
}

// rejectLine sets aside the line that starts at start and went wrong at stop. It returns where the line ends.
func (s *Scanner) rejectLine(chunk *raw.Chunk, first, start, stop int) (end int, err error) {
	end = start + bytes.IndexByte(s.text[start:], '\n')
	chunk.Spans, chunk.Typed = chunk.Spans[:first], chunk.Typed[:first]
	reason, err := s.takeFault(s.line, min(stop, end), end)
	text := string(bytes.TrimRight(s.text[start:end], "\r"))
	chunk.Bad = append(chunk.Bad, pgtext.BadLine{Line: s.line, Values: []*string{&text}, Reason: reason})
	return end, err
}

// takeFault returns the reason why a line is bad, or an error where the whole file must be refused.
func (s *Scanner) takeFault(line int64, stop, end int) (reason string, err error) {
	fault := s.fault
	s.fault = nil
	switch {
	case errors.Is(fault, ErrNewMember):
		return "", fault
	case errors.Is(fault, errTooWide):
		return "", raw.TooManyFields(line)
	case errors.Is(fault, errTooDeep):
		return "", raw.Faultf(line, "%v", fault)
	case !errors.Is(fault, errSyntax):
		return fault.Error(), nil
	case stop >= end:
		return "is not a whole JSON object", nil
	}
	return fmt.Sprintf("is not a valid JSON object, from %s on", raw.Quote(bytes.TrimSpace(s.text[stop:end]))), nil
}
