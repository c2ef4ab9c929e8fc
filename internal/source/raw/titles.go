package raw

import (
	"slices"
	"strings"
)

// Line is one of the first lines of a file that have anything in them.
type Line struct {
	Number int64
	Cells  []string
}

// CheckTitles fails where a line above the header looks like those below it, as in a file that was sorted or joined
// to another: skipping it would lose a row. It returns the most cells that a title fills.
func CheckTitles(above []Line, header Line, below []Line) (widest int, err error) {
	shapes := make([]string, 0, len(below))
	for _, line := range below {
		if len(line.Cells) == len(header.Cells) {
			shapes = append(shapes, shapeOf(line.Cells))
		}
	}
	for _, line := range above {
		shape := shapeOf(line.Cells)
		widest = max(widest, filled(shape))
		// A lone field has only a blank line to tell a title by.
		isSetOff := len(shape) == 1 && above[len(above)-1].Number < header.Number-1
		if len(shape) == len(header.Cells) && !isSetOff && !strings.HasPrefix(line.Cells[0], "#") &&
			looksLikeValues(shape, shapeOf(header.Cells), shapes) {
			return 0, Faultf(line.Number, "%s looks like values, but the header is on line %d; move the header up, or if "+
				"all above it are titles, pass --skip-lines %d", List(line.Cells), header.Number, header.Number-1)
		}
	}
	return widest, nil
}

// UnreadTitleWidth is the most cells that a title is taken to fill where it was skipped unread.
func UnreadTitleWidth(header []string) int { return max(1, len(header)/2) }

// A line's shape has one of these for each cell.
const (
	blankCell  = ' '
	numberCell = '9' // or a date
	wordCell   = 'a'
)

func shapeOf(cells []string) string {
	shape := make([]byte, len(cells))
	for i, cell := range cells {
		switch unsigned := strings.TrimLeft(cell, "+-."); {
		case cell == "":
			shape[i] = blankCell
		case unsigned != "" && unsigned[0]-'0' <= 9:
			shape[i] = numberCell
		default:
			shape[i] = wordCell
		}
	}
	return string(shape)
}

func filled(shape string) int { return len(shape) - strings.Count(shape, string(blankCell)) }

func looksLikeValues(shape, header string, below []string) bool {
	for place := range len(shape) {
		has := func(kind byte) bool {
			return slices.ContainsFunc(below, func(other string) bool { return other[place] == kind })
		}
		if shape[place] == wordCell && has(numberCell) && !has(wordCell) {
			return false
		}
	}
	isOneWord := strings.TrimSpace(shape) == string(wordCell) // as a spreadsheet pads a title
	return 2*filled(shape) > filled(header) || !isOneWord && slices.Contains(below, shape)
}
