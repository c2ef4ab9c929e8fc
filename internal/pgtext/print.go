package pgtext

import (
	"bytes"
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"time"
)

// AppendDate writes a date of the years 0 to 9999 in ISO form, several times as fast as the time package.
func AppendDate(dst []byte, year, month, day int) []byte {
	digit := func(number int, place uint32) byte { return byte('0' + uint32(number)/place%10) }
	return append(dst, digit(year, 1000), digit(year, 100), digit(year, 10), digit(year, 1),
		'-', digit(month, 10), digit(month, 1), '-', digit(day, 10), digit(day, 1))
}

// AppendPair writes a number below 100 in two digits.
func AppendPair(dst []byte, number int) []byte {
	return append(dst, byte('0'+number/10), byte('0'+number%10))
}

// AppendDay writes a moment's date, and returns the era that must end the whole value.
func AppendDay(dst []byte, moment time.Time) (out []byte, era string) {
	year, month, day := moment.Date()
	if year < 1 {
		year, era = 1-year, " BC"
	}
	if year > 9999 {
		dst, year = strconv.AppendInt(dst, int64(year/10000), 10), year%10000
	}
	return AppendDate(dst, year, int(month), day), era
}

// AppendMoment writes a date, and with hasTime its time of day and then zone, as Postgres reads them.
func AppendMoment(dst []byte, moment time.Time, hasTime bool, zone string) []byte {
	dst, era := AppendDay(dst, moment)
	if hasTime {
		const day = 24 * time.Hour
		dst = append(AppendClock(append(dst, ' '), moment.Sub(moment.Truncate(day))), zone...)
	}
	return append(dst, era...)
}

// AppendClock writes a time since midnight, which may pass 24 hours.
func AppendClock(dst []byte, since time.Duration) []byte {
	if since < 0 {
		dst, since = append(dst, '-'), -max(since, -math.MaxInt64)
	}
	if since < 10*time.Hour {
		dst = append(dst, '0')
	}
	dst = strconv.AppendInt(dst, int64(since/time.Hour), 10)
	dst = AppendPair(append(dst, ':'), int(since/time.Minute%60))
	dst = AppendPair(append(dst, ':'), int(since/time.Second%60))
	if since%time.Second == 0 {
		return dst
	}
	point := len(dst)
	dst = strconv.AppendInt(dst, int64(time.Second+since%time.Second), 10)
	dst[point] = '.'
	return bytes.TrimRight(dst, "0")
}

// AppendFloat writes the shortest digits that give the number back, with an exponent only for the extremes.
func AppendFloat(dst []byte, number float64, bits int) []byte {
	switch size := math.Abs(number); {
	case math.IsInf(number, 1):
		return append(dst, "Infinity"...)
	case math.IsInf(number, -1):
		return append(dst, "-Infinity"...)
	case size >= 1e21 || size < 1e-7 && size != 0:
		return strconv.AppendFloat(dst, number, 'e', -1, bits)
	}
	return strconv.AppendFloat(dst, number, 'f', -1, bits)
}

// InsertPoint makes the integer at dst[start:] a number with this many decimals.
func InsertPoint(dst []byte, start, scale int) []byte {
	if scale <= 0 {
		return dst
	}
	if dst[start] == '-' {
		start++
	}
	if missing := scale + 1 - (len(dst) - start); missing > 0 {
		dst = slices.Insert(dst, start, bytes.Repeat([]byte("0"), missing)...)
	}
	dst = append(dst, '.')
	for at := len(dst) - 1; at >= len(dst)-scale; at-- {
		dst[at], dst[at-1] = dst[at-1], '.'
	}
	return dst
}

// AppendBytea writes bytes as a bytea.
func AppendBytea(dst, data []byte) []byte { return hex.AppendEncode(append(dst, `\x`...), data) }

// AppendInfinity writes an infinite date or timestamp.
func AppendInfinity(dst []byte, isNegative bool) []byte {
	if isNegative {
		dst = append(dst, '-')
	}
	return append(dst, "infinity"...)
}

// AppendUUID writes 16 bytes as a uuid.
func AppendUUID(dst, value []byte) []byte {
	var text [36]byte
	hex.Encode(text[0:], value[0:4])
	hex.Encode(text[9:], value[4:6])
	hex.Encode(text[14:], value[6:8])
	hex.Encode(text[19:], value[8:10])
	hex.Encode(text[24:], value[10:16])
	text[8], text[13], text[18], text[23] = '-', '-', '-', '-'
	return append(dst, text[:]...)
}
