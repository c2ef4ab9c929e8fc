// Package clean turns values as people spell them into text that Postgres reads as they meant. Every format
// passes through it. What it does not recognise it leaves for Postgres to judge, unless Postgres would misread it.
package clean

import (
	"bytes"
	"errors"
	"fmt"
	"unicode"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Options are the reading options that bear on values.
type Options struct {
	nullValues []string
	decimal    style
	dates      dateFormat
}

// NewOptions checks the options.
func NewOptions(reading spec.Reading) (Options, error) {
	options := Options{nullValues: reading.NullValues}
	switch reading.Decimal {
	case "":
	case ".":
		options.decimal = decimalPoint
	case ",":
		options.decimal = decimalComma
	default:
		return options, spec.Usagef(`decimal must be "." or ",", not %q`, reading.Decimal)
	}
	var err error
	options.dates, err = parseDateFormat(reading.DateFormat)
	return options, err
}

// Column cleans one field for one type, and remembers what its values have settled.
type Column struct {
	field      int
	kind       kind
	elem       *pgtext.Type
	inner      kind // of the dates inside an array or a range
	moneyMark  byte
	scale      int // the decimals that the type keeps
	nullValues []string
	dates      dateFormat
	settled    settled

	// Rounded counts values with more decimals than the type keeps.
	Rounded int64
}

// NewColumn returns the cleaner of a chunk's field for a type.
func NewColumn(field int, t pgtext.Type, options Options) *Column {
	column := &Column{
		field: field, kind: kindOf(t), elem: t.Elem, scale: scaleOf(t), nullValues: options.nullValues, dates: options.dates,
		inner: innerKind(t), moneyMark: '.',
	}
	if t.MoneyComma {
		column.moneyMark = ','
	}
	if column.kind.isNumber() {
		column.settled.style = options.decimal
	} else {
		column.settled.style = options.dates.order
	}
	return column
}

// Fault is a value that makes its line bad.
type Fault struct {
	Row    int
	Reason string
}

// cell is a value with what its file says about it.
type cell struct {
	text           []byte
	line           int64
	typed          bool
	pointIsDecimal bool
}

func (c *Column) cellAt(chunk *raw.Chunk, row int) cell {
	index := row*chunk.Width + c.field
	return cell{
		text: chunk.Value(chunk.Spans[index]), line: chunk.Lines[row],
		typed: len(chunk.Typed) > 0 && chunk.Typed[index], pointIsDecimal: chunk.PointIsDecimal,
	}
}

// Clean reads the column's values from a chunk, from row on, and writes their spans to every stride-th place of out.
// A faulty value keeps its span. With an *Unsettled or a *Contradiction, it returns the row at which it stopped.
func (c *Column) Clean(chunk *raw.Chunk, row int, out []pgtext.Span, stride int, faults *[]Fault) (int, error) {
	for ; ; row++ {
		if row = c.copyClean(chunk, row, out, stride); row == chunk.Len() {
			return row, nil
		}
		span := chunk.Spans[row*chunk.Width+c.field]
		cleaned, err := c.cleanValue(chunk, span, c.cellAt(chunk, row))
		if err != nil {
			if reason, ok := errors.AsType[unfit](err); ok {
				*faults = append(*faults, Fault{Row: row, Reason: string(reason)})
				cleaned = span
			} else {
				return row, err
			}
		}
		out[row*stride] = cleaned
	}
}

// unfit is the reason why a value makes its line bad.
type unfit string

func (u unfit) Error() string { return string(u) }

func unfitf(value []byte, format string, args ...any) error {
	return unfit(raw.Quote(value) + " " + fmt.Sprintf(format, args...))
}

func (c *Column) cleanValue(chunk *raw.Chunk, span pgtext.Span, value cell) (pgtext.Span, error) {
	if c.isNullValue(value.text) {
		return pgtext.Null, nil
	}
	if c.kind == kindText {
		return span, nil
	}
	if c.kind != kindOther {
		value.text = trim(value.text)
	}
	if len(value.text) == 0 || c.isNullValue(value.text) {
		return pgtext.Null, nil
	}
	start := len(chunk.Data)
	data, err := c.appendClean(chunk.Data, value)
	if err != nil {
		return span, err
	}
	chunk.Data = data
	return chunk.Since(start), nil
}

func (c *Column) appendClean(dst []byte, value cell) ([]byte, error) {
	switch c.kind {
	case kindInteger, kindFraction:
		return c.appendNumber(dst, value)
	case kindMoney:
		return c.appendMoney(dst, value)
	case kindDate, kindTimestamp, kindTimestamptz:
		return c.appendDate(dst, value)
	case kindTime, kindTimetz:
		return c.appendTime(dst, value.text)
	case kindInterval:
		return append(dst, value.text...), checkInterval(value.text)
	case kindArray:
		return c.appendArray(dst, value.text)
	case kindDateRange:
		return append(dst, value.text...), c.checkInnerDates(value.text)
	default:
		return append(dst, value.text...), nil
	}
}

func (c *Column) isNullValue(text []byte) bool {
	for _, null := range c.nullValues {
		if null == string(text) {
			return true
		}
	}
	return false
}

func trim(text []byte) []byte {
	if len(text) > 0 && isPlainEdge(text[0]) && isPlainEdge(text[len(text)-1]) {
		return text
	}
	return bytes.TrimFunc(text, unicode.IsSpace)
}

func isPlainEdge(char byte) bool { return char > ' ' && char < utf8.RuneSelf }
func isDigit(char byte) bool     { return char-'0' <= 9 }

func countDigits(text []byte) int {
	for i, char := range text {
		if !isDigit(char) {
			return i
		}
	}
	return len(text)
}
