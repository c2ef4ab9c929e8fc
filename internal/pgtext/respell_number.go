package pgtext

import (
	"encoding/binary"
	"math"
	"strconv"
)

func respellInt2(dst, text []byte) ([]byte, bool) {
	n, ok := parseInteger(text)
	if !ok || n != int64(int16(n)) {
		return dst, false
	}
	return binary.BigEndian.AppendUint16(dst, uint16(n)), true
}

func respellInt4(dst, text []byte) ([]byte, bool) {
	n, ok := parseInteger(text)
	if !ok || n != int64(int32(n)) {
		return dst, false
	}
	return binary.BigEndian.AppendUint32(dst, uint32(n)), true
}

func respellInt8(dst, text []byte) ([]byte, bool) {
	n, ok := parseInteger(text)
	if !ok {
		return dst, false
	}
	return binary.BigEndian.AppendUint64(dst, uint64(n)), true
}

// maxUint64Digits is how many decimal digits always fit a uint64.
const maxUint64Digits = 19

func parseInteger(text []byte) (int64, bool) {
	digits, negative := cutSign(text)
	if len(digits) == 0 || len(digits) > maxUint64Digits {
		return 0, false
	}
	var n uint64
	for _, c := range digits {
		if !isDigit(c) {
			return 0, false
		}
		n = n*10 + uint64(c-'0')
	}
	if negative {
		return -int64(n), n <= -math.MinInt64
	}
	return int64(n), n <= math.MaxInt64
}

func cutSign(text []byte) (rest []byte, negative bool) {
	if len(text) > 0 && (text[0] == '-' || text[0] == '+') {
		return text[1:], text[0] == '-'
	}
	return text, false
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// cutDigits splits text after its leading digits.
func cutDigits(text []byte) (digits, rest []byte) {
	i := 0
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return text[:i], text[i:]
}

// decimal is a number as it was written: whole.fraction × 10^exponent.
type decimal struct {
	whole, fraction []byte
	exponent        int
	negative        bool
}

// maxExponent is well inside what every version of Postgres reads.
const maxExponent = 999

// scan reads the number that starts text, and returns what follows it.
func (d *decimal) scan(text []byte) (rest []byte, ok bool) {
	rest, d.negative = cutSign(text)
	d.whole, rest = cutDigits(rest)
	if len(rest) > 0 && rest[0] == '.' {
		d.fraction, rest = cutDigits(rest[1:])
	}
	if len(rest) > 0 && rest[0]|lowerCaseBit == 'e' {
		unsigned, _ := cutSign(rest[1:])
		_, after := cutDigits(unsigned)
		exponent, ok := parseInteger(rest[1 : len(rest)-len(after)])
		if !ok || exponent < -maxExponent || exponent > maxExponent {
			return nil, false
		}
		d.exponent, rest = int(exponent), after
	}
	return rest, d.digits() > 0
}

func (d *decimal) digits() int { return len(d.whole) + len(d.fraction) }

// digit returns the i-th digit as written, counting through the point.
func (d *decimal) digit(i int) byte {
	if i < len(d.whole) {
		return d.whole[i]
	}
	return d.fraction[i-len(d.whole)]
}

// significant returns the range of digits from the first that is not zero to the last. It is empty for zero.
func (d *decimal) significant() (start, end int) {
	end = d.digits()
	for start < end && d.digit(start) == '0' {
		start++
	}
	for end > start && d.digit(end-1) == '0' {
		end--
	}
	return start, end
}

// point is how many of the digits precede the decimal point once the exponent is applied.
func (d *decimal) point() int { return len(d.whole) + d.exponent }

// scale is how many decimals a plain numeric shows for the number.
func (d *decimal) scale() int { return max(0, len(d.fraction)-d.exponent) }

func respellFloat4(dst, text []byte) ([]byte, bool) {
	value, ok := parseFloat(text, 32)
	if !ok {
		return dst, false
	}
	return binary.BigEndian.AppendUint32(dst, math.Float32bits(float32(value))), true
}

func respellFloat8(dst, text []byte) ([]byte, bool) {
	value, ok := parseFloat(text, 64)
	if !ok {
		return dst, false
	}
	return binary.BigEndian.AppendUint64(dst, math.Float64bits(value)), true
}

// parseFloat returns the nearest float of a size, as Postgres does.
func parseFloat(text []byte, bits int) (float64, bool) {
	if value, ok := parsePlainFloat(text, bits); ok {
		return value, true
	}
	var d decimal
	if rest, ok := d.scan(text); !ok || len(rest) > 0 {
		return parseNonFinite(text)
	}
	value, err := strconv.ParseFloat(string(text), bits)
	smallestNormal := 0x1p-1022
	if bits == 32 {
		smallestNormal = 0x1p-126
	}
	// Postgres refuses what underflows to zero, and leaves subnormal numbers to the server's C library.
	start, end := d.significant()
	return value, err == nil && (start == end || math.Abs(value) >= smallestNormal)
}

// parsePlainFloat reads a number that has no exponent and is too short to overflow or underflow. Where its digits
// and its power of ten are exact floats, one division rounds correctly, and so does narrowing that to 32 bits.
func parsePlainFloat(text []byte, bits int) (float64, bool) {
	unsigned, negative := cutSign(text)
	var mantissa int64
	digits, point := 0, -1
	for i, c := range unsigned {
		switch {
		case isDigit(c):
			mantissa = mantissa*10 + int64(c-'0')
			digits++
		case c == '.' && point < 0:
			point = i
		default:
			return 0, false
		}
	}
	const exactDigits64, exactDigits32, inRangeDigits = 15, 7, 30
	if digits == 0 || digits > inRangeDigits {
		return 0, false
	}
	if digits > exactDigits64 || bits == 32 && digits > exactDigits32 {
		value, err := strconv.ParseFloat(string(text), bits)
		return value, err == nil
	}
	value := float64(mantissa)
	if point >= 0 {
		value /= math.Pow10(digits - point)
	}
	if negative {
		value = -value
	}
	return value, true
}

func parseNonFinite(text []byte) (float64, bool) {
	if spells(text, "nan") {
		const quietNaN = 0x7ff8 << 48 // math.NaN has other bits than C's
		return math.Float64frombits(quietNaN), true
	}
	word, negative := cutSign(text)
	isInfinite := spells(word, "infinity") || spells(word, "inf")
	if negative {
		return math.Inf(-1), isInfinite
	}
	return math.Inf(1), isInfinite
}
