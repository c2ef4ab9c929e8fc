package export

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
)

// printer appends the text that Postgres prints for a binary value.
type printer func(dst, value []byte) []byte

// printerFor returns nil unless a type costs the server much more to print than to send.
func printerFor(oid uint32, zoneIsUTC bool) printer {
	switch {
	case oid == pgtype.UUIDOID:
		return printUUID
	case oid == pgtype.DateOID:
		return printDate
	case oid == pgtype.TimestampOID:
		return func(dst, value []byte) []byte { return printTimestamp(dst, value, "") }
	case oid == pgtype.TimestamptzOID && zoneIsUTC: // the rules of other zones are the server's to apply
		return func(dst, value []byte) []byte { return printTimestamp(dst, value, "+00") }
	}
	return nil
}

func printUUID(dst, value []byte) []byte {
	var text [36]byte
	hex.Encode(text[0:], value[0:4])
	hex.Encode(text[9:], value[4:6])
	hex.Encode(text[14:], value[6:8])
	hex.Encode(text[19:], value[8:10])
	hex.Encode(text[24:], value[10:16])
	text[8], text[13], text[18], text[23] = '-', '-', '-', '-'
	return append(dst, text[:]...)
}

func printDate(dst, value []byte) []byte {
	days := int32(binary.BigEndian.Uint32(value))
	if days == math.MinInt32 || days == math.MaxInt32 {
		return appendInfinity(dst, days < 0)
	}
	dst, era := appendDay(dst, int64(days))
	return append(dst, era...)
}

func printTimestamp(dst, value []byte, offset string) []byte {
	micros := int64(binary.BigEndian.Uint64(value))
	if micros == math.MinInt64 || micros == math.MaxInt64 {
		return appendInfinity(dst, micros < 0)
	}
	days, micros := micros/microsPerDay, micros%microsPerDay
	if micros < 0 {
		days, micros = days-1, micros+microsPerDay
	}
	dst, era := appendDay(dst, days)
	seconds, fraction := uint(micros)/1e6, uint(micros)%1e6
	dst = appendTwoDigits(append(dst, ' '), seconds/3600)
	dst = appendTwoDigits(append(dst, ':'), seconds/60%60)
	dst = appendTwoDigits(append(dst, ':'), seconds%60)
	if fraction > 0 {
		for dst = append(dst, '.'); fraction > 0; fraction = fraction % 1e5 * 10 {
			dst = append(dst, '0'+byte(fraction/1e5))
		}
	}
	return append(append(dst, offset...), era...)
}

func appendInfinity(dst []byte, isNegative bool) []byte {
	if isNegative {
		dst = append(dst, '-')
	}
	return append(dst, "infinity"...)
}

// appendDay writes a count of days since 2000, and returns what must end the whole value.
func appendDay(dst []byte, days int64) (out []byte, era string) {
	year, month, day := time.Unix((days+daysTo2000)*24*60*60, 0).UTC().Date()
	if year <= 0 {
		year, era = 1-year, " BC"
	}
	if year > 9999 {
		dst = strconv.AppendInt(dst, int64(year), 10)
	} else {
		dst = appendTwoDigits(appendTwoDigits(dst, uint(year)/100), uint(year)%100)
	}
	dst = appendTwoDigits(append(dst, '-'), uint(month))
	return appendTwoDigits(append(dst, '-'), uint(day)), era
}

func appendTwoDigits(dst []byte, n uint) []byte { return append(dst, '0'+byte(n/10), '0'+byte(n%10)) }
