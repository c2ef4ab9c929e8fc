// Package xlsx reads one sheet of a workbook as a stream. Only the workbook's distinct texts stay in memory.
package xlsx

import (
	"io"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Scanner reads a sheet. A line's number is its row's.
type Scanner struct {
	rows       *rows
	header     header
	titleWidth int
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
	if s.titleWidth, err = s.header.checkTitles(); err != nil {
		return nil, err
	}
	if reading.SkipLines > 0 {
		s.titleWidth = max(s.titleWidth, raw.UnreadTitleWidth(s.header.cells))
	}
	if s.rows, err = book.openRows(s.header.sheet); err != nil {
		return nil, err
	}
	s.rows.in, s.rows.nullValues = ahead(s.rows.in), reading.NullValues
	return s, nil
}

// Fields returns the header's names.
func (s *Scanner) Fields() []string { return s.header.cells }

// TitleWidth is the most cells that a row above the header may have filled.
func (s *Scanner) TitleWidth() int { return s.titleWidth }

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
