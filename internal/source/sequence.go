package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/jsonl"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// ErrNewField comes from Next when a late JSON line has a member that Fields lacked. Open the Input again, and
// Fields has every member of every line.
var ErrNewField = jsonl.ErrNewMember

// sequence scans an Input's parts one after another, as one run of lines with one list of fields.
type sequence struct {
	in       *Input
	request  request
	canceled <-chan struct{}
	count    atomic.Int64

	fields  []string
	next    int // the part to open next
	current *scan
	layout  layout
	// lastLine is the highest number given to a line, and offset what is added to the current part's.
	lastLine, offset int64
	skipped          Skips

	mutex  sync.Mutex
	starts []partStart
}

// partStart says that lines after a number are in a file.
type partStart struct {
	after int64
	name  string
}

// openSequence returns a sequence that must be closed, even with an error.
func openSequence(in *Input, req request, canceled <-chan struct{}) (*sequence, error) {
	s := &sequence{in: in, request: req, canceled: canceled}
	for len(s.fields) == 0 && s.next < len(in.parts) {
		if err := s.advance(); err != nil {
			return s, err
		}
	}
	return s, nil
}

// advance opens the next part.
func (s *sequence) advance() (err error) {
	s.close()
	p := s.in.parts[s.next]
	s.next++
	s.current, err = openScan(p, p.view(s.canceled, &s.count), s.request)
	s.offset = s.lastLine
	s.mutex.Lock()
	s.starts = append(s.starts, partStart{after: s.offset, name: s.current.name})
	s.mutex.Unlock()
	if err == nil {
		err = s.arrange(p)
	}
	if err != nil {
		return s.explain(err)
	}
	return nil
}

// arrange matches the current part's fields to the sequence's, which the first part sets.
func (s *sequence) arrange(p *part) error {
	own, err := s.current.namedFields(func() (*scan, error) { return openScan(p, p.view(s.canceled, nil), s.request) })
	if err != nil {
		return err
	}
	if len(s.fields) == 0 {
		s.fields = own.names
	}
	if s.current.isJSON() {
		s.request.members = s.current.Fields()
		if len(own.names) > len(s.fields) {
			return ErrNewField
		}
	} else if len(own.names) == 0 && len(s.in.parts) > 1 {
		return errors.New("is empty, so the image may not be whole")
	}
	s.layout, err = newLayout(s.fields, own, len(s.current.Fields()))
	return err
}

// scan fills a chunk with the next lines, if any. It returns io.EOF after the last part.
func (s *sequence) scan(chunk *raw.Chunk) error {
	for {
		err := s.layout.scan(s.current, chunk)
		if err == nil {
			s.renumber(chunk.Batch)
			return nil
		}
		if !errors.Is(err, io.EOF) {
			return s.explain(err)
		}
		if err := s.in.parts[s.next-1].verify(); err != nil {
			return s.explain(err)
		}
		s.skipped.take(&s.current.skipped, s.current.name)
		if s.next == len(s.in.parts) {
			return io.EOF
		}
		if err := s.advance(); err != nil {
			return err
		}
	}
}

func (s *sequence) renumber(batch *pgtext.Batch) {
	for i := range batch.Bad {
		batch.Bad[i].Line += s.offset
		s.lastLine = max(s.lastLine, batch.Bad[i].Line)
	}
	if s.offset > 0 {
		for i := range batch.Lines {
			batch.Lines[i] += s.offset
		}
	}
	if batch.Len() > 0 {
		s.lastLine = max(s.lastLine, batch.Lines[batch.Len()-1])
	}
}

func (s *sequence) locate(line int64) spec.Place {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	index := sort.Search(len(s.starts), func(i int) bool { return s.starts[i].after >= line }) - 1
	if index < 0 {
		return spec.Place{File: s.in.name}
	}
	return spec.Place{File: s.starts[index].name, Line: line - s.starts[index].after}
}

// explain adds the current part's name to an error.
func (s *sequence) explain(err error) error {
	name := s.current.name
	if changed := s.in.parts[s.next-1].verify(); changed != nil {
		err = changed // the likely cause of any other
	}
	if fault, ok := errors.AsType[*spec.LineError](err); ok {
		fault.Place.File = name
		return fault
	}
	if _, ok := errors.AsType[*spec.UsageError](err); ok || errors.Is(err, context.Canceled) {
		return err
	}
	if !s.in.parts[s.next-1].isQuery && (errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)) {
		return &spec.LineError{Place: spec.Place{File: name}, Reason: "is cut off; fetch or copy it again"}
	}
	return fmt.Errorf("%s: %w", name, err)
}

// allMembers reads every part to its end, for the names of the JSON members.
func allMembers(in *Input, req request, canceled <-chan struct{}) ([]string, error) {
	s := &sequence{in: in, request: req, canceled: canceled}
	defer s.close()
	for s.next < len(in.parts) {
		if err := s.advance(); err != nil && !errors.Is(err, ErrNewField) {
			return nil, err
		}
		if scanner, ok := s.current.Scanner.(*jsonl.Scanner); ok {
			if err := scanner.LearnAll(); err != nil {
				return nil, s.explain(err)
			}
			s.request.members = slices.Clone(scanner.Fields())
		}
	}
	return s.request.members, nil
}

func (s *sequence) close() {
	if s.current != nil {
		s.current.close()
	}
}
