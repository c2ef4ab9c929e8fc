package source

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// ownFields are the fields that a part offers, and where its scanner puts them.
type ownFields struct {
	names  []string
	places []int
	// blank are the places of fields with no name and no values, as after a delimiter at the end of each line.
	blank []int
}

// namedFields checks the header. An unnamed field that has values in the first lines, which reopen gives, is named
// by its place.
func (s *scan) namedFields(reopen func() (*scan, error)) (own ownFields, err error) {
	fields := s.Fields()
	if len(fields) > raw.MaxFields {
		return own, raw.TooManyFields(0)
	}
	var filled []bool
	if slices.Contains(fields, "") {
		if filled, err = filledFields(reopen); err != nil {
			return own, err
		}
	}
	seen := make(map[string]bool, len(fields))
	for place, name := range fields {
		switch {
		case s.isRejects && (name == lineField || name == reasonField):
			continue
		case s.isRejects && !s.isJSON():
			name = unguard(name)
		}
		if name == "" && !filled[place] {
			own.blank = append(own.blank, place)
			continue
		}
		name = cmp.Or(name, fmt.Sprintf("field_%d", place+1))
		if !utf8.ValidString(name) {
			return own, raw.Faultf(0, "the field name %s", raw.NotUTF8(name))
		}
		if seen[name] {
			return own, raw.Faultf(0, "two fields are named %s; rename one", raw.Quote(name))
		}
		seen[name] = true
		own.names, own.places = append(own.names, name), append(own.places, place)
	}
	return own, nil
}

func filledFields(reopen func() (*scan, error)) ([]bool, error) {
	s, err := reopen()
	defer s.close()
	if err != nil {
		return nil, err
	}
	width := len(s.Fields())
	chunk := textChunk(width)
	if err := s.Scan(&chunk); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	filled := make([]bool, width)
	for i, span := range chunk.Spans {
		filled[i%width] = filled[i%width] || raw.HasText(span)
	}
	return filled, nil
}

// textChunk asks for every field as text.
func textChunk(width int) raw.Chunk {
	return raw.Chunk{Batch: &pgtext.Batch{Width: width}, Wanted: slices.Repeat([]*pgtext.Type{&pgtext.Text}, width)}
}

// layout puts a part's values in the order of a sequence's fields.
type layout struct {
	width  int // the scanner's
	places []int
	blank  []int
	isSame bool

	spans []pgtext.Span
	typed []bool
}

func newLayout(fields []string, own ownFields, width int) (layout, error) {
	l := layout{width: width, places: own.places, blank: own.blank}
	if !slices.Equal(fields, own.names) {
		l.places = nil
		for _, field := range fields {
			if found := names.Match(field, own.names); len(found) == 1 && !slices.Contains(l.places, own.places[found[0]]) {
				l.places = append(l.places, own.places[found[0]])
			}
		}
		if len(l.places) != len(fields) || len(own.names) != len(fields) {
			return l, raw.Faultf(0, "has the fields %s, but the first file has %s", raw.List(own.names), raw.List(fields))
		}
	}
	l.isSame = len(l.places) == width && slices.IsSorted(l.places)
	return l, nil
}

// scan reads a chunk whose Wanted, and afterwards its values, are in the sequence's order.
func (l *layout) scan(s *scan, chunk *raw.Chunk) error {
	chunk.Clear(l.width)
	if l.isSame {
		return s.lines.Scan(chunk)
	}
	wanted := chunk.Wanted
	chunk.Wanted = slices.Repeat([]*pgtext.Type{&pgtext.Text}, l.width)
	for field, place := range l.places {
		chunk.Wanted[place] = wanted[field]
	}
	err := s.lines.Scan(chunk)
	chunk.Wanted = wanted
	if err != nil {
		return err
	}
	l.rearrange(chunk)
	if s.isRejects {
		restoreRejects(chunk, s.isJSON())
	}
	return nil
}

func (l *layout) rearrange(chunk *raw.Chunk) {
	spans, typed, lines := l.spans[:0], l.typed[:0], chunk.Lines[:0]
	for row, line := range chunk.Lines {
		values := chunk.Row(row)
		for _, place := range l.places {
			spans = append(spans, values[place])
		}
		if stray := slices.IndexFunc(l.blank, func(place int) bool { return raw.HasText(values[place]) }); stray >= 0 {
			place, kept := l.blank[stray], len(spans)-len(l.places)
			chunk.Bad = append(chunk.Bad, pgtext.BadLine{
				Line: line, Values: raw.Strings(chunk.Batch, append(spans[kept:], values[place])),
				Reason: raw.Unnamed(chunk.Value(values[place]), place),
			})
			spans = spans[:kept]
			continue
		}
		if lines = append(lines, line); len(chunk.Typed) > 0 {
			for _, place := range l.places {
				typed = append(typed, chunk.Typed[row*l.width+place])
			}
		}
	}
	sortBad(chunk.Bad)
	l.spans, l.typed = chunk.Spans, chunk.Typed
	chunk.Spans, chunk.Typed, chunk.Lines, chunk.Width = spans, typed, lines, len(l.places)
}

func sortBad(bad []pgtext.BadLine) {
	slices.SortFunc(bad, func(a, b pgtext.BadLine) int { return cmp.Compare(a.Line, b.Line) })
}
