package clean

import (
	"bytes"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// clock is what may follow a date.
type clock struct {
	hour, minute, second int
	fraction, zone       []byte
	beforeChrist         bool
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
	c.zone = text
	return c, len(text) == 0 || text[0] == '+' || text[0] == '-' || countLetters(text) > 0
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

// appendClock writes what follows a date, as far as the column keeps it.
func (c *Column) appendClock(dst []byte, t clock, text []byte) ([]byte, error) {
	switch {
	case c.kind == kindDate && (t.hour+t.minute+t.second > 0 || !allZeros(t.fraction)):
		return dst, unfitf(text, "has a time of day, which a date column would drop; use a timestamp column, or an sql rule that casts it")
	case c.kind == kindDate && !t.isUTC(), c.kind == kindTimestamp && len(t.zone) > 0:
		return dst, dropsOffset(text)
	case c.kind != kindDate:
		dst = c.appendTimeOfDay(append(dst, ' '), t)
		if countLetters(t.zone) > 0 && string(t.zone) != "Z" {
			dst = append(dst, ' ')
		}
		dst = append(dst, t.zone...)
	}
	if t.beforeChrist {
		dst = append(dst, " BC"...)
	}
	return dst, nil
}

func dropsOffset(text []byte) error {
	return unfitf(text, "has an offset or zone, which this column would drop; use a column with a time zone, or an sql rule that converts it")
}

func (c *Column) appendTimeOfDay(dst []byte, t clock) []byte {
	dst = raw.AppendPair(dst, t.hour)
	dst = raw.AppendPair(append(dst, ':'), t.minute)
	dst = raw.AppendPair(append(dst, ':'), t.second)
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
	t, ok := parseClock(text)
	if ok && isDigit(text[0]) {
		if len(t.zone) > 0 {
			return dst, dropsOffset(text)
		}
		return c.appendTimeOfDay(dst, t), nil
	}
	if _, _, hasDate := splitDate(text, c.dates); hasDate {
		return dst, unfitf(text, "has a date, which a time column would drop")
	}
	return append(dst, text...), nil
}
