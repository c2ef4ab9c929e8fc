package raw

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/names"
)

// HeaderDepth is how many lines are searched for the header.
const HeaderDepth = 100

// Header finds the line that names a table's columns among the first lines of a file.
type Header struct {
	wanted []string
	folded map[string]bool
}

// NewHeader returns a search for these names. With none, any first line is the header.
func NewHeader(wanted []string) *Header {
	header := &Header{wanted: wanted, folded: make(map[string]bool, len(wanted))}
	for _, name := range wanted {
		header.folded[names.Fold(name)] = true
	}
	return header
}

// Fit is how well a line would serve as the header.
type Fit struct {
	// Named counts the wanted names in the line, and is zero where it cannot be the header.
	Named int
	// Filled counts the cells that are not blank.
	Filled int
	// Sure says that no later line need be tried.
	Sure bool
}

// Rate judges a line. widestAbove is the most filled cells of any line above it: a value that happens to spell a
// column's name must not turn the lines before it into titles.
func (h *Header) Rate(cells []string, widestAbove int) Fit {
	var fit Fit
	seen := map[string]bool{}
	for _, cell := range cells {
		if strings.TrimSpace(cell) == "" {
			continue
		}
		fit.Filled++
		const longestName = 1000
		if len(cell) > longestName {
			continue
		}
		if name := names.Fold(cell); h.folded[name] && !seen[name] {
			seen[name] = true
			fit.Named++
		}
	}
	if len(h.wanted) == 0 {
		return Fit{Named: fit.Filled, Filled: fit.Filled, Sure: fit.Filled > 0}
	}
	most := 2*fit.Named > fit.Filled
	if widestAbove >= fit.Filled && (!most || fit.Named == 1 && widestAbove > 1) {
		return Fit{Filled: fit.Filled}
	}
	fit.Sure = most && fit.Named > 1 || fit.Named == len(h.folded)
	return fit
}

// Missing is the error for a file in which no line fits. It shows the first line that has anything in it.
func (h *Header) Missing(line int64, cells []string) error {
	if bad := slices.IndexFunc(cells, func(cell string) bool { return !utf8.ValidString(cell) }); bad >= 0 {
		return Faultf(line, "%s", NotUTF8(cells[bad]))
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\x00") }) {
		return Faultf(line, "has NUL bytes where its header should be; pass --encoding utf-16le if it is UTF-16, or --format if it is not text")
	}
	return Faultf(line, "no header names the table's columns (%s): the first line has %s; "+
		"pass --fields if the file has no header, or --map COLUMN=FIELD if it uses other names", List(h.wanted), List(cells))
}
