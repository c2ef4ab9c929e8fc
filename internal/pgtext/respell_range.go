package pgtext

import (
	"bytes"
	"encoding/binary"
	"math"
)

// The flags that start a range's binary form.
const (
	rangeEmpty = 1 << iota
	rangeHasLower
	rangeHasUpper
	rangeNoLower
	rangeNoUpper
)

// bounds is the element type of a range. Its binary form is a signed integer.
type bounds struct {
	respell Respell
	// isDiscrete says that Postgres stores the range as [lower,upper).
	isDiscrete bool
	// largest is the last value that is sure to have a successor.
	largest int64
}

func integerBounds(respell Respell, largest int64) bounds {
	return bounds{respell: respell, isDiscrete: true, largest: largest - 1}
}

// respellRange declines a range that Postgres would find empty or upside down.
func (b bounds) respellRange(dst, text []byte) ([]byte, bool) {
	if spells(text, "empty") {
		return append(dst, rangeEmpty), true
	}
	last := len(text) - 1
	if last < 2 || text[0] != '[' && text[0] != '(' || text[last] != ']' && text[last] != ')' {
		return dst, false
	}
	lowerText, upperText, ok := bytes.Cut(text[1:last], []byte(","))
	out, flags := dst, byte(rangeNoLower|rangeNoUpper)
	out = append(out, 0)
	var lower, upper int64
	if ok && len(lowerText) > 0 {
		out, lower, ok = b.appendBound(out, lowerText, text[0] == '(')
		if flags &^= rangeNoLower; text[0] == '[' || b.isDiscrete {
			flags |= rangeHasLower
		}
	}
	if ok && len(upperText) > 0 {
		out, upper, ok = b.appendBound(out, upperText, text[last] == ']')
		if flags &^= rangeNoUpper; text[last] == ']' && !b.isDiscrete {
			flags |= rangeHasUpper
		}
	}
	if !ok || flags&(rangeNoLower|rangeNoUpper) == 0 && lower >= upper {
		return dst, false
	}
	out[len(dst)] = flags
	return out, true
}

// appendBound writes a bound's length and value. With stepUp, a discrete one becomes its successor.
func (b bounds) appendBound(dst, text []byte, stepUp bool) (_ []byte, value int64, ok bool) {
	if last := len(text) - 1; last > 0 && text[0] == '"' && text[last] == '"' {
		text = text[1:last]
	}
	start := len(dst)
	if dst, ok = b.respell(dst, text); !ok {
		return dst, 0, false
	}
	size := len(dst) - start
	if value = int64(int32(binary.BigEndian.Uint32(dst[start:]))); size == 8 {
		value = int64(binary.BigEndian.Uint64(dst[start:]))
	}
	if stepUp && b.isDiscrete {
		// The smallest date is -infinity, which has no successor.
		if value > b.largest || value == math.MinInt32 {
			return dst, 0, false
		}
		value++
	}
	dst = binary.BigEndian.AppendUint32(dst[:start], uint32(size))
	if size == 8 {
		return binary.BigEndian.AppendUint64(dst, uint64(value)), value, true
	}
	return binary.BigEndian.AppendUint32(dst, uint32(value)), value, true
}
