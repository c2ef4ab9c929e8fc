package xlsx

import (
	"bytes"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// rows reads one sheet.
type rows struct {
	tags
	book       *workbook
	nullValues []string
	ended      bool

	// These are of the latest row. It ends at its last value.
	line  int64
	spans []pgtext.Span
	typed []bool

	value []byte
}

// cell is what the XML says of a cell, whose text is in rows.value.
type cell struct {
	column, style        int
	kind                 cellKind
	hasValue, hasFormula bool
}

type cellKind byte

const (
	numberCell cellKind = iota
	sharedCell
	inlineCell
	formulaTextCell
	booleanCell
	errorCell
)

func kindOf(attribute []byte) cellKind {
	switch string(attribute) {
	case "s":
		return sharedCell
	case "inlineStr", "d":
		return inlineCell
	case "str":
		return formulaTextCell
	case "b":
		return booleanCell
	case "e":
		return errorCell
	}
	return numberCell
}

// nextRow reads the next row that has anything in it, and reports false after the last.
func (r *rows) nextRow(chunk *raw.Chunk) (bool, error) {
	for !r.ended {
		if err := r.next(); err != nil {
			return false, err
		}
		if r.ended = r.ends("sheetData"); r.ended {
			return false, r.drain()
		}
		if !r.opens("row") {
			continue
		}
		if err := r.readRow(chunk); err != nil {
			return false, err
		}
		if slices.ContainsFunc(r.spans, raw.HasText) {
			return true, nil
		}
	}
	return false, nil
}

func (r *rows) readRow(chunk *raw.Chunk) error {
	r.line++
	for name, value := r.attribute(); len(name) > 0; name, value = r.attribute() {
		if string(name) == "r" {
			r.line = max(r.line, int64(atoi(value)))
			break
		}
	}
	r.spans, r.typed = r.spans[:0], r.typed[:0]
	start := len(chunk.Data)
	for column := 0; !r.ends("row"); {
		if err := r.next(); err != nil {
			return err
		}
		if !r.opens("c") {
			continue
		}
		c, err := r.readCell(column)
		if column = c.column + 1; err == nil && (c.hasValue || c.hasFormula) {
			err = r.addCell(chunk, c)
		}
		if err != nil {
			return err
		}
		if len(chunk.Data)-start > raw.MaxRecordBytes {
			return raw.TooLong(r.line)
		}
	}
	return nil
}

func (r *rows) readCell(column int) (c cell, err error) {
	c.column = column
	for name, value := r.attribute(); len(name) > 0; name, value = r.attribute() {
		switch string(name) {
		case "r":
			c.column = columnOf(value)
		case "s":
			c.style = atoi(value)
		case "t":
			c.kind = kindOf(value)
		}
	}
	r.value = r.value[:0]
	for err == nil && !r.ends("c") {
		switch err = r.next(); {
		case err != nil:
		case r.opens("v"):
			r.value, err = r.appendText(r.value[:0])
			c.hasValue = len(r.value) > 0
		case r.opens("is"):
			r.value, err = r.appendString(r.value[:0], "is")
			c.hasValue, c.kind = true, inlineCell
		case r.opens("f"):
			c.hasFormula = c.kind != formulaTextCell // whose value may be empty
		}
	}
	return c, err
}

func (r *rows) addCell(chunk *raw.Chunk, c cell) error {
	if c.column >= raw.MaxFields {
		return raw.TooManyFields(r.line)
	}
	if c.column < len(r.spans) {
		return raw.Faultf(r.line, "is damaged: its cells are out of order")
	}
	wanted := &pgtext.Text
	if c.column < len(chunk.Wanted) && chunk.Wanted[c.column] != nil {
		wanted = chunk.Wanted[c.column]
	}
	start := len(chunk.Data)
	switch {
	case !c.hasValue:
		chunk.AddUnfit([]byte("="), "is a formula with no saved value; open the workbook in a spreadsheet program and save it")
	case c.kind == numberCell:
		var format numberFormat
		if c.style >= 0 && c.style < len(r.book.formats) {
			format = r.book.formats[c.style]
		}
		chunk.Data = r.book.appendNumber(chunk.Data, r.value, format, wanted)
	case c.kind == sharedCell:
		text, ok := r.book.shared.at(atoi(bytes.TrimSpace(r.value)))
		if !ok {
			return raw.Faultf(r.line, "is damaged: a cell refers to text that the workbook lacks")
		}
		chunk.Data = append(chunk.Data, text...)
	case c.kind == booleanCell:
		chunk.Data = append(chunk.Data, booleanText(r.value, wanted)...)
	case c.kind == errorCell && !slices.Contains(r.nullValues, string(r.value)):
		chunk.AddUnfit(r.value, raw.Quote(r.value)+" is a formula's error; mend the cell, or name it in --null-values")
	case c.kind == formulaTextCell:
		chunk.Data = unescape(append(chunk.Data, r.value...), start)
	default:
		chunk.Data = append(chunk.Data, r.value...)
	}
	r.padTo(c.column)
	r.spans, r.typed = append(r.spans, chunk.Since(start)), append(r.typed, c.kind == numberCell)
	return nil
}

func (r *rows) padTo(width int) {
	for len(r.spans) < width {
		r.spans, r.typed = append(r.spans, pgtext.Null), append(r.typed, false)
	}
}

func booleanText(value []byte, wanted *pgtext.Type) string {
	isTrue := string(value) == "1" || string(value) == "true"
	switch asShown := wanted.Category == pgtext.String; {
	case asShown && isTrue:
		return "TRUE"
	case asShown:
		return "FALSE"
	case isTrue:
		return "true"
	}
	return "false"
}

// columnOf returns 0 for A1, and 27 for AB1.
func columnOf(reference []byte) (column int) {
	for i := 0; i < min(len(reference), 4) && reference[i] >= 'A'; i++ {
		column = column*26 + int(reference[i]&0x1F)
	}
	return column - 1
}

// atoi returns -1 for anything but a few digits.
func atoi(digits []byte) (number int) {
	if len(digits) == 0 || len(digits) > 9 {
		return -1
	}
	for _, digit := range digits {
		if digit-'0' > 9 {
			return -1
		}
		number = number*10 + int(digit-'0')
	}
	return number
}
