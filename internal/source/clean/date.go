package clean

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// dateFormat is what the date_format option settles. Separators and times need no telling.
type dateFormat struct {
	order     style
	shortYear bool
}

func parseDateFormat(format string) (dateFormat, error) {
	if format == "" {
		return dateFormat{}, nil
	}
	upper := strings.ToUpper(format)
	day, month, year := strings.Index(upper, "D"), strings.Index(upper, "M"), strings.Index(upper, "Y")
	parsed := dateFormat{shortYear: !strings.Contains(upper, "YYYY") && !strings.Contains(format, "%Y")}
	switch {
	case 0 <= day && day < month && month < year:
		parsed.order = dayFirst
	case 0 <= month && month < day && day < year:
		parsed.order = monthFirst
	case 0 <= year && year < month && month < day:
		parsed.order = yearFirst
	default:
		return parsed, spec.Usagef("date_format must be like DD/MM/YYYY, MM/DD/YYYY or YY-MM-DD, not %q", format)
	}
	return parsed, nil
}

type date struct{ year, month, day int }

func (d date) exists() bool {
	if d.year < 1 || d.month < 1 || d.month > 12 || d.day < 1 {
		return false
	}
	// Postgres, which knows the era, judges 29 February.
	return d.day <= [...]int{31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[d.month-1]
}

func (c *Column) appendDate(dst []byte, value cell) ([]byte, error) {
	parts, rest, ok := splitDate(value.text, c.dates)
	if !ok && !bytes.ContainsAny(value.text, "0123456789") {
		return append(dst, value.text...), nil // infinity, or something for Postgres to refuse
	}
	clock, clockOK := parseClock(rest)
	if !ok || !clockOK || countLetters(rest) > 0 && rest[0]|0x20 != 't' && rest[0] != 'Z' {
		return dst, notDate(value.text)
	}
	day, err := c.orderDate(parts, value)
	if err != nil {
		return dst, err
	}
	if dst = day.appendISO(dst); len(rest) == 0 {
		return dst, nil
	}
	return c.appendClock(dst, clock, value.text)
}

func (d date) appendISO(dst []byte) []byte {
	if d.year > 9999 {
		return fmt.Appendf(dst, "%d-%02d-%02d", d.year, d.month, d.day)
	}
	return pgtext.AppendDate(dst, d.year, d.month, d.day)
}

func notDate(text []byte) error {
	return unfitf(text, "is not a date; write it like 2026-01-31, 31.01.2026 or 31 Jan 2026")
}

// orderDate decides which part is which.
func (c *Column) orderDate(parts [3]datePart, value cell) (date, error) {
	first, second, third := parts[0], parts[1], parts[2]
	var day date
	switch {
	case first.digits >= 4:
		day = date{first.number, second.number, third.number}
	case third.digits < 4 && !c.dates.shortYear:
		return day, unfitf(value.text, "has no four-digit year; pass --date-format, such as DD/MM/YY, to read it as 1970 to 2069")
	case third.digits < 4 && c.dates.order == yearFirst:
		day = date{first.year(), second.number, third.number}
	case first.isName():
		day = date{third.year(), first.number, second.number}
	case second.isName():
		day = date{third.year(), second.number, first.number}
	default:
		return c.dayOrMonthFirst(first.number, second.number, third.year(), value)
	}
	if !day.exists() {
		return day, unfitf(value.text, "is not a day of the calendar")
	}
	return day, nil
}

func (c *Column) dayOrMonthFirst(first, second, year int, value cell) (date, error) {
	byDay, byMonth := date{year, second, first}, date{year, first, second}
	switch dayFits, monthFits := byDay.exists(), byMonth.exists(); {
	case !dayFits && !monthFits:
		return byDay, unfitf(value.text, "is not a day of the calendar")
	case !monthFits:
		return byDay, c.agree(dayFirst, value)
	case !dayFits:
		return byMonth, c.agree(monthFirst, value)
	case first == second || c.settled.style == dayFirst:
		return byDay, nil
	case c.settled.style == monthFirst:
		return byMonth, nil
	case c.settled.style == yearFirst:
		return byDay, unfitf(value.text, "has the year last, but --date-format says the year first")
	}
	return byDay, &Unsettled{Reason: fmt.Sprintf("%s could be %d %s or %d %s; pass --date-format DD/MM/YYYY or MM/DD/YYYY",
		raw.Quote(value.text), first, time.Month(second), second, time.Month(first))}
}

// datePart is a number, or a month's name, which has no digits.
type datePart struct{ number, digits int }

func (p datePart) isName() bool { return p.digits == 0 }

// year widens two digits as Postgres does.
func (p datePart) year() int {
	switch {
	case p.digits > 2:
		return p.number
	case p.number < 70:
		return 2000 + p.number
	}
	return 1900 + p.number
}

// splitDate reads the three parts of the date at the start of text.
func splitDate(text []byte, format dateFormat) (parts [3]datePart, rest []byte, ok bool) {
	if digits := countDigits(text); digits == 8 || digits == 14 || digits == 6 && format.shortYear {
		return splitCompact(text, min(digits, 8), format)
	} else if digits == 0 {
		text = skipWeekday(text)
	}
	names := 0
	for i := range parts {
		for i > 0 && len(text) > 0 && isDateSeparator(text[0]) {
			text = text[1:]
		}
		if parts[i], text, ok = readDatePart(text); !ok {
			return parts, nil, false
		}
		if parts[i].isName() {
			names++
		}
	}
	return parts, text, names < 2 && !parts[2].isName() && parts[1].digits <= 2
}

func isDateSeparator(char byte) bool {
	return char == '.' || char == '/' || char == '-' || char == ' ' || char == ','
}

// splitCompact reads 20260131, or another order where the format has one and the value is not ISO.
func splitCompact(text []byte, digits int, format dateFormat) (parts [3]datePart, rest []byte, ok bool) {
	split := func(widths ...int) {
		rest = text
		for i, width := range widths {
			parts[i], rest = datePart{atoi(rest[:width]), width}, rest[width:]
		}
	}
	split(digits-4, 2, 2)
	isISO := digits == 8 && date{parts[0].number, parts[1].number, parts[2].number}.exists()
	if !isISO && (format.order == dayFirst || format.order == monthFirst) {
		split(2, 2, digits-4)
	}
	return parts, rest, true
}

func readDatePart(text []byte) (part datePart, rest []byte, ok bool) {
	const widestYear = 7
	if digits := countDigits(text); digits > 0 {
		rest = text[digits:]
		if countLetters(rest) == 2 && slices.Contains([]string{"st", "nd", "rd", "th"}, string(rest[:2])) {
			rest = rest[2:]
		}
		return datePart{atoi(text[:digits]), digits}, rest, digits <= widestYear && digits != 3
	}
	word := text[:countLetters(text)]
	for month := time.January; month <= time.December; month++ {
		if abbreviates(word, month.String()) {
			return datePart{number: int(month)}, text[len(word):], true
		}
	}
	return part, nil, false
}

func skipWeekday(text []byte) []byte {
	word := text[:countLetters(text)]
	for day := time.Sunday; day <= time.Saturday; day++ {
		if abbreviates(word, day.String()) {
			return bytes.TrimLeft(text[len(word):], ",. ")
		}
	}
	return text
}

func abbreviates(word []byte, name string) bool {
	return len(word) >= 3 && len(word) <= len(name) && strings.EqualFold(string(word), name[:len(word)])
}

func countLetters(text []byte) (count int) {
	for count < len(text) && text[count]|0x20-'a' < 26 {
		count++
	}
	return count
}

func atoi(digits []byte) (number int) {
	for _, digit := range digits {
		number = number*10 + int(digit-'0')
	}
	return number
}
