package pgtext

import (
	"bytes"
	"encoding/binary"
)

// interval has the three parts that Postgres keeps apart.
type interval struct{ micros, days, months int64 }

// The units, largest first, which is the only order that is taken.
var intervalUnits = [...]struct {
	words  [2]string
	letter byte
	size   interval
}{
	{[2]string{"year", "yr"}, 'Y', interval{months: 12}},
	{[2]string{"month", "mon"}, 'M', interval{months: 1}},
	{[2]string{"week"}, 'W', interval{days: 7}},
	{[2]string{"day"}, 'D', interval{days: 1}},
	{[2]string{"hour", "hr"}, 'H', interval{micros: 3600 * microsPerSecond}},
	{[2]string{"minute", "min"}, 'M', interval{micros: 60 * microsPerSecond}},
	{[2]string{"second", "sec"}, 'S', interval{micros: microsPerSecond}},
}

const firstTimeUnit = 4

// respellInterval reads what Postgres prints, whole numbers of named units, and ISO 8601's P1DT2H. Signs are read as
// under IntervalStyle postgres.
func respellInterval(dst, text []byte) ([]byte, bool) {
	parse := parseSpokenInterval
	if len(text) > 0 && text[0] == 'P' {
		parse = parseISOInterval
	}
	sum, ok := parse(text)
	if !ok {
		return dst, false
	}
	dst = binary.BigEndian.AppendUint64(dst, uint64(sum.micros))
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(dst, uint32(sum.days)), uint32(sum.months)), true
}

func (i *interval) add(count int64, unit int) {
	size := intervalUnits[unit].size
	i.micros, i.days, i.months = i.micros+count*size.micros, i.days+count*size.days, i.months+count*size.months
}

// cutCount reads a whole number too short to overflow any part of an interval.
func cutCount(text []byte) (count int64, rest []byte, ok bool) {
	const maxDigits = 8
	unsigned, _ := cutSign(text)
	digits, rest := cutDigits(unsigned)
	count, ok = parseInteger(text[:len(text)-len(rest)])
	return count, rest, ok && len(digits) <= maxDigits
}

func parseSpokenInterval(text []byte) (sum interval, ok bool) {
	for unit := 0; ; unit++ {
		count, rest, ok := cutCount(text)
		if !ok || len(rest) == 0 {
			return sum, false
		}
		if rest[0] == ':' {
			micros, ok := parseMinutes(rest)
			if text[0] == '-' {
				micros = -micros
			}
			sum.add(count, firstTimeUnit)
			sum.micros += micros
			return sum, ok && unit <= firstTimeUnit
		}
		word, after, hasMore := bytes.Cut(rest[1:], []byte(" "))
		for unit < len(intervalUnits) && !namesUnit(word, unit) {
			unit++
		}
		if rest[0] != ' ' || unit == len(intervalUnits) {
			return sum, false
		}
		if sum.add(count, unit); !hasMore {
			return sum, true
		}
		text = after
	}
}

func namesUnit(word []byte, unit int) bool {
	word, words := bytes.TrimSuffix(word, []byte("s")), intervalUnits[unit].words
	return len(word) > 0 && (spells(word, words[0]) || spells(word, words[1]))
}

func parseMinutes(text []byte) (int64, bool) {
	micros, rest, ok := cutMinutes(text, 1)
	return micros, ok && len(rest) == 0
}

func parseISOInterval(text []byte) (sum interval, ok bool) {
	date, clock, hasClock := bytes.Cut(text[1:], []byte("T"))
	ok = len(text) > 1 && hasClock == (len(clock) > 0) &&
		sum.addISO(date, 0, firstTimeUnit) && sum.addISO(clock, firstTimeUnit, len(intervalUnits))
	return sum, ok
}

// addISO adds counts of the units from first up to end.
func (i *interval) addISO(text []byte, first, end int) bool {
	for unit := first; len(text) > 0; unit++ {
		count, rest, ok := cutCount(text)
		if !ok || len(rest) == 0 || text[0] == '+' {
			return false
		}
		for unit < end && intervalUnits[unit].letter != rest[0] {
			unit++
		}
		if unit == end {
			return false
		}
		i.add(count, unit)
		text = rest[1:]
	}
	return true
}
