package source

import (
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// headed is a scanner whose header is a line like any other, and so may come again: in files that were joined, or
// on each page of a report.
type headed interface {
	raw.Scanner
	// TitleWidth is the most cells that a line above the header may have filled.
	TitleWidth() int
}

// withoutRepeats skips the lines that repeat the header.
type withoutRepeats struct {
	headed
	// folded are the header's cells, and sorted the same in order. named counts those that are not blank.
	folded, sorted []string
	named, first   int
	// starts and ends have the bytes at the edges of the names, which rule out nearly every line at its first value.
	starts, ends [256]bool
	// lastWidth is how many cells the last line of the chunk before filled.
	lastWidth int
	// spelled is the header as the file has it. With given fields that is only known where its first line is one.
	spelled []string
	// mayBeFirst says that the fields were given, and that no line has been read yet.
	mayBeFirst bool
	skipped    *Skipped
}

// skipRepeats returns the scanner as it is where it has no header to repeat, or the user has said where the rows start.
func skipRepeats(scanner raw.Scanner, reading spec.Reading, skipped *Skipped) raw.Scanner {
	h, ok := scanner.(headed)
	if !ok || len(reading.Fields) == 1 || len(reading.Fields) > 0 && reading.SkipLines > 0 {
		return scanner
	}
	w := &withoutRepeats{headed: h, spelled: h.Fields(), mayBeFirst: len(reading.Fields) > 0, skipped: skipped}
	for place, name := range h.Fields() {
		if w.folded = append(w.folded, foldCell(name)); w.folded[place] == "" {
			continue
		}
		if w.named++; w.named == 1 {
			w.first = place
		}
		for _, spelling := range []string{name, strings.ToLower(name), strings.ToUpper(name), "\ufeff\"", "  "} {
			w.starts[spelling[0]], w.ends[spelling[len(spelling)-1]] = true, true
		}
	}
	if w.sorted = slices.Sorted(slices.Values(w.folded)); w.named == 0 {
		return scanner
	}
	return w
}

// foldCell also drops quotes, which a byte-order mark in front of them has turned into text.
func foldCell(cell string) string { return strings.Trim(names.Fold(cell), `"`) }

// spellsAlike compares two cells without what a byte-order mark, padding or wrapping adds.
func spellsAlike(a, b string) bool {
	const extras = "\ufeff\" "
	return slices.Equal(strings.Fields(strings.Trim(a, extras)), strings.Fields(strings.Trim(b, extras)))
}

// Scan implements raw.Scanner.
func (w *withoutRepeats) Scan(chunk *raw.Chunk) error {
	if err := w.headed.Scan(chunk); err != nil {
		return err
	}
	var repeats []int
	for row, at := 0, w.first; at < len(chunk.Spans); row, at = row+1, at+chunk.Width {
		if !w.mayBeName(chunk.Data, chunk.Spans[at]) && !w.isFirst(row) {
			continue
		}
		if isRepeat, err := w.isRepeat(chunk, row); err != nil {
			return err
		} else if isRepeat {
			repeats = append(repeats, row)
			w.skipped.note(chunk.Lines[row])
		}
	}
	if chunk.Len() > 0 {
		w.lastWidth, w.mayBeFirst = widthOf(chunk.Row(chunk.Len()-1)), false
	}
	chunk.DropRows(repeats)
	return nil
}

// isFirst reports whether a row is where a file whose fields were given would have a header, however spelled.
func (w *withoutRepeats) isFirst(row int) bool { return row == 0 && w.mayBeFirst }

func (w *withoutRepeats) mayBeName(data []byte, span pgtext.Span) bool {
	return raw.HasText(span) && w.starts[data[span.Start]] && w.ends[data[span.End-1]]
}

func (w *withoutRepeats) isRepeat(chunk *raw.Chunk, row int) (bool, error) {
	spans, line := chunk.Row(row), chunk.Lines[row]
	if !w.isFirst(row) && slices.ContainsFunc(spans, func(span pgtext.Span) bool { return raw.HasText(span) && !w.mayBeName(chunk.Data, span) }) {
		return false, nil
	}
	cells := raw.Cells(chunk.Batch, spans)
	folded := make([]string, len(cells))
	for i, cell := range cells {
		folded[i] = foldCell(cell)
		if _, isName := slices.BinarySearch(w.sorted, folded[i]); !isName {
			return false, nil
		}
	}
	widthBefore := w.lastWidth
	if row > 0 {
		widthBefore = widthOf(chunk.Row(row - 1))
	}
	switch {
	case !slices.Equal(slices.Sorted(slices.Values(folded)), w.sorted):
		return false, nil
	case !slices.Equal(folded, w.folded):
		return false, raw.Faultf(line, "is the header again, in another order: %s; load the parts as separate files, with files: together", raw.List(cells))
	case w.named == 1 && strings.TrimPrefix(cells[w.first], "\ufeff") != w.Fields()[w.first]:
		return false, nil // of one field, only the very spelling is any evidence
	case w.isFirst(row):
		w.spelled = cells
	case (w.named == 1 || !slices.EqualFunc(cells, w.spelled, spellsAlike)) && !strings.HasPrefix(cells[w.first], "\ufeff"):
		return false, raw.Faultf(line, "%s could be a row or the header again; remove the line, or for a row pass --fields %s "+
			"and --skip-lines to pass over the header", raw.List(cells), strings.Join(w.Fields(), ","))
	case widthBefore > 0 && widthBefore <= w.TitleWidth():
		return false, raw.Faultf(line, "is the header again, and the line before it could be a title again or a row; remove this line and any titles above it")
	}
	return true, nil
}

func widthOf(spans []pgtext.Span) (width int) {
	for _, span := range spans {
		if raw.HasText(span) {
			width++
		}
	}
	return width
}
