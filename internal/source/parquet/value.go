package parquet

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/deprecated"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// value is one of a page's: a number's bits, or else bytes. Unlike the library's own, it travels in registers.
type value struct {
	number int64
	bytes  []byte
}

// renderer appends a value as Postgres reads it.
type renderer func(dst []byte, v value) []byte

// shape is what a renderer writes.
type shape byte

const (
	shapeText  shape = iota // whatever someone spelled
	shapeJSON               // a number, a boolean or a document
	shapeOther              // a date or the like
)

const daySeconds = 24 * 60 * 60

func rendererOf(t parquet.Type, element *format.SchemaElement, wanted *pgtext.Type) (renderer, shape) {
	if wanted.Elem != nil {
		wanted = wanted.Elem
	}
	if element.ConvertedType.Valid && element.ConvertedType.V == deprecated.Interval {
		return appendInterval, shapeOther
	}
	var logical format.LogicalTypeValue
	if annotation := t.LogicalType(); annotation != nil {
		logical = annotation.Value
	}
	switch logical := logical.(type) {
	case *format.StringType, *format.EnumType:
		return appendBytes, shapeText
	case *format.JsonType:
		return appendBytes, shapeJSON
	case *format.UUIDType:
		return appendUUID, shapeOther
	case *format.DecimalType:
		return decimalRenderer(t.Kind(), int(logical.Scale)), shapeJSON
	case *format.DateType:
		return appendDate, shapeOther
	case *format.TimeType:
		return timeRenderer(logical, wanted), shapeOther
	case *format.TimestampType:
		return timestampRenderer(logical), shapeOther
	case *format.IntType:
		if !logical.IsSigned {
			return unsignedRenderer(t.Kind()), shapeJSON
		}
	}
	return physicalRenderer(t.Kind(), wanted)
}

func physicalRenderer(kind parquet.Kind, wanted *pgtext.Type) (renderer, shape) {
	switch kind {
	case parquet.Boolean:
		return func(dst []byte, v value) []byte { return strconv.AppendBool(dst, v.number != 0) }, shapeJSON
	case parquet.Int32, parquet.Int64:
		return decimalRenderer(kind, 0), shapeJSON
	case parquet.Float:
		return func(dst []byte, v value) []byte {
			return pgtext.AppendFloat(dst, float64(math.Float32frombits(uint32(v.number))), 32)
		}, shapeJSON
	case parquet.Double:
		return func(dst []byte, v value) []byte {
			return pgtext.AppendFloat(dst, math.Float64frombits(uint64(v.number)), 64)
		}, shapeJSON
	case parquet.Int96:
		return int96Renderer(wanted), shapeOther
	default:
	}
	switch wanted.OID {
	case pgtype.ByteaOID:
		return func(dst []byte, v value) []byte { return pgtext.AppendBytea(dst, v.bytes) }, shapeOther
	case pgtype.UUIDOID:
		return appendUUID, shapeOther
	}
	return appendBytes, shapeText // old writers do not mark text
}

func appendBytes(dst []byte, v value) []byte { return append(dst, v.bytes...) }

func appendUUID(dst []byte, v value) []byte {
	if len(v.bytes) != 16 {
		return appendBytes(dst, v)
	}
	return pgtext.AppendUUID(dst, v.bytes)
}

func appendInterval(dst []byte, v value) []byte {
	part := func(i int) uint32 { return binary.LittleEndian.Uint32(v.bytes[4*i:]) }
	return fmt.Appendf(dst, "%d mons %d days %d milliseconds", part(0), part(1), part(2))
}

func unsignedRenderer(kind parquet.Kind) renderer {
	if kind == parquet.Int32 {
		return func(dst []byte, v value) []byte { return strconv.AppendUint(dst, uint64(uint32(v.number)), 10) }
	}
	return func(dst []byte, v value) []byte { return strconv.AppendUint(dst, uint64(v.number), 10) }
}

func decimalRenderer(kind parquet.Kind, scale int) renderer {
	const widestScale = 1000 // Postgres's own limit
	return func(dst []byte, v value) []byte {
		start := len(dst)
		if kind == parquet.Int32 || kind == parquet.Int64 {
			dst = strconv.AppendInt(dst, v.number, 10)
		} else {
			dst = appendBigEndian(dst, v.bytes)
		}
		if scale < 0 || scale > widestScale {
			return fmt.Appendf(dst, "e%d", -scale)
		}
		return pgtext.InsertPoint(dst, start, scale)
	}
}

// appendBigEndian writes an integer of any length in two's complement.
func appendBigEndian(dst, data []byte) []byte {
	for len(data) > 8 && data[0] == byte(int8(data[1])>>7) {
		data = data[1:]
	}
	isNegative := len(data) > 0 && data[0] >= 0x80
	if len(data) > 8 {
		number := new(big.Int).SetBytes(data)
		if isNegative {
			number.Sub(number, new(big.Int).Lsh(big.NewInt(1), uint(8*len(data))))
		}
		return number.Append(dst, 10)
	}
	var number int64
	if isNegative {
		number = -1
	}
	for _, part := range data {
		number = number<<8 | int64(part)
	}
	return strconv.AppendInt(dst, number, 10)
}

// appendDate takes the extremes for infinities, as DuckDB writes them.
func appendDate(dst []byte, v value) []byte {
	if days := v.number; max(days, -days) < math.MaxInt32 {
		return pgtext.AppendMoment(dst, time.Unix(days*daySeconds, 0).UTC(), false, "")
	}
	return pgtext.AppendInfinity(dst, v.number < 0)
}

func timeRenderer(t *format.TimeType, wanted *pgtext.Type) renderer {
	unit, zone := t.Unit.Value.Duration(), zoneIf(t.IsAdjustedToUTC && wanted.OID == pgtype.TimetzOID)
	return func(dst []byte, v value) []byte {
		return append(pgtext.AppendClock(dst, time.Duration(v.number)*unit), zone...)
	}
}

func timestampRenderer(t *format.TimestampType) renderer {
	unit, zone := int64(t.Unit.Value.Duration()), zoneIf(t.IsAdjustedToUTC)
	perSecond := int64(time.Second) / unit
	return func(dst []byte, v value) []byte {
		count := v.number
		if count == math.MaxInt64 || count <= -math.MaxInt64 {
			return pgtext.AppendInfinity(dst, count < 0)
		}
		return pgtext.AppendMoment(dst, time.Unix(count/perSecond, count%perSecond*unit).UTC(), true, zone)
	}
}

// int96Renderer reads nanoseconds and a Julian day. The file does not say whether they are UTC, as Spark writes
// them, or a wall clock, as Impala does; the column's type does.
func int96Renderer(wanted *pgtext.Type) renderer {
	const unixEpochDay = 2440588
	zone := zoneIf(wanted.OID == pgtype.TimestamptzOID)
	return func(dst []byte, v value) []byte {
		nanos, day := int64(binary.LittleEndian.Uint64(v.bytes)), int64(int32(binary.LittleEndian.Uint32(v.bytes[8:])))
		return pgtext.AppendMoment(dst, time.Unix((day-unixEpochDay)*daySeconds, nanos).UTC(), true, zone)
	}
}

func zoneIf(isUTC bool) string {
	if isUTC {
		return "+00"
	}
	return ""
}
