package export

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// The positions of the cell styles in workbook.tmpl.
const (
	plainStyle = iota
	headerStyle
	literalStyle // stays text even after someone edits the cell
	firstColumnStyle
)

const (
	maxCellLength = 32_767 // in UTF-16 units
	maxCellDigits = 15
)

// sheetColumn writes a value as a number, date or boolean where a cell holds it exactly, and as text otherwise.
type sheetColumn struct {
	column
	Number, Width int
	Format        string

	opening string // of a typed cell
	// appendTyped returns false for a value that must be text. It is nil where all must.
	appendTyped func(dst, text []byte) ([]byte, bool)
}

func newSheetColumn(c column, index int) sheetColumn {
	const usualWidth = 20 // fits a timestamp, where a narrower column shows ####
	s := sheetColumn{column: c, Number: index + 1, Width: max(usualWidth, utf8.RuneCountInString(c.name)+2)}
	s.opening = fmt.Sprintf(`<c s="%d"><v>`, firstColumnStyle+index)
	switch c.typ.OID {
	case pgtype.BoolOID:
		s.opening, s.appendTyped = `<c t="b"><v>`, appendBooleanCell
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID:
		s.Format, s.appendTyped = "0", appendDecimalCell
	case pgtype.NumericOID:
		s.appendTyped = appendDecimalCell
		if _, scale, ok := c.typ.NumericLimits(); ok && scale <= maxCellDigits {
			s.Format = strings.TrimSuffix("0."+strings.Repeat("0", max(scale, 0)), ".")
		}
	case pgtype.Float4OID, pgtype.Float8OID:
		s.appendTyped = appendFloatCell
	case pgtype.DateOID:
		s.Format, s.appendTyped = "yyyy-mm-dd", serialAppender()
	case pgtype.TimestampOID:
		s.Format, s.appendTyped = "yyyy-mm-dd hh:mm:ss", serialAppender()
	}
	return s
}

func (s *sheetColumn) appendCell(dst, text []byte) ([]byte, error) {
	if text == nil {
		return append(dst, "<c/>"...), nil
	}
	if s.appendTyped != nil {
		if out, ok := s.appendTyped(append(dst, s.opening...), text); ok {
			return append(out, "</v></c>"...), nil
		}
	}
	if len(text) > maxCellLength && lengthInUTF16(text) > maxCellLength {
		return nil, s.unfit("a value of more than 32,767 characters", "a cell")
	}
	if len(text) > 0 && strings.IndexByte("=+-@\t\r", text[0]) >= 0 {
		return appendTextCell(dst, text, literalStyle), nil
	}
	return appendTextCell(dst, text, plainStyle), nil
}

func lengthInUTF16(text []byte) (length int) {
	for _, r := range string(text) {
		length += utf16.RuneLen(r)
	}
	return length
}

func appendBooleanCell(dst, text []byte) ([]byte, bool) {
	if text[0] == 't' {
		return append(dst, '1'), true
	}
	return append(dst, '0'), true
}

func appendDecimalCell(dst, text []byte) ([]byte, bool) {
	digits := bytes.TrimLeft(text, "-0.")
	const longest = 30 // also keeps out what is too small for a float
	fits := len(digits)-bytes.Count(digits, []byte(".")) <= maxCellDigits && len(text) <= longest
	return append(dst, text...), fits && isFinite(text)
}

func appendFloatCell(dst, text []byte) ([]byte, bool) {
	const smallest, largest = 0x1p-1022, 9.99999999999999e307
	value, _ := strconv.ParseFloat(string(text), 64)
	return append(dst, text...), string(text) == "0" || math.Abs(value) >= smallest && math.Abs(value) <= largest
}

// serialAppender writes whole seconds as a spreadsheet's count of days, which is wrong before March 1900.
func serialAppender() func(dst, text []byte) ([]byte, bool) {
	const serialOf2000, serialOfMarch1900 = 36_526, 61
	respell := pgtext.Respeller(pgtext.Type{OID: pgtype.TimestampOID, Typmod: 0}, nil)
	return func(dst, text []byte) ([]byte, bool) {
		out, ok := respell(dst, text)
		if !ok || !isFinite(text) {
			return dst, false
		}
		serial := serialOf2000 + float64(int64(binary.BigEndian.Uint64(out[len(dst):])))/microsPerDay
		return strconv.AppendFloat(dst, serial, 'f', -1, 64), serial >= serialOfMarch1900
	}
}

// appendTextCell writes an inline string, which no reader evaluates.
func appendTextCell(dst, text []byte, style byte) []byte {
	dst = append(append(dst, `<c s="`...), '0'+style)
	dst = append(dst, `" t="inlineStr"><is><t xml:space="preserve">`...)
	for i, r := range string(text) {
		switch {
		case r == '&':
			dst = append(dst, "&amp;"...)
		case r == '<':
			dst = append(dst, "&lt;"...)
		case r == '>':
			dst = append(dst, "&gt;"...)
		case r < ' ' && r != '\t' && r != '\n', r == 0xfffe, r == 0xffff, r == '_' && looksEscaped(text[i:]):
			dst = fmt.Appendf(dst, "_x%04X_", r) // what XML cannot carry, and what would read as such an escape
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
	return append(dst, "</t></is></c>"...)
}

// looksEscaped ignores the closing underscore, which the escape of the next character could supply.
func looksEscaped(text []byte) bool {
	const length = len("_x000D")
	return len(text) > length && text[1] == 'x' && len(bytes.TrimLeft(text[2:length], "0123456789abcdefABCDEF")) == 0
}
