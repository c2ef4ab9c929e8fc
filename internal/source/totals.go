package source

import (
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The values of spec.Reading.Totals.
const (
	skipTotals = "skip"
	loadTotals = "load"
)

// isTotalLabel ignores what follows a colon or a bracket, as in "Total (EUR)".
func isTotalLabel(cell string) bool {
	if end := strings.IndexAny(cell, ":("); end >= 0 {
		cell = cell[:end]
	}
	switch names.Fold(cell) {
	case "total", "totals", "subtotal", "grandtotal", "sum", "summe", "gesamt", "gesamtergebnis", "totalgénéral", "totalgeneral",
		"totalgeral", "totale", "totaal", "totalt", "summa", "suma", "razem", "celkem", "toplam", "итого", "итог", "общийитог",
		"всего", "合计", "总计", "合計", "総計", "합계":
		return true
	}
	return false
}

type cellKind int

const (
	blankCell  cellKind = iota
	amountCell          // perhaps with a currency or a unit
	wordCell
	cellKinds
)

func kindOfCell(cell string) cellKind {
	const longestUnit = 4
	letters := 0
	for _, char := range cell {
		if unicode.IsLetter(char) {
			letters++
		}
	}
	switch hasDigit := strings.ContainsAny(cell, "0123456789"); {
	case hasDigit && letters <= longestUnit:
		return amountCell
	case letters == 0: // also a dash
		return blankCell
	}
	return wordCell
}

// mayBeTotal reports whether a line starts with a total's label, and has only amounts beside it.
func mayBeTotal(cells []string) bool {
	at := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	return at >= 0 && isTotalLabel(cells[at]) && !slices.ContainsFunc(cells[at+1:], func(cell string) bool { return kindOfCell(cell) == wordCell })
}

func rowMayBeTotal(chunk *raw.Chunk, row int) bool {
	spans := chunk.Row(row)
	at := slices.IndexFunc(spans, raw.HasText)
	return at >= 0 && isTotalLabel(string(chunk.Value(spans[at]))) && mayBeTotal(raw.Cells(chunk.Batch, spans))
}

// isNote reports whether a line may stand below a total, as one that names the report's source does.
func isNote(spans []pgtext.Span) bool { return widthOf(spans) <= 1 }

// withoutTotals skips every line that may be a total.
type withoutTotals struct {
	raw.Scanner
	skipped *Skipped
}

// Scan implements raw.Scanner.
func (w withoutTotals) Scan(chunk *raw.Chunk) error {
	if err := w.Scanner.Scan(chunk); err != nil {
		return err
	}
	var totals []int
	for row, line := range chunk.Lines {
		if rowMayBeTotal(chunk, row) {
			totals = append(totals, row)
			w.skipped.note(line)
		}
	}
	chunk.DropRows(totals)
	chunk.Bad = slices.DeleteFunc(chunk.Bad, func(bad pgtext.BadLine) bool { // a total is often short of fields
		cells := make([]string, len(bad.Values))
		for i, value := range bad.Values {
			if value != nil {
				cells[i] = strings.TrimSpace(*value)
			}
		}
		isTotal := mayBeTotal(cells)
		if isTotal {
			w.skipped.note(bad.Line)
		}
		return isTotal
	})
	return nil
}

// refusingTotal fails where a file ends with a total. Only a chunk that ends with such a label costs anything: a
// second pass then weighs the file's last line against the others.
type refusingTotal struct {
	raw.Scanner
	// reopen is nil after that pass.
	reopen func() (*scan, error)
}

// Scan implements raw.Scanner.
func (r *refusingTotal) Scan(chunk *raw.Chunk) error {
	if err := r.Scanner.Scan(chunk); err != nil || r.reopen == nil {
		return err
	}
	for row := chunk.Len() - 1; row >= max(0, chunk.Len()-raw.HeaderDepth); row-- {
		if rowMayBeTotal(chunk, row) {
			again, err := r.reopen()
			defer again.close()
			if r.reopen = nil; err != nil {
				return err
			}
			return checkLastLine(again.lines)
		}
		if !isNote(chunk.Row(row)) {
			break
		}
	}
	return nil
}

func checkLastLine(lines raw.Scanner) error {
	chunk := textChunk(len(lines.Fields()))
	above := tally{fields: make([]fieldTally, chunk.Width)}
	var last raw.Line
	for {
		chunk.Clear(chunk.Width)
		if err := lines.Scan(&chunk); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		for row, number := range chunk.Lines {
			switch cells := raw.Cells(chunk.Batch, chunk.Row(row)); {
			case mayBeTotal(cells):
				last = raw.Line{Number: number, Cells: cells}
			case last.Cells == nil || !isNote(chunk.Row(row)):
				last = raw.Line{}
				above.add(cells)
			}
		}
	}
	if last.Cells == nil || !above.setsApart(last.Cells) {
		return nil
	}
	return raw.Faultf(last.Number, "%s could be a row or a total; pass --totals %s, or --totals %s for a row", raw.List(last.Cells), skipTotals, loadTotals)
}

// tally describes the lines that are no totals.
type tally struct {
	lines  int
	fields []fieldTally
}

type fieldTally struct {
	kinds [cellKinds]int
	// sums has one for each decimal mark.
	sums [len(decimalMarks)]float64
}

const decimalMarks = ".,"

func (t *tally) add(cells []string) {
	t.lines++
	for i, cell := range cells {
		field, kind := &t.fields[i], kindOfCell(cell)
		if field.kinds[kind]++; kind == amountCell {
			for style, mark := range decimalMarks {
				field.sums[style] += amountOf(cell, mark)
			}
		}
	}
}

// setsApart reports whether a cell after the label is unlike most of its field's, or is their sum.
func (t *tally) setsApart(cells []string) bool {
	const rounding = 0.005 // a sheet adds up more digits than it shows
	label := slices.IndexFunc(cells, isTotalLabel)
	for i, field := range t.fields {
		if i != label && 2*field.kinds[kindOfCell(cells[i])] <= t.lines {
			return true
		}
		for style, mark := range decimalMarks {
			if amount := amountOf(cells[i], mark); math.Abs(amount-field.sums[style]) < rounding*math.Abs(amount) {
				return true
			}
		}
	}
	return false
}

// amountOf is zero for what is no number.
func amountOf(cell string, decimalMark rune) float64 {
	amount, _ := strconv.ParseFloat(strings.Map(func(char rune) rune {
		switch {
		case char == decimalMark:
			return '.'
		case char == '-' || unicode.IsDigit(char):
			return char
		}
		return -1
	}, cell), 64)
	return amount
}

// mindTotals wraps the lines of text and sheets, which are what reports are saved as.
func (s *scan) mindTotals(reading spec.Reading, reopen func() (*scan, error)) {
	switch _, isReport := s.Scanner.(headed); {
	case !isReport || reading.Totals == loadTotals:
	case reading.Totals == skipTotals:
		s.lines = withoutTotals{Scanner: s.lines, skipped: &s.skipped.Totals}
	default:
		s.lines = &refusingTotal{Scanner: s.lines, reopen: reopen}
	}
}
