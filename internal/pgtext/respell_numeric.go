package pgtext

import "encoding/binary"

// The values of the sign field in a binary numeric.
const (
	NumericPositive = 0x0000
	NumericNegative = 0x4000
	NumericNaN      = 0xc000
)

// maxNumericDigits keeps a number and its exponent inside the limits of a plain numeric.
const maxNumericDigits = 10_000

// NumericLimits returns the precision and scale of a numeric, or false where it declares none.
func (t Type) NumericLimits() (precision, scale int, ok bool) {
	packed := int(t.Typmod - typmodOffset)
	const scaleBits, scaleSign = 0x7ff, 0x400
	return packed >> 16, (packed&scaleBits ^ scaleSign) - scaleSign, packed >= 0
}

func numericRespeller(t Type) Respell {
	precision, scale, isLimited := t.NumericLimits()
	return func(dst, text []byte) ([]byte, bool) {
		var d decimal
		if rest, ok := d.scan(text); !ok || len(rest) > 0 || d.digits() > maxNumericDigits {
			if spells(text, "nan") {
				return appendNumericHeader(dst, 0, 0, NumericNaN, 0), true
			}
			return dst, false
		}
		shown := d.scale()
		if isLimited {
			shown = max(scale, 0)
		}
		start, end := d.significant()
		if start == end {
			return appendNumericHeader(dst, 0, 0, NumericPositive, shown), true
		}
		if isLimited && (end-d.point() > scale || d.point()-start > precision-scale) {
			return dst, false
		}
		return d.appendNumeric(dst, start, end, shown), true
	}
}

// appendNumeric writes the digits from start to end in groups of four, aligned on the decimal point.
func (d *decimal) appendNumeric(dst []byte, start, end, scale int) []byte {
	highest, lowest := d.point()-start-1, d.point()-end // the powers of ten of the first digit and the last
	sign := NumericPositive
	if d.negative {
		sign = NumericNegative
	}
	dst = appendNumericHeader(dst, highest>>2-lowest>>2+1, highest>>2, sign, scale)
	var group uint16
	for i, power := start, highest; i < end; i, power = i+1, power-1 {
		group = group*10 + uint16(d.digit(i)-'0')
		if power&3 == 0 {
			dst, group = binary.BigEndian.AppendUint16(dst, group), 0
		}
	}
	if missing := lowest & 3; missing > 0 {
		dst = binary.BigEndian.AppendUint16(dst, group*[...]uint16{1, 10, 100, 1000}[missing])
	}
	return dst
}

func appendNumericHeader(dst []byte, groups, weight, sign, scale int) []byte {
	return binary.BigEndian.AppendUint64(dst,
		uint64(groups)<<48|uint64(uint16(weight))<<32|uint64(sign)<<16|uint64(scale))
}

// appendText writes the number as Postgres prints a plain numeric.
func (d *decimal) appendText(dst []byte) []byte {
	start, end := d.significant()
	point := d.point()
	if start == end {
		start = point
	} else if d.negative {
		dst = append(dst, '-')
	}
	for i := min(start, point-1); i < point+d.scale(); i++ {
		if i == point {
			dst = append(dst, '.')
		}
		if i >= 0 && i < d.digits() {
			dst = append(dst, d.digit(i))
		} else {
			dst = append(dst, '0')
		}
	}
	return dst
}
