package delimited

import (
	"bytes"
	"errors"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// trial reads the start of a file in one dialect.
type trial struct {
	dialect
	text    []byte
	at      int
	scratch pgtext.Batch
	err     error

	// cells are those of the record that was read last, which starts at start.
	cells []string
	start int
}

// next reads the next record that has anything in it.
func (t *trial) next() bool {
	for t.err == nil && t.at < len(t.text) {
		t.scratch.Spans = t.scratch.Spans[:0]
		t.start = t.at
		if t.at, t.err = t.record(&t.scratch, t.text, t.at); t.err != nil {
			break
		}
		t.cells = raw.Cells(&t.scratch, t.scratch.Spans)
		if slices.ContainsFunc(t.cells, func(cell string) bool { return cell != "" }) {
			return true
		}
	}
	return false
}

func (t *trial) lineAt(at int) int64 { return 1 + int64(bytes.Count(t.text[:at], []byte{t.newline})) }

// isSpaced reports whether a space follows each delimiter, in the latest record and in those that come next.
func (t trial) isSpaced() bool {
	t.spaced = true
	gaps := len(t.cells) - 1
	for depth := 0; gaps > 0 && bytes.Count(t.text[t.start:t.at], []byte{t.delimiter, ' '}) >= gaps; depth++ {
		if depth == raw.HeaderDepth || !t.next() {
			return depth > 0
		}
	}
	return false
}

// readHeader settles the dialect and the fields, and leaves the feed at the first line of values.
func (s *Scanner) readHeader(reading spec.Reading, wanted []string) error {
	text, all, err := s.feed.Peek()
	if err != nil {
		return err
	}
	newline := newlineOf(text)
	stated, from := statedDelimiter(text, newline)
	candidates, err := dialects(reading, stated, newline)
	if err != nil {
		return err
	}
	if all || bytes.IndexByte(text, newline) < 0 {
		text = append(slices.Clip(text), newline)
	}
	text = slices.Clip(text[:bytes.LastIndexByte(text, newline)+1])
	from = max(from, afterLines(text, newline, reading.SkipLines))
	if from == len(text) && from > 0 && !all {
		return raw.Faultf(0, "passes the limit of 256 KiB of lines above the header")
	}
	trials := make([]trial, len(candidates))
	for i, candidate := range candidates {
		trials[i] = trial{dialect: candidate, text: text, at: from, scratch: pgtext.Batch{Data: text}}
	}
	var found trial
	if len(reading.Fields) > 0 {
		found, err = fitFields(trials, reading.Fields)
	} else if found, err = findHeader(trials, raw.NewHeader(wanted)); err == nil {
		s.titleWidth, err = found.checkTitles(from)
	}
	if err != nil {
		return err
	}
	if from > 0 { // a sep= line, or skipped ones
		s.titleWidth = max(s.titleWidth, raw.UnreadTitleWidth(found.cells))
	}
	if len(reading.Fields) == 0 && found.isSpaced() {
		found.spaced, found.at = true, found.start
		found.next()
	}
	s.dialect, s.fields, s.line = found.dialect, found.cells, found.lineAt(found.at)
	s.feed.Skip(found.at)
	return nil
}

// afterLines returns where the text goes on after its first lines.
func afterLines(text []byte, newline byte, count int) (at int) {
	for ; count > 0 && at < len(text); count-- {
		at += bytes.IndexByte(text[at:], newline) + 1
	}
	return at
}

// checkTitles looks at the lines between from and the header, which is the latest record.
func (t trial) checkTitles(from int) (widest int, err error) {
	line := func(of trial) raw.Line { return raw.Line{Number: of.lineAt(of.start), Cells: of.cells} }
	var above, below []raw.Line
	earlier := t
	for earlier.at = from; earlier.next() && earlier.start < t.start; {
		above = append(above, line(earlier))
	}
	if above == nil {
		return 0, nil
	}
	for later := t; len(below) < raw.HeaderDepth && later.next(); {
		below = append(below, line(later))
	}
	return raw.CheckTitles(above, line(t), below)
}

// findHeader tries each line in each dialect, and returns the trial that stands just after the best.
func findHeader(trials []trial, header *raw.Header) (trial, error) {
	var best, first trial
	var bestFit raw.Fit
	widest := make([]int, len(trials))
	for depth := 0; depth < raw.HeaderDepth && !bestFit.Sure; depth++ {
		for i := range trials {
			if !trials[i].next() {
				continue
			}
			if depth == 0 && len(trials[i].cells) > len(first.cells) {
				first = trials[i]
			}
			fit := header.Rate(trials[i].cells, widest[i])
			widest[i] = max(widest[i], fit.Filled)
			if fit.Named > bestFit.Named {
				best, bestFit = trials[i], fit
			}
		}
	}
	if bestFit.Named > 0 {
		return best, nil
	}
	for _, t := range trials {
		if errors.Is(t.err, errTooWide) || t.err != nil && first.cells == nil {
			return t, t.explain(t.err, t.lineAt(t.start), t.text[t.start:t.at])
		}
	}
	if first.cells == nil {
		return trials[0], nil // nothing but blank lines
	}
	return first, header.Missing(first.lineAt(first.start), first.cells)
}

// fitFields chooses the dialect that gives most lines that many fields.
func fitFields(trials []trial, fields []string) (trial, error) {
	fitting := make([]int, len(trials))
	for i, t := range trials {
		for depth := 0; depth < raw.HeaderDepth && t.next(); depth++ {
			if len(t.cells) == len(fields) {
				fitting[i]++
			}
		}
	}
	most := slices.Max(fitting)
	index := slices.Index(fitting, most)
	best := trials[index]
	if rival := slices.Index(fitting[index+1:], most); rival >= 0 && most > 0 && len(fields) > 1 {
		return best, raw.Faultf(0, "both %q and %q give %d fields; pass --delimiter",
			string(best.delimiter), string(trials[index+1+rival].delimiter), len(fields))
	}
	best.cells = fields
	return best, nil
}
