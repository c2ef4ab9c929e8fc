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
	convert func(value []byte) (parquet.Value, bool)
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
		return leaf{node: parquet.Int(32), convert: convertInt4}, true
	case pgtype.Int8OID:
		return leaf{node: parquet.Int(64), convert: convertInt8}, true
	case pgtype.Float4OID:
		return leaf{node: parquet.Leaf(parquet.FloatType), convert: convertFloat4}, true
	case pgtype.Float8OID:
		return leaf{node: parquet.Leaf(parquet.DoubleType), convert: convertFloat8}, true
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
		return leaf{node: parquet.UUID(), convert: convertUUID}, true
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

func int32Of(value []byte) int32 { return int32(binary.BigEndian.Uint32(value)) }

func int64Of(value []byte) int64 { return int64(binary.BigEndian.Uint64(value)) }

func convertBool(value []byte) (parquet.Value, bool) {
	return parquet.BooleanValue(value[0] != 0), true
}

func convertInt2(value []byte) (parquet.Value, bool) {
	return parquet.Int32Value(int32(int16(binary.BigEndian.Uint16(value)))), true
}

func convertInt4(value []byte) (parquet.Value, bool) { return parquet.Int32Value(int32Of(value)), true }

func convertInt8(value []byte) (parquet.Value, bool) { return parquet.Int64Value(int64Of(value)), true }

func convertFloat4(value []byte) (parquet.Value, bool) {
	return parquet.FloatValue(math.Float32frombits(binary.BigEndian.Uint32(value))), true
}

func convertFloat8(value []byte) (parquet.Value, bool) {
	return parquet.DoubleValue(math.Float64frombits(binary.BigEndian.Uint64(value))), true
}

func convertDate(value []byte) (parquet.Value, bool) {
	days := int32Of(value)
	return parquet.Int32Value(days + daysTo2000), days != math.MinInt32 && days != math.MaxInt32
}

func convertTime(value []byte) (parquet.Value, bool) {
	micros := int64Of(value)
	return parquet.Int64Value(micros), micros < microsPerDay
}

func convertTimestamp(value []byte) (parquet.Value, bool) {
	const shift = daysTo2000 * microsPerDay
	micros := int64Of(value)
	return parquet.Int64Value(micros + shift), micros != math.MinInt64 && micros < math.MaxInt64-shift
}

func convertUUID(value []byte) (parquet.Value, bool) {
	return parquet.FixedLenByteArrayValue(value), true
}

func convertBytes(value []byte) (parquet.Value, bool) { return parquet.ByteArrayValue(value), true }

func convertJSONB(value []byte) (parquet.Value, bool) {
	return parquet.ByteArrayValue(jsonbText(value)), true
}
