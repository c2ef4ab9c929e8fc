package cli

import (
	"strings"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

// printDiff prints one row's change, each line after indent: its key, then old and new values side by side.
func (a *app) printDiff(indent string, diff spec.RowDiff) {
	sign, style := "~", yellow
	switch diff.Op {
	case spec.OpInsert:
		sign, style = "+", green
	case spec.OpDelete:
		sign, style = "-", red
	}
	a.printf("%s%s", indent, a.paint(style, sign+" "+human.Printable(diff.Key)))

	width := 0
	for _, cell := range diff.Cells {
		width = max(width, utf8.RuneCountInString(human.Printable(cell.Column)))
	}
	for _, cell := range diff.Cells {
		var sides []string
		if diff.Op != spec.OpInsert {
			sides = append(sides, a.paint(red, shownValue(cell.Old)))
		}
		if diff.Op != spec.OpDelete {
			sides = append(sides, a.paint(green, shownValue(cell.New)))
		}
		a.printf("%s    %-*s  %s", indent, width, human.Printable(cell.Column), strings.Join(sides, " -> "))
	}
}

// shownValue quotes a value only where it would otherwise be invisible or pass for something else.
func shownValue(value *string) string {
	if value == nil {
		return "NULL"
	}
	text := human.Printable(*value)
	if text == "" || text == "NULL" || text != strings.TrimSpace(text) || strings.Contains(text, " -> ") {
		return `"` + text + `"`
	}
	return text
}
