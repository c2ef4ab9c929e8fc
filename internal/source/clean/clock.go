package clean

import (
	"bytes"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// clock is what may follow a date.
type clock struct {
	hour, minute, second  int
	fraction, zone        []byte
	hasTime, beforeChrist bool
	// namesUTC says that the offset was written like UTC+3.
	namesUTC bool
}

func parseClock(text []byte) (c clock, ok bool) {
	if len(text) == 0 {
		return c, true
	}
	text, c.beforeChrist = bytes.CutSuffix(bytes.TrimSuffix(text, []byte(" AD")), []byte(" BC"))
	text = bytes.TrimLeft(text, " ,")
	if len(text) > 1 && text[0]|0x20 == 't' && isDigit(text[1]) {
		text = text[1:]
	}
	c.hasTime = countDigits(text) > 0
	if digits := countDigits(text); digits == len("150405") {
		c.hour, c.minute, c.second, text = atoi(text[:2]), atoi(text[2:4]), atoi(text[4:6]), text[6:]
	} else if digits > 0 {
		if text, ok = c.readFields(text); !ok {
			return c, false
		}
	}
	if len(text) > 1 && (text[0] == '.' || text[0] == ',') {
		end := 1 + countDigits(text[1:])
		c.fraction, text = text[1:end], text[end:]
	}
	text = trim(text)
	if countLetters(text) == 2 && text[1]|0x20 == 'm' && (text[0]|0x20 == 'a' || text[0]|0x20 == 'p') {
		if c.hour > 12 {
			return c, false
		}
		if c.hour %= 12; text[0]|0x20 == 'p' {
			c.hour += 12
		}
		text = trim(text[2:])
	}
	ok = c.readZone(text)
	return c, ok
}

// readZone takes UTC+3 to lie east of Greenwich, as people mean it. Postgres follows POSIX, and would put it west.
func (c *clock) readZone(text []byte) (ok bool) {
	name := text[:countLetters(text)]
	offset := bytes.TrimLeft(text[len(name):], " ")
	if c.zone = text; len(offset) == 0 || offset[0] != '+' && offset[0] != '-' || len(name) > 0 && countLetters(offset[1:]) > 0 {
		return len(text) == 0 || len(name) > 0
	}
	if len(name) > 0 {
		c.zone, c.namesUTC = offset, true
		return bytes.EqualFold(name, []byte("UTC")) || bytes.EqualFold(name, []byte("GMT")) || bytes.EqualFold(name, []byte("UT"))
	}
	// Straight after a date, a dash more often leads to the time than to an offset.
	return c.hasTime || offset[0] == '+'
}

// readFields reads 9:30 or 09:30:15. A fraction after only two fields would make Postgres read minutes and seconds.
func (c *clock) readFields(text []byte) (rest []byte, ok bool) {
	for i, field := range [...]*int{&c.hour, &c.minute, &c.second} {
		digits := countDigits(text)
		if digits == 0 || digits > 2 {
			return nil, false
		}
		*field, text = atoi(text[:digits]), text[digits:]
		if i == 2 || len(text) == 0 || text[0] != ':' {
			return text, i == 2 || i == 1 && (len(text) == 0 || text[0] != '.' && text[0] != ',')
		}
		text = text[1:]
	}
	return text, true
}

func (c *clock) isUTC() bool {
	return len(bytes.Trim(c.zone, "+-0:")) == 0 || string(c.zone) == "Z" || string(c.zone) == "UTC"
}

// checkKept refuses a time or a zone that a column of this kind would drop.
func (c *clock) checkKept(column kind, text []byte) error {
	switch {
	case column == kindDate && (c.hour+c.minute+c.second > 0 || !allZeros(c.fraction)):
		return unfitf(text, "has a time of day, which a date column would drop; use a timestamp column, or an sql rule that casts it")
	case column == kindDate && !c.isUTC(), (column == kindTimestamp || column == kindTime) && len(c.zone) > 0:
		return unfitf(text, "has an offset or zone, which this column would drop; use a column with a time zone, or an sql rule that converts it")
	}
	return nil
}

// appendClock writes what follows a date, as far as the column keeps it.
func (c *Column) appendClock(dst []byte, t clock, text []byte) ([]byte, error) {
	if err := t.checkKept(c.kind, text); err != nil {
		return dst, err
	}
	if c.kind != kindDate {
		dst = t.appendZone(c.appendTimeOfDay(append(dst, ' '), t))
	}
	if t.beforeChrist {
		dst = append(dst, " BC"...)
	}
	return dst, nil
}

func (c *clock) appendZone(dst []byte) []byte {
	if countLetters(c.zone) > 0 && string(c.zone) != "Z" {
		dst = append(dst, ' ')
	}
	return append(dst, c.zone...)
}

func (c *Column) appendTimeOfDay(dst []byte, t clock) []byte {
	dst = pgtext.AppendPair(dst, t.hour)
	dst = pgtext.AppendPair(append(dst, ':'), t.minute)
	dst = pgtext.AppendPair(append(dst, ':'), t.second)
	if len(t.fraction) == 0 {
		return dst
	}
	if len(t.fraction) > c.scale && !allZeros(t.fraction[c.scale:]) {
		c.Rounded++
	}
	return append(append(dst, '.'), t.fraction...)
}

// appendTime cleans a value for a time column, of which Postgres would drop a date or an offset.
func (c *Column) appendTime(dst, text []byte) ([]byte, error) {
	if t, ok := parseClock(text); ok && t.hasTime {
		return t.appendZone(c.appendTimeOfDay(dst, t)), t.checkKept(c.kind, text)
	}
	if _, _, hasDate := splitDate(text, c.dates); hasDate {
		return dst, unfitf(text, "has a date, which a time column would drop")
	}
	if bytes.ContainsAny(text, "0123456789") && len(bytes.Trim(text, "0123456789:.")) > 0 {
		return dst, unfitf(text, "is not a time; write it like 09:30 or 09:30:15")
	}
	return append(dst, text...), nil
}

// checkInterval refuses a comma inside a number, which Postgres takes for a space: 1,5 hours would be a day and five.
func checkInterval(text []byte) error {
	for at := 1; at < len(text)-1; at++ {
		if text[at] == ',' && isDigit(text[at-1]) && isDigit(text[at+1]) {
			return unfitf(text, "has a comma inside a number; in an interval, write it like 1.5 hours")
		}
	}
	return nil
}
