package jsonl

import (
	"errors"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

var errTooWide = errors.New("too many members")

// step is the text from the end of one value to the start of the next, such as `, "name": `, and that value's field.
// Most lines repeat the steps of the line before, so one comparison replaces parsing and looking up a name.
type step struct {
	text  []byte
	field int
}

// object adds the values of the object at text[at:] to the chunk, and returns where it stopped.
func (s *Scanner) object(chunk *raw.Chunk, at int) int {
	s.unchecked = at
	row, typed := chunk.AddRow()
	for field := range row {
		row[field] = pgtext.Lacking
	}
	clear(typed)
	text := s.text
	for index := 0; ; index++ {
		var field int
		if index < len(s.steps) && hasPrefix(text[at:], s.steps[index].text) {
			field, at = s.steps[index].field, at+len(s.steps[index].text)
		} else if index > 0 && s.peek(at) == '}' {
			return at + 1
		} else if field, at = s.member(index, at); field < 0 {
			return at
		}
		start := s.skipSpace(at)
		escaped := false
		if s.peek(start) == '"' {
			at, escaped = s.skipString(start)
		} else {
			at = s.skipValue(start, 1)
		}
		if s.fault != nil {
			return at
		}
		if s.learning {
			continue
		}
		if row[field] != pgtext.Lacking {
			return s.fail(at, fmt.Errorf("has the member %s twice", raw.Quote(s.fields[field])))
		}
		switch {
		case text[start] == 'n':
			row[field] = pgtext.Null
		case text[start] != '"' || raw.IsJSON(chunk.Wanted[field]):
			row[field], typed[field] = raw.SpanOf(start, at), true
		case escaped:
			end := len(chunk.Data)
			chunk.Data = s.appendUnescaped(chunk.Data, text[start+1:at-1])
			if row[field] = chunk.Since(end); s.fault != nil {
				return at
			}
		default:
			row[field] = raw.SpanOf(start+1, at-1)
		}
	}
}

func hasPrefix(text, prefix []byte) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == string(prefix)
}

// member reads up to the value of an object's next member, and remembers the way. The field is negative at the
// object's end, or with a fault.
func (s *Scanner) member(index, from int) (field, at int) {
	at = s.skipSpace(from)
	switch char := s.peek(at); {
	case index == 0 && char == '{':
		if at = s.skipSpace(at + 1); s.peek(at) == '}' {
			return -1, at + 1
		}
	case index > 0 && char == '}':
		return -1, at + 1
	case index > 0 && char == ',':
		at = s.skipSpace(at + 1)
	default:
		return -1, s.fail(at, errSyntax)
	}
	name, escaped, at := s.name(at)
	if escaped && s.fault == nil {
		name = s.appendUnescaped(nil, name)
	}
	if s.fault != nil {
		return -1, at
	}
	field, known := s.places[string(name)]
	if !known {
		if stop := s.checkObject(); s.fault != nil {
			return -1, stop
		}
		field = s.addField(string(name))
	}
	if field < 0 || index >= raw.MaxFields {
		return field, at
	}
	if at = s.skipSpace(at); index == len(s.steps) {
		s.steps = append(s.steps, step{})
	}
	s.steps[index] = step{text: append(s.steps[index].text[:0], s.text[from:at]...), field: field}
	return field, at
}

// checkObject looks over the current object once, as a name in a broken one must not become a field.
func (s *Scanner) checkObject() (stop int) {
	if s.unchecked >= 0 {
		stop, s.unchecked = s.skipValue(s.unchecked, 0), -1
	}
	return stop
}

func (s *Scanner) addField(name string) int {
	switch {
	case !s.learning:
		s.fault = ErrNewMember
	case len(s.fields) == raw.MaxFields:
		s.fault = errTooWide
	default:
		s.places[name] = len(s.fields)
		s.fields = append(s.fields, name)
		return len(s.fields) - 1
	}
	return -1
}
