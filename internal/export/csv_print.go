package export

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// printer appends the text that Postgres prints for a binary value.
type printer func(dst, value []byte) []byte

// printerFor returns nil unless a type costs the server much more to print than to send.
func printerFor(oid uint32, zoneIsUTC bool) printer {
	switch {
	case oid == pgtype.UUIDOID:
		return pgtext.AppendUUID
	case oid == pgtype.DateOID:
		return printDate
	case oid == pgtype.TimestampOID:
		return func(dst, value []byte) []byte { return printTimestamp(dst, value, "") }
	case oid == pgtype.TimestamptzOID && zoneIsUTC: // the rules of other zones are the server's to apply
		return func(dst, value []byte) []byte { return printTimestamp(dst, value, "+00") }
	}
	return nil
}

func printDate(dst, value []byte) []byte {
	days := int32(binary.BigEndian.Uint32(value))
	if days == math.MinInt32 || days == math.MaxInt32 {
		return pgtext.AppendInfinity(dst, days < 0)
	}
	dst, era := appendDay(dst, int64(days))
	return append(dst, era...)
}

func printTimestamp(dst, value []byte, offset string) []byte {
	micros := int64(binary.BigEndian.Uint64(value))
	if micros == math.MinInt64 || micros == math.MaxInt64 {
		return pgtext.AppendInfinity(dst, micros < 0)
	}
	days, micros := micros/microsPerDay, micros%microsPerDay
	if micros < 0 {
		days, micros = days-1, micros+microsPerDay
	}
	dst, era := appendDay(dst, days)
	seconds, fraction := int(micros/1e6), uint(micros)%1e6
	dst = pgtext.AppendPair(append(dst, ' '), seconds/3600)
	dst = pgtext.AppendPair(append(dst, ':'), seconds/60%60)
	dst = pgtext.AppendPair(append(dst, ':'), seconds%60)
	if fraction > 0 {
		for dst = append(dst, '.'); fraction > 0; fraction = fraction % 1e5 * 10 {
			dst = append(dst, '0'+byte(fraction/1e5))
		}
	}
	return append(append(dst, offset...), era...)
}

// appendDay writes a count of days since 2000, and returns what must end the whole value.
func appendDay(dst []byte, days int64) (out []byte, era string) {
	return pgtext.AppendDay(dst, time.Unix((days+daysTo2000)*24*60*60, 0).UTC())
}
