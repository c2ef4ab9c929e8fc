package xlsx

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// header is a sheet's best row of names.
type header struct {
	sheet sheet
	line  int64 // zero where the sheet has none
	cells []string
	fit   raw.Fit
	// lines are the first of the sheet. Where some stand above the header, they reach well below it.
	lines []raw.Line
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
		if headers[i], err = b.findHeader(s, search, int64(reading.SkipLines)); err != nil {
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
		best.line, best.cells, best.lines = int64(reading.SkipLines), reading.Fields, nil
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
func (b *workbook) findHeader(s sheet, search *raw.Header, skipped int64) (header, error) {
	best := header{sheet: s}
	r, err := b.openRows(s)
	if err != nil {
		return best, err
	}
	chunk := raw.Chunk{Batch: new(pgtext.Batch)}
	for widest := 0; len(best.lines) < 2*raw.HeaderDepth && (!best.fit.Sure || len(best.lines) > 1); {
		chunk.Clear(0)
		if more, err := r.nextRow(&chunk); !more {
			return best, err
		}
		if r.line <= skipped {
			continue
		}
		cells := raw.Cells(chunk.Batch, r.spans)
		for i, text := range cells {
			cells[i] = strings.Join(strings.Fields(text), " ") // a header often wraps
		}
		if best.lines = append(best.lines, raw.Line{Number: r.line, Cells: cells}); best.fit.Sure || len(best.lines) > raw.HeaderDepth {
			continue
		}
		fit := search.Rate(cells, widest)
		if widest = max(widest, fit.Filled); fit.Named > best.fit.Named || len(best.lines) == 1 {
			best.line, best.cells, best.fit = r.line, cells, fit
		}
	}
	return best, nil
}

// checkTitles returns the most cells that a row above the header fills.
func (h header) checkTitles() (widest int, err error) {
	at := slices.IndexFunc(h.lines, func(line raw.Line) bool { return line.Number == h.line })
	if at <= 0 {
		return 0, nil
	}
	for i, line := range h.lines { // a row ends at its last value
		h.lines[i].Cells = slices.Concat(line.Cells, make([]string, max(0, len(h.cells)-len(line.Cells))))
	}
	return raw.CheckTitles(h.lines[:at], h.lines[at], h.lines[at+1:])
}
