// Package xlsx reads one sheet of a workbook as a stream. Only the workbook's distinct texts stay in memory.
package xlsx

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Scanner reads a sheet. A line's number is its row's.
type Scanner struct {
	rows   *rows
	header header
}

// header is a sheet's best row of names.
type header struct {
	sheet sheet
	line  int64 // zero where the sheet has none
	cells []string
	fit   raw.Fit
}

// Open chooses the sheet and finds its header. ahead wraps the sheet's XML, to unpack it in the background.
func Open(file raw.File, reading spec.Reading, wanted []string, ahead func(io.Reader) io.Reader) (*Scanner, error) {
	book, err := openWorkbook(file)
	if err != nil {
		return nil, err
	}
	s := new(Scanner)
	if s.header, err = book.chooseSheet(reading, wanted); err != nil {
		return nil, err
	}
	if s.rows, err = book.openRows(s.header.sheet); err != nil {
		return nil, err
	}
	s.rows.in, s.rows.nullValues = ahead(s.rows.in), reading.NullValues
	return s, nil
}

// Fields returns the header's names.
func (s *Scanner) Fields() []string { return s.header.cells }

// ChosenSheet names the sheet, where the workbook has several.
func (s *Scanner) ChosenSheet() string {
	if len(s.rows.book.sheets) == 1 {
		return ""
	}
	return s.header.sheet.Name
}

// Scan implements raw.Scanner.
func (s *Scanner) Scan(chunk *raw.Chunk) error {
	if s.rows.ended {
		return io.EOF
	}
	for r := s.rows; !chunk.IsFull(); {
		if more, err := r.nextRow(chunk); !more {
			return err
		}
		if r.line <= s.header.line {
			continue
		}
		r.padTo(chunk.Width)
		if stray := slices.IndexFunc(r.spans[chunk.Width:], raw.HasText); stray >= 0 {
			stray += chunk.Width
			chunk.Bad = append(chunk.Bad, pgtext.BadLine{
				Line: r.line, Values: raw.Strings(chunk.Batch, r.spans), Reason: raw.Unnamed(chunk.Value(r.spans[stray]), stray),
			})
			continue
		}
		chunk.Spans, chunk.Typed = append(chunk.Spans, r.spans[:chunk.Width]...), append(chunk.Typed, r.typed[:chunk.Width]...)
		chunk.Lines = append(chunk.Lines, r.line)
	}
	return nil
}

func (b *workbook) openRows(s sheet) (*rows, error) {
	in, err := b.open(s.path, maxSheetBytes, "2 GiB a sheet")
	return &rows{tags: tags{in: in}, book: b}, err
}

// chooseSheet returns the header of the named sheet, or of the one visible sheet that fits.
func (b *workbook) chooseSheet(reading spec.Reading, wanted []string) (best header, err error) {
	candidates, err := b.candidates(reading.Sheet)
	if err != nil {
		return best, err
	}
	search := raw.NewHeader(wanted)
	if len(reading.Fields) > 0 {
		search = raw.NewHeader(nil)
	}
	headers := make([]header, len(candidates))
	for i, s := range candidates {
		if headers[i], err = b.findHeader(s, search); err != nil {
			return best, err
		}
		if headers[i].fit.Named > best.fit.Named || best.cells == nil {
			best = headers[i]
		}
	}
	if best.fit.Named == 0 && best.cells != nil {
		return best, search.Missing(best.line, best.cells)
	}
	var fitting []string
	for _, h := range headers {
		// A sheet that would load with no complaint is a rival even if another has more columns.
		if h.fit.Named > 0 && (h.fit.Named == best.fit.Named || h.fit.Named == h.fit.Filled && h.fit.Named > 1) {
			fitting = append(fitting, h.sheet.Name)
		}
	}
	if len(fitting) > 1 {
		return best, raw.Faultf(0, "several sheets fit the table: %s; pass --sheet", raw.List(fitting))
	}
	if len(reading.Fields) > 0 {
		if !raw.Repeats(best.cells, reading.Fields) {
			best.line = 0
		}
		best.cells = reading.Fields
	}
	return best, nil
}

func (b *workbook) candidates(name string) ([]sheet, error) {
	if name == "" {
		visible := slices.DeleteFunc(slices.Clone(b.sheets), func(s sheet) bool { return s.State != "" && s.State != "visible" })
		if len(visible) == 0 {
			return nil, raw.Faultf(0, "has no visible sheet; pass --sheet")
		}
		return visible, nil
	}
	all := make([]string, len(b.sheets))
	for i, s := range b.sheets {
		all[i] = s.Name
	}
	if found := names.Match(name, all); len(found) == 1 {
		return b.sheets[found[0] : found[0]+1], nil
	}
	return nil, fmt.Errorf("has no sheet %q, only %s", name, raw.List(all))
}

// findHeader returns a sheet's first row where none fits.
func (b *workbook) findHeader(s sheet, search *raw.Header) (header, error) {
	best := header{sheet: s}
	r, err := b.openRows(s)
	if err != nil {
		return best, err
	}
	chunk := raw.Chunk{Batch: new(pgtext.Batch)}
	for depth, widest := 0, 0; depth < raw.HeaderDepth && !best.fit.Sure; depth++ {
		chunk.Clear(0)
		if more, err := r.nextRow(&chunk); !more {
			return best, err
		}
		cells := raw.Cells(chunk.Batch, r.spans)
		for i, text := range cells {
			cells[i] = strings.Join(strings.Fields(text), " ") // a header often wraps
		}
		fit := search.Rate(cells, widest)
		if widest = max(widest, fit.Filled); fit.Named > best.fit.Named || depth == 0 {
			best = header{sheet: s, line: r.line, cells: cells, fit: fit}
		}
	}
	return best, nil
}
