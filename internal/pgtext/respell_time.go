package pgtext

import (
	"encoding/binary"
	"math"
)

const (
	microsPerSecond = 1_000_000
	microsPerDay    = 24 * 60 * 60 * microsPerSecond
	dateLength      = len("2006-01-02")
)

func respellDate(dst, text []byte) ([]byte, bool) {
	days, ok := parseDate(text)
	if !ok {
		if days, ok = parseInfinity(text, math.MaxInt32); !ok {
			return dst, false
		}
	}
	return binary.BigEndian.AppendUint32(dst, uint32(days)), true
}

func timeRespeller(precision int32) Respell {
	step := stepOf(precision)
	return func(dst, text []byte) ([]byte, bool) {
		micros, rest, ok := cutTime(text, step)
		if !ok || len(rest) > 0 {
			return dst, false
		}
		return binary.BigEndian.AppendUint64(dst, uint64(micros)), true
	}
}

func timestampRespeller(precision int32, zone Zone, takesOffset bool) Respell {
	step := stepOf(precision)
	return func(dst, text []byte) ([]byte, bool) {
		micros, offset, ok := cutTimestamp(text, step)
		switch {
		case !ok:
			micros, ok = parseInfinity(text, math.MaxInt64)
		case len(offset) == 0:
			micros, ok = zone.instant(micros)
		default:
			seconds, isOffset := parseOffset(offset)
			micros, ok = micros-seconds*microsPerSecond, isOffset && takesOffset
		}
		if !ok {
			return dst, false
		}
		return binary.BigEndian.AppendUint64(dst, uint64(micros)), true
	}
}

// stepOf returns the microseconds between neighbouring values of a type that keeps this many decimals.
func stepOf(precision int32) uint32 {
	if precision < 0 || precision > 6 {
		return 1
	}
	return uint32(math.Pow10(6 - int(precision)))
}

// parseInfinity returns the largest or the smallest integer, which is how Postgres stores an infinite time.
func parseInfinity(text []byte, largest int64) (int64, bool) {
	if len(text) > 0 && text[0] == '-' {
		return -largest - 1, spells(text[1:], "infinity")
	}
	return largest, spells(text, "infinity")
}

// cutTimestamp reads a date and any time as microseconds since 2000.
func cutTimestamp(text []byte, step uint32) (micros int64, rest []byte, ok bool) {
	days, ok := parseDate(text[:min(len(text), dateLength)])
	if !ok || len(text) == dateLength {
		return days * microsPerDay, nil, ok
	}
	if text[dateLength] != ' ' && text[dateLength] != 'T' {
		return 0, nil, false
	}
	micros, rest, ok = cutTime(text[dateLength+1:], step)
	return micros + days*microsPerDay, rest, ok
}

// parseDate reads YYYY-MM-DD, which no DateStyle changes, as days since 2000.
func parseDate(text []byte) (int64, bool) {
	if len(text) != dateLength || text[4] != '-' || text[7] != '-' {
		return 0, false
	}
	century, year, month, day := twoDigits(text), twoDigits(text[2:]), twoDigits(text[5:]), twoDigits(text[8:])
	if century > 99 || year > 99 || century+year == 0 || month-1 >= 12 || day == 0 {
		return 0, false
	}
	year += century * 100
	if day > 28 && day > daysIn(year, month) {
		return 0, false
	}
	// In a year that starts in March, the leap day comes last and the months' lengths follow a line.
	if month < 3 {
		year, month = year-1, month+12
	}
	const daysTo2000 = 730_426
	return int64(year*365+year/4-year/100+year/400+(153*(month-3)+2)/5+day) - daysTo2000, true
}

func daysIn(year, month uint32) uint32 {
	switch {
	case month == 4 || month == 6 || month == 9 || month == 11:
		return 30
	case month != 2:
		return 31
	case year%4 == 0 && (year%100 != 0 || year%400 == 0):
		return 29
	}
	return 28
}

// twoDigits reads the number that starts text. It returns more than 99 where there is none.
func twoDigits(text []byte) uint32 {
	tens, ones := text[0]-'0', text[1]-'0'
	if tens > 9 || ones > 9 {
		return 100
	}
	return uint32(tens)*10 + uint32(ones)
}

// cutTime reads H:MM[:SS[.fraction]] as microseconds, which must be a multiple of step.
func cutTime(text []byte, step uint32) (micros int64, rest []byte, ok bool) {
	if len(text) < len("3:04") {
		return 0, nil, false
	}
	hour, rest := twoDigits(text), text[2:]
	if text[1] == ':' {
		hour, rest = uint32(text[0]-'0'), text[1:]
		if hour > 9 {
			return 0, nil, false
		}
	}
	micros, rest, ok = cutMinutes(rest, step)
	return int64(hour)*3600*microsPerSecond + micros, rest, ok && hour < 24
}

// cutMinutes reads what follows a time's hours.
func cutMinutes(text []byte, step uint32) (micros int64, rest []byte, ok bool) {
	if len(text) < len(":04") || text[0] != ':' {
		return 0, nil, false
	}
	minute, rest := twoDigits(text[1:]), text[3:]
	var second, fraction uint32
	if len(rest) >= len(":05") && rest[0] == ':' {
		second, rest = twoDigits(rest[1:]), rest[3:]
		if len(rest) > 0 && rest[0] == '.' {
			if fraction, rest, ok = cutFraction(rest[1:]); !ok || step > 1 && fraction%step != 0 {
				return 0, nil, false
			}
		}
	}
	micros = int64(minute*60+second)*microsPerSecond + int64(fraction)
	return micros, rest, minute < 60 && second < 60
}

// cutFraction reads up to nine decimals of a second, which must be whole microseconds.
func cutFraction(text []byte) (micros uint32, rest []byte, ok bool) {
	nanosPerDigit := [...]uint32{1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 100, 10, 1}
	var nanos uint32
	i := 0
	for ; i < len(text) && i < len(nanosPerDigit) && isDigit(text[i]); i++ {
		nanos += uint32(text[i]-'0') * nanosPerDigit[i]
	}
	return nanos / 1000, text[i:], i > 0 && nanos%1000 == 0
}

// parseOffset reads Z, ±HH, ±HHMM, ±HH:MM or ±HH:MM:SS, after at most one space, as seconds east of UTC.
func parseOffset(text []byte) (int64, bool) {
	if text[0] == ' ' {
		text = text[1:]
	}
	if len(text) < len("+07") || text[0] != '+' && text[0] != '-' {
		return 0, spells(text, "z")
	}
	hour := twoDigits(text[1:])
	var minute, second uint32
	switch rest := text[3:]; {
	case len(rest) == 0:
	case len(rest) == len("00"):
		minute = twoDigits(rest)
	case len(rest) == len(":00") && rest[0] == ':':
		minute = twoDigits(rest[1:])
	case len(rest) == len(":00:00") && rest[0] == ':' && rest[3] == ':':
		minute, second = twoDigits(rest[1:]), twoDigits(rest[4:])
	default:
		return 0, false
	}
	seconds := int64(hour*3600 + minute*60 + second)
	if text[0] == '-' {
		seconds = -seconds
	}
	const maxOffsetHours = 15
	return seconds, hour <= maxOffsetHours && minute < 60 && second < 60
}
