package clean

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// scaleOf returns how many decimals a type keeps.
func scaleOf(t pgtext.Type) int {
	switch t.OID {
	case pgtype.NumericOID:
		if _, scale, ok := t.NumericLimits(); ok {
			return scale
		}
	case pgtype.TimestampOID, pgtype.TimestamptzOID, pgtype.TimeOID:
		if t.Typmod >= 0 {
			return int(t.Typmod)
		}
		return 6
	}
	return math.MaxInt32
}

// number is a value split under one style. whole still has its group separators.
type number struct {
	negative                  bool
	whole, fraction, exponent []byte
	grouped                   bool
}

// parseNumber reads text whose decimal mark is mark, and whose thousands may be set off by the other mark, a space
// or an apostrophe.
func parseNumber(text []byte, mark, other byte) (n number, ok bool) {
	if rest, found := bytes.CutPrefix(text, []byte("−")); found {
		n.negative, text = true, rest
	} else if text[0] == '-' || text[0] == '+' {
		n.negative, text = text[0] == '-', text[1:]
	}
	end := countDigits(text)
	if end > 0 && end <= 3 && text[0] != '0' {
		groups := countGroups(text[end:], other)
		n.grouped, end = groups > 0, end+groups
	}
	n.whole, text = text[:end], text[end:]
	if len(text) > 0 && text[0] == mark {
		end = 1 + countDigits(text[1:])
		n.fraction, text = text[1:end], text[end:]
	}
	if len(text) > 1 && text[0]|0x20 == 'e' {
		if _, err := strconv.ParseInt(string(text[1:]), 10, 16); err == nil {
			n.exponent, text = text[1:], nil
		}
	}
	return n, len(text) == 0 && len(n.whole)+len(n.fraction) > 0
}

// countGroups measures the groups of digits at the start of text. All have one separator and three digits; in
// India, those before the last have two.
func countGroups(text []byte, other byte) (length int) {
	separator, size := utf8.DecodeRune(text)
	switch separator {
	case rune(other), ' ', '\u00a0', '\u2009', '\u202f', '\'', '’':
	default:
		return 0
	}
	for at := 0; bytes.HasPrefix(text[at:], text[:size]); {
		digits := countDigits(text[at+size:])
		at += size + digits
		if digits == 3 {
			length = at
		} else if digits != 2 || separator != ',' || length > 0 {
			break
		}
	}
	return length
}

func (c *Column) appendNumber(dst []byte, value cell) ([]byte, error) {
	n, ok, err := c.readNumber(value)
	if err != nil || !ok {
		return append(dst, value.text...), err // NaN, or something for Postgres to refuse
	}
	if n.negative {
		dst = append(dst, '-')
	}
	start := len(dst)
	if dst = n.appendWhole(dst); c.kind == kindInteger {
		return appendInteger(dst, start, n, value)
	}
	const shortenedFrom = 11 // a spreadsheet writes longer numbers like 4.08178E+19
	if c.scale == 0 && n.shift() >= shortenedFrom && n.isShortened(value) {
		return dst, lostDigits(value.text)
	}
	if n.dropsDigits(c.scale) {
		c.Rounded++
	}
	if len(n.fraction) > 0 {
		dst = append(append(dst, '.'), n.fraction...)
	}
	if n.exponent != nil {
		dst = append(append(dst, 'e'), n.exponent...)
	}
	return dst, nil
}

// readNumber splits a value under the style that it shows, or else its column's.
func (c *Column) readNumber(value cell) (n number, ok bool, err error) {
	if c.settled.style == decimalComma && !value.typed {
		if n, ok = parseNumber(value.text, ',', '.'); ok && (c.settled.line == 0 || !c.pointIsSure(value)) {
			return n, true, nil
		}
	}
	point, pointFits := parseNumber(value.text, '.', ',')
	if value.typed || pointFits && (c.settled.style == decimalPoint || !bytes.ContainsAny(value.text, ".,")) {
		return point, pointFits, nil
	}
	comma, commaFits := parseNumber(value.text, ',', '.')
	shown := decimalPoint
	switch {
	case pointFits && commaFits && !c.pointIsSure(value):
		return n, false, eitherNumber(value.text, point, comma)
	case pointFits:
		n = point
	case commaFits:
		n, shown = comma, decimalComma
	default:
		return n, false, nil
	}
	if c.kind == kindInteger && n.dropsDigits(0) {
		return n, true, nil // a bad line is no evidence
	}
	return n, true, c.agree(shown, value)
}

// pointIsSure reports whether the value is like 1.234, in a file where that is no thousand.
func (c *Column) pointIsSure(value cell) bool {
	return value.pointIsDecimal && c.kind != kindInteger &&
		bytes.IndexByte(value.text, ',') < 0 && bytes.Count(value.text, []byte(".")) == 1
}

func eitherNumber(text []byte, point, comma number) error {
	show := func(n number) string {
		return string(bytes.TrimSuffix(append(append(n.appendWhole(nil), '.'), n.fraction...), []byte(".")))
	}
	return &Unsettled{Reason: fmt.Sprintf("%s could be %s or %s; pass --decimal . for the first or --decimal , for the second",
		raw.Quote(text), show(point), show(comma))}
}

func (n number) appendWhole(dst []byte) []byte {
	if len(n.whole) == 0 {
		return append(dst, '0')
	}
	if !n.grouped {
		return append(dst, n.whole...)
	}
	for _, char := range n.whole {
		if isDigit(char) {
			dst = append(dst, char)
		}
	}
	return dst
}

func (n number) shift() int {
	if n.exponent == nil {
		return 0
	}
	shift, _ := strconv.Atoi(string(n.exponent))
	return shift
}

// dropsDigits reports whether keeping this many decimals changes the number.
func (n number) dropsDigits(scale int) bool {
	kept := scale + n.shift()
	if kept >= len(n.fraction) {
		return false
	}
	if kept >= 0 {
		return !allZeros(n.fraction[kept:])
	}
	whole := n.appendWhole(nil)
	return !allZeros(n.fraction) || !allZeros(whole[max(0, len(whole)+kept):])
}

// isShortened reports whether the exponent stands for digits that the text does not give.
func (n number) isShortened(value cell) bool {
	return !value.typed && len(n.fraction) > 0 && n.shift() > len(n.fraction)
}

func lostDigits(text []byte) error {
	return unfitf(text, "may have lost digits in a spreadsheet; write the integer in full")
}

func allZeros(digits []byte) bool { return len(bytes.TrimLeft(digits, "0")) == 0 }

// appendInteger finishes a number whose whole part is dst[start:].
func appendInteger(dst []byte, start int, n number, value cell) ([]byte, error) {
	const widestInteger = 19
	shift := n.shift()
	switch {
	case n.dropsDigits(0):
		return dst, unfitf(value.text, "has a fraction, which an integer column would drop")
	case shift == 0:
		return dst, nil
	case shift > widestInteger+len(n.fraction):
		return dst, unfitf(value.text, "is out of range for an integer column")
	case n.isShortened(value):
		return dst, lostDigits(value.text)
	case shift < 0:
		return dst[:max(start+1, len(dst)+shift)], nil
	}
	dst = append(dst, n.fraction[:min(shift, len(n.fraction))]...)
	return append(dst, bytes.Repeat([]byte("0"), max(0, shift-len(n.fraction)))...), nil
}
