package clean

import (
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// style is one of the two ways to write a column's numbers, or an order of its dates.
type style byte

const (
	unknown style = iota
	decimalPoint
	decimalComma
	dayFirst
	monthFirst
	yearFirst
)

func (s style) String() string {
	return [...]string{"", "a decimal point", "a decimal comma", "the day first", "the month first", "the year first"}[s]
}

// settled is a column's style, and the value that showed it. An option has no line.
type settled struct {
	style style
	line  int64
	value string
}

// Unsettled is a value that reads two ways, in a column whose style is not yet known.
type Unsettled struct {
	// Reason is what to say if no other value settles it.
	Reason string
}

func (e *Unsettled) Error() string { return e.Reason }

// Contradiction is a value in another style than that of an earlier one.
type Contradiction struct {
	// Reason goes on with the place of the Earlier line.
	Reason  string
	Earlier int64
	// Option is the one that would settle it.
	Option string
}

func (e *Contradiction) Error() string { return e.Reason }

// agree checks a value that can only be in one style against the column's.
func (c *Column) agree(shown style, value cell) error {
	switch c.settled.style {
	case shown:
		return nil
	case unknown:
		c.settled = settled{style: shown, line: value.line, value: raw.Quote(value.text)}
		return nil
	default:
	}
	option := "--date-format"
	if c.kind.isNumber() {
		option = "--decimal"
	}
	if c.settled.line == 0 {
		return unfitf(value.text, "has %s, but %s says %s", shown, option, c.settled.style)
	}
	reason := fmt.Sprintf("%s has %s, but %s has %s", raw.Quote(value.text), shown, c.settled.value, c.settled.style)
	return &Contradiction{Reason: reason, Earlier: c.settled.line, Option: option}
}

// IsSettled reports whether the column can no longer meet a value that reads two ways.
func (c *Column) IsSettled() bool {
	return c.settled.style != unknown || !c.kind.isNumber() && !c.kind.isDate()
}

// Survey looks through a chunk for a value that settles the column's style.
func (c *Column) Survey(chunk *raw.Chunk) {
	rounded := c.Rounded
	var scratch []byte
	for row := 0; row < chunk.Len() && !c.IsSettled(); row++ {
		if chunk.Row(row)[c.field].IsNull() {
			continue
		}
		value := c.cellAt(chunk, row)
		if value.text = trim(value.text); len(value.text) > 0 && !c.isNullValue(value.text) {
			scratch, _ = c.appendClean(scratch[:0], value) // its faults are reported when its turn comes
		}
	}
	c.Rounded = rounded
}

// Agreed returns the decimal and date_format options that say what the columns have settled. Each is empty where
// no column has, or two differ.
func Agreed(columns []*Column) (decimal, dateFormat string) {
	seen := map[style]bool{}
	for _, column := range columns {
		seen[column.settled.style] = true
	}
	either := func(a, b style, ifA, ifB string) string {
		switch {
		case seen[a] == seen[b]:
			return ""
		case seen[a]:
			return ifA
		}
		return ifB
	}
	return either(decimalPoint, decimalComma, ".", ","), either(dayFirst, monthFirst, "DD/MM/YYYY", "MM/DD/YYYY")
}
