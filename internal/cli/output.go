package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"text/tabwriter"

	"golang.org/x/term"

	"github.com/pgdifflog/pgdifflog/internal/human"
)

// stream is standard output or standard error.
type stream struct {
	file     *os.File
	progress *progress
	used     atomic.Bool
}

func (s *stream) Write(text []byte) (int, error) {
	s.progress.clear()
	s.used.Store(true)
	return s.file.Write(text)
}

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// colour is an ANSI style.
type colour string

const (
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
)

// paint styles text for standard output, if that is a terminal and NO_COLOR is unset.
func (a *app) paint(style colour, text string) string {
	if os.Getenv("NO_COLOR") != "" || !isTerminal(a.stdout.file) {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// printf prints one line of a result. Data in it must have been through human.Printable.
func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.stdout, format+"\n", args...) }

// printJSON prints a value as one line.
func (a *app) printJSON(value any) error {
	encoder := json.NewEncoder(a.stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// printTable prints rows in aligned columns under a header. It escapes the cells.
func (a *app) printTable(header []string, rows [][]string) {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range slices.Concat([][]string{header}, rows) {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = human.Printable(cell)
		}
		fmt.Fprintln(columns, strings.Join(cells, "\t"))
	}
	_ = columns.Flush() // a strings.Builder does not fail
	for line := range strings.Lines(text.String()) {
		a.printf("%s", strings.TrimRight(line, " \n"))
	}
}

// printDone ends the summary of a command that is not a run.
func (a *app) printDone() {
	if a.options().DryRun {
		a.printf("Dry run: nothing changed in %s.", a.databaseName())
	} else {
		a.printf("Done in %s.", a.databaseName())
	}
}
