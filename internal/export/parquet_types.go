package export

import (
	"encoding/binary"
	"math"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

const (
	microsPerDay = 24 * 60 * 60 * 1_000_000
	// daysTo2000 leads from Parquet's epoch to Postgres's.
	daysTo2000 = 10_957
)

// leaf is a Parquet type, with the way there from Postgres's binary form.
type leaf struct {
	node    parquet.Node
	convert func(value []byte) (rawValue, bool)
	// unfit names the values for which convert returns false.
	unfit string
}

// leafOf returns false where no Parquet type holds a type's values.
func leafOf(t pgtext.Type) (leaf, bool) {
	switch t.OID {
	case pgtype.BoolOID:
		return leaf{node: parquet.Leaf(parquet.BooleanType), convert: convertBool}, true
	case pgtype.Int2OID:
		return leaf{node: parquet.Int(16), convert: convertInt2}, true
	case pgtype.Int4OID:
		return leaf{node: parquet.Int(32), convert: convert32Bits}, true
	case pgtype.Int8OID:
		return leaf{node: parquet.Int(64), convert: convert64Bits}, true
	case pgtype.Float4OID:
		return leaf{node: parquet.Leaf(parquet.FloatType), convert: convert32Bits}, true
	case pgtype.Float8OID:
		return leaf{node: parquet.Leaf(parquet.DoubleType), convert: convert64Bits}, true
	case pgtype.NumericOID:
		return decimalLeaf(t)
	case pgtype.DateOID:
		return leaf{node: parquet.Date(), convert: convertDate, unfit: "an infinite date"}, true
	case pgtype.TimeOID:
		return leaf{node: parquet.TimeAdjusted(parquet.Microsecond, false), convert: convertTime, unfit: "the time 24:00"}, true
	case pgtype.TimestampOID, pgtype.TimestamptzOID:
		node := parquet.TimestampAdjusted(parquet.Microsecond, t.OID == pgtype.TimestamptzOID)
		return leaf{node: node, convert: convertTimestamp, unfit: "an infinite timestamp, or one after the year 294246"}, true
	case pgtype.UUIDOID:
		return leaf{node: parquet.UUID(), convert: convertBytes}, true
	case pgtype.ByteaOID:
		return leaf{node: parquet.Leaf(parquet.ByteArrayType), convert: convertBytes}, true
	case pgtype.JSONOID:
		return leaf{node: parquet.JSON(), convert: convertBytes}, true
	case pgtype.JSONBOID:
		return leaf{node: parquet.JSON(), convert: convertJSONB}, true
	}
	return stringLeaf(), isString(t)
}

func stringLeaf() leaf { return leaf{node: parquet.String(), convert: convertBytes} }

func convertBool(value []byte) (rawValue, bool) { return rawValue{bits: uint64(value[0])}, true }

func convertInt2(value []byte) (rawValue, bool) {
	return rawValue{bits: uint64(int16(binary.BigEndian.Uint16(value)))}, true
}

func convert32Bits(value []byte) (rawValue, bool) {
	return rawValue{bits: uint64(binary.BigEndian.Uint32(value))}, true
}

func convert64Bits(value []byte) (rawValue, bool) {
	return rawValue{bits: binary.BigEndian.Uint64(value)}, true
}

func convertDate(value []byte) (rawValue, bool) {
	days := int32(binary.BigEndian.Uint32(value))
	return rawValue{bits: uint64(days + daysTo2000)}, days != math.MinInt32 && days != math.MaxInt32
}

func convertTime(value []byte) (rawValue, bool) {
	micros := binary.BigEndian.Uint64(value)
	return rawValue{bits: micros}, micros < microsPerDay
}

func convertTimestamp(value []byte) (rawValue, bool) {
	const shift = daysTo2000 * microsPerDay
	micros := int64(binary.BigEndian.Uint64(value))
	return rawValue{bits: uint64(micros + shift)}, micros != math.MinInt64 && micros < math.MaxInt64-shift
}

func convertBytes(value []byte) (rawValue, bool) { return rawBytes(value), true }

// convertJSONB drops the version byte that precedes the text.
func convertJSONB(value []byte) (rawValue, bool) { return rawBytes(value[1:]), true }
