package clean

import (
	"encoding/binary"
	"math/bits"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// copyClean is the fast path: it passes on values up to the first that may need real work, and returns its row.
func (c *Column) copyClean(chunk *raw.Chunk, row int, out []pgtext.Span, stride int) int {
	data, spans, width, kind := chunk.Data, chunk.Spans, chunk.Width, c.kind
	hasNullValues := len(c.nullValues) > 0
	for in, to := row*width+c.field, row*stride; in < len(spans); in, to, row = in+width, to+stride, row+1 {
		span := spans[in]
		out[to] = span
		if span.IsNull() {
			continue
		}
		text := data[span.Start:span.End]
		if hasNullValues && c.isNullValue(text) {
			return row
		}
		if kind == kindText {
			continue
		}
		if len(text) == 0 {
			return row
		}
		var isClean bool
		switch kind {
		case kindInteger:
			isClean = len(text) <= 8 && cap(text) >= 8 && notDigits(text) == 0 || isPlainInteger(text)
		case kindFraction:
			mark := c.plainMark(text)
			isClean = mark == len(text) ||
				mark >= 0 && text[mark] == '.' && (c.settled.style == decimalPoint || len(chunk.Typed) > 0 && chunk.Typed[in])
		case kindDate:
			isClean = len(text) == len("2006-01-02") && startsISO(text)
		case kindTimestamp, kindTimestamptz:
			isClean = c.isPlainTimestamp(text)
		case kindTrimmed:
			isClean = isPlainEdge(text[0]) && isPlainEdge(text[len(text)-1])
		case kindArray:
			isClean = text[0] == '{' && !c.inner.isDate()
		case kindInterval:
			isClean = isPlainEdge(text[0]) && isPlainEdge(text[len(text)-1]) && checkInterval(text) == nil
		default:
			isClean = kind == kindOther
		}
		if !isClean {
			if len(chunk.Typed) > 0 && chunk.Typed[in] {
				return row
			}
			start := len(chunk.Data)
			if chunk.Data = c.appendSettled(chunk.Data, text); len(chunk.Data) == start {
				return row
			}
			out[to] = chunk.Since(start)
		}
	}
	return row
}

// appendSettled rewrites the plainest values of a settled style, 12,5 and 31.01.2026, and appends nothing for others.
func (c *Column) appendSettled(dst, text []byte) []byte {
	switch style := c.settled.style; {
	case style == decimalComma && c.kind == kindFraction:
		if mark := c.plainMark(text); mark > 0 && mark < len(text)-1 && text[mark] == ',' && isDigit(text[mark-1]) {
			dst = append(dst, text...)
			dst[len(dst)-len(text)+mark] = '.'
		}
	case (style == dayFirst || style == monthFirst) && len(text) == len("31.01.2026"):
		const separators = 0x80<<16 | 0x80<<40
		day, month := text[0:2], text[3:5]
		if style == monthFirst {
			day, month = month, day
		}
		if notDigits(text[:8]) == separators && countDigits(text[8:]) == 2 && isDateSeparator(text[2]) && text[5] == text[2] &&
			(date{atoi(text[6:]), atoi(month), atoi(day)}).exists() {
			dst = append(dst, text[6], text[7], text[8], text[9], '-', month[0], month[1], '-', day[0], day[1])
		}
	}
	return dst
}

// notDigits has the top bit of each byte that is no digit, in text of one to eight bytes with room for eight.
func notDigits(text []byte) uint64 {
	const ones = 0x0101010101010101
	word := binary.LittleEndian.Uint64(text[:8]) ^ '0'*ones
	return (word&(0x7F*ones) + (0x7F-9)*ones | word) & (0x80 * ones >> ((64 - 8*len(text)) & 63))
}

func isPlainInteger(text []byte) bool {
	if text[0] == '-' {
		text = text[1:]
	}
	return countDigits(text) == len(text)
}

// plainMark returns the place of the one character that is no digit or leading minus, or len(text) for none. It
// returns -1 where there are several, or the number may need rounding.
func (c *Column) plainMark(text []byte) (mark int) {
	digits := text
	if text[0] == '-' && len(text) > 1 {
		digits = text[1:]
	}
	if len(digits) <= 8 && cap(digits) >= 8 {
		others := notDigits(digits)
		if others&(others-1) != 0 {
			return -1
		}
		mark = min(bits.TrailingZeros64(others)/8, len(digits))
	} else if mark = countDigits(digits); mark < len(digits) && mark+1+countDigits(digits[mark+1:]) < len(digits) {
		return -1
	}
	if max(0, len(digits)-mark-1) > c.scale {
		return -1
	}
	return mark + len(text) - len(digits)
}

func startsISO(text []byte) bool {
	const dashes = 0x80<<32 | 0x80<<56
	return notDigits(text[:8]) == dashes && text[4] == '-' && text[7] == '-' && isDigit(text[8]) && isDigit(text[9])
}

// isPlainTimestamp accepts an ISO date and time, with a numeric offset only where the type keeps one.
func (c *Column) isPlainTimestamp(text []byte) bool {
	const seconds = len("2006-01-02 15:04:05")
	if len(text) < seconds || !startsISO(text) || text[10] != ' ' && text[10] != 'T' || text[13] != ':' || text[16] != ':' {
		return false
	}
	rest := text[seconds:]
	if len(rest) > 0 && rest[0] == '.' {
		decimals := countDigits(rest[1:])
		if decimals > c.scale {
			return false
		}
		rest = rest[1+decimals:]
	}
	if len(rest) == 0 {
		return true
	}
	return c.kind == kindTimestamptz && (string(rest) == "Z" || (rest[0] == '+' || rest[0] == '-') && isDigit(rest[len(rest)-1]))
}
