package clean

import (
	"encoding/binary"
	"math/bits"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// copyClean is the fast path: it copies spans up to the first value that may need work, and returns its row.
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
			isClean = c.isPlainFraction(text, len(chunk.Typed) > 0 && chunk.Typed[in])
		case kindDate:
			isClean = len(text) == len("2006-01-02") && startsISO(text)
		case kindTimestamp, kindTimestamptz:
			isClean = c.isPlainTimestamp(text)
		case kindTrimmed:
			isClean = isPlainEdge(text[0]) && isPlainEdge(text[len(text)-1])
		case kindArray:
			isClean = text[0] == '{' && (c.elem == nil || !holdsDates(*c.elem))
		default:
			isClean = kind == kindOther
		}
		if !isClean {
			return row
		}
	}
	return row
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

// isPlainFraction accepts digits with at most one point, where that needs no rounding and settles nothing.
func (c *Column) isPlainFraction(text []byte, typed bool) bool {
	if text[0] == '-' && len(text) > 1 {
		text = text[1:]
	}
	var whole int
	if len(text) <= 8 && cap(text) >= 8 {
		others := notDigits(text)
		if others&(others-1) != 0 {
			return false
		}
		whole = bits.TrailingZeros64(others) / 8
	} else if whole = countDigits(text); whole < len(text) && whole+1+countDigits(text[whole+1:]) < len(text) {
		return false
	}
	if whole >= len(text) {
		return c.scale >= 0
	}
	return text[whole] == '.' && len(text)-whole-1 <= c.scale && (typed || c.settled.style == decimalPoint)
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
