package source

import "github.com/pgdifflog/pgdifflog/spec"

// Skips are the lines of a source that were not taken for rows.
type Skips struct{ Headers, Totals Skipped }

// Skipped counts those of one kind.
type Skipped struct {
	Count int64
	First spec.Place
}

func (s *Skipped) note(line int64) {
	if s.Count++; s.Count == 1 || line < s.First.Line {
		s.First.Line = line
	}
}

// take moves a file's skips to those of its source.
func (s *Skips) take(from *Skips, file string) {
	s.Headers.add(from.Headers, file)
	s.Totals.add(from.Totals, file)
	*from = Skips{}
}

func (s *Skipped) add(more Skipped, file string) {
	if s.Count == 0 {
		s.First = spec.Place{File: file, Line: more.First.Line}
	}
	s.Count += more.Count
}
