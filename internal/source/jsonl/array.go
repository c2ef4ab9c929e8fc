package jsonl

import (
	"bytes"
	"errors"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

func (s *Scanner) splitArray(chunk *raw.Chunk, last bool) (used int, err error) {
	for used < len(s.text) && len(chunk.Spans) < mostSpans {
		at := s.skipSpace(used)
		s.line += int64(bytes.Count(s.text[used:at], []byte("\n")))
		if used = at; at == len(s.text) {
			break
		}
		char := s.text[at]
		if bytes.IndexByte([]byte(s.expected), char) < 0 {
			return used, raw.Faultf(s.line, "is not a JSON array of objects, from %s on", raw.Quote(bytes.TrimSpace(s.text[at:])))
		}
		if char != '{' {
			s.expected, used = expectedAfter(char), at+1
			continue
		}
		first := len(chunk.Spans)
		if at = s.object(chunk, at); s.fault != nil {
			chunk.Spans, chunk.Typed = chunk.Spans[:first], chunk.Typed[:first]
			return used, s.arrayFault(used, at, last)
		}
		s.lastLine = max(s.line, s.lastLine+1)
		chunk.Lines = append(chunk.Lines, s.lastLine)
		s.line += int64(bytes.Count(s.text[used:at], []byte("\n")))
		s.expected, used = ",]", at
	}
	return used, nil
}

func expectedAfter(char byte) string {
	switch char {
	case '[':
		return "{]"
	case ',':
		return "{"
	}
	return ""
}

// arrayFault is nil where the object only needs more text. In an array, any other fault loses the way.
func (s *Scanner) arrayFault(start, stop int, last bool) error {
	stop = min(stop, len(s.text))
	needsMore := stop == len(s.text) && !last && errors.Is(s.fault, errSyntax)
	if needsMore {
		s.fault = nil
		return nil
	}
	end := len(bytes.TrimRight(s.text, "\n"))
	line := s.line + int64(bytes.Count(s.text[start:min(stop, end)], []byte("\n")))
	reason, err := s.takeFault(line, stop, end)
	if err != nil {
		return err
	}
	return raw.Faultf(line, "%s", reason)
}
