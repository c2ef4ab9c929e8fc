package export

import (
	"encoding/binary"
	"math/bits"

	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// maxDecimalDigits is what 16 bytes hold, and the most that common readers take as a decimal.
const maxDecimalDigits = 38

// decimalLeaf returns false for a numeric that has no fixed scale, or too many digits.
func decimalLeaf(t pgtext.Type) (leaf, bool) {
	precision, scale, ok := t.NumericLimits()
	// Parquet wants a scale between zero and the precision, and Postgres does not.
	precision, scale = max(precision, precision-scale, scale), max(scale, 0)
	if !ok || precision > maxDecimalDigits {
		return leaf{}, false
	}
	const int32Digits, int64Digits = 9, 18
	physical, convert := parquet.Int64Type, func(value []byte) (rawValue, bool) {
		n, ok := unscale(value, scale)
		return rawValue{bits: n.low}, ok
	}
	if precision <= int32Digits {
		physical = parquet.Int32Type
	} else if precision > int64Digits {
		physical, convert = parquet.FixedLenByteArrayType(16), func(value []byte) (rawValue, bool) {
			n, ok := unscale(value, scale)
			return rawBytes(binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(make([]byte, 0, 16), n.high), n.low)), ok
		}
	}
	return leaf{node: parquet.Decimal(scale, precision, physical), convert: convert, unfit: "NaN"}, true
}

// int128 is in two's complement.
type int128 struct{ high, low uint64 }

func (n int128) timesPlus(factor, addend uint64) int128 {
	high, low := bits.Mul64(n.low, factor)
	low, carry := bits.Add64(low, addend, 0)
	return int128{high: n.high*factor + high + carry, low: low}
}

// unscale returns a binary numeric times 10^scale, or false for NaN. The numeric is groups of four digits, the
// first of which counts 10000^weight.
func unscale(numeric []byte, scale int) (n int128, ok bool) {
	weight, sign := int(int16(binary.BigEndian.Uint16(numeric[2:]))), binary.BigEndian.Uint16(numeric[4:])
	groups := numeric[8:]
	for digitsLeft := 4*(weight+1) + scale; digitsLeft > 0; digitsLeft -= 4 {
		var group uint64
		if len(groups) > 0 {
			group, groups = uint64(binary.BigEndian.Uint16(groups)), groups[2:]
		}
		switch digitsLeft { // the last group may reach past the scale, with zeros
		case 1:
			n = n.timesPlus(10, group/1000)
		case 2:
			n = n.timesPlus(100, group/100)
		case 3:
			n = n.timesPlus(1000, group/10)
		default:
			n = n.timesPlus(10_000, group)
		}
	}
	if sign == pgtext.NumericNegative {
		return int128{high: ^n.high, low: ^n.low}.timesPlus(1, 1), true
	}
	return n, sign == pgtext.NumericPositive
}
