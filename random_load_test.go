package pgdifflog_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/spec"
)

// randomLoad is a table, the file that filled it, and an edited file to load into it. Its fields are exported so
// that a failure prints them.
type randomLoad struct {
	// Names and Types are those of the columns that the files have. The first KeyWidth are the key.
	Names, Types []string
	KeyWidth     int
	// Constraint is PRIMARY KEY, UNIQUE or empty.
	Constraint  string
	Partitioned bool
	Old, New    string

	Mode        spec.Mode
	OnDuplicate spec.OnDuplicate
	Zone        string
	// HasRejects only changes how values are read, as no line is bad.
	HasRejects bool
}

func drawLoad(t *rapid.T) randomLoad {
	l := randomLoad{
		KeyWidth:    rapid.IntRange(1, 3).Draw(t, "key width"),
		Constraint:  rapid.SampledFrom([]string{"PRIMARY KEY", "UNIQUE", ""}).Draw(t, "constraint"),
		Partitioned: rapid.IntRange(0, 5).Draw(t, "partitioned") == 3,
		Mode:        rapid.SampledFrom(spec.Modes).Draw(t, "mode"),
		OnDuplicate: rapid.SampledFrom(spec.OnDuplicates).Draw(t, "on duplicate"),
		Zone:        rapid.SampledFrom([]string{"UTC", "Europe/Paris"}).Draw(t, "zone"),
		HasRejects:  rapid.Bool().Draw(t, "rejects"),
	}
	names := rapid.Permutation([]string{"id", "Post Code", "select", `a"b`, "n", "имя", "_line", "_op", "_v1", "_found", "s", "t"}).Draw(t, "names")
	l.Names = names[:max(2, l.KeyWidth+rapid.IntRange(0, 4).Draw(t, "other columns"))]
	types := rapid.Permutation(columnTypes()).Draw(t, "types")
	var cells []*rapid.Generator[spellings]
	for i := range l.Names {
		types = types[1:]
		for i < l.KeyWidth && !types[0].keyable {
			types = types[1:]
		}
		cell := types[0].values
		if i >= l.KeyWidth || l.Constraint != "PRIMARY KEY" {
			cell = rapid.OneOf(cell, cell, rapid.Just(spellings(nil)), cell)
		}
		l.Types, cells = append(l.Types, types[0].sql), append(cells, cell)
	}
	l.drawFiles(t, cells)
	return l
}

// drawFiles writes random rows, and then the same after random edits, respelled and shuffled.
func (l *randomLoad) drawFiles(t *rapid.T, cells []*rapid.Generator[spellings]) {
	anyRow := rapid.Custom(func(t *rapid.T) (row []spellings) {
		for _, cell := range cells {
			row = append(row, cell.Draw(t, "value"))
		}
		return row
	})
	var before, after []string
	for _, row := range rapid.SliceOfN(anyRow, 0, 40).Draw(t, "rows") {
		line := drawLine(t, row)
		before = append(before, line)
		edited := slices.Clone(row)
		at := rapid.IntRange(0, len(row)-1).Draw(t, "column")
		edited[at] = cells[at].Draw(t, "value")
		switch rapid.SampledFrom([]string{"keep", "respell", "keep", "edit", "drop", "respell", "repeat", "contradict"}).Draw(t, "edit") {
		case "keep":
			after = append(after, line)
		case "respell":
			after = append(after, drawLine(t, row))
		case "edit":
			after = append(after, drawLine(t, edited))
		case "repeat":
			after = append(after, line, line)
		case "contradict":
			after = append(after, line, drawLine(t, edited))
		}
	}
	for _, row := range rapid.SliceOfN(anyRow, 0, 5).Draw(t, "new rows") {
		after = append(after, drawLine(t, row))
	}
	header := strings.Join(l.columns(""), ",") + "\n" // SQL and CSV quote alike
	l.Old, l.New = header+strings.Join(before, ""), header+strings.Join(rapid.Permutation(after).Draw(t, "order"), "")
}

// drawLine gives no line for a row of blanks, which a reader skips and COPY does not.
func drawLine(t *rapid.T, row []spellings) string {
	fields := make([]string, len(row))
	quotesAll := rapid.Bool().Draw(t, "quotes all")
	for i, value := range row {
		if value == nil {
			continue
		}
		fields[i] = rapid.SampledFrom(value).Draw(t, "spelling")
		if quotesAll || fields[i] == "" || strings.ContainsAny(fields[i], ",\"\r\n") {
			fields[i] = `"` + strings.ReplaceAll(fields[i], `"`, `""`) + `"`
		}
	}
	line := strings.Join(fields, ",") + "\n"
	if strings.Trim(line, "\", \t\n") == "" {
		return ""
	}
	return line
}

func (l *randomLoad) columns(prefix string) (quoted []string) {
	for _, name := range l.Names {
		quoted = append(quoted, prefix+pgx.Identifier{name}.Sanitize())
	}
	return quoted
}

func (l *randomLoad) list(prefix string) string { return strings.Join(l.columns(prefix), ", ") }
func (l *randomLoad) key() string               { return strings.Join(l.columns("")[:l.KeyWidth], ", ") }

func (l *randomLoad) definitions() string {
	columns := l.columns("")
	for i := range columns {
		columns[i] += " " + l.Types[i]
	}
	return strings.Join(columns, ", ")
}

// createSQL makes a table that holds the rows of before, and has a column that the files lack.
func (l *randomLoad) createSQL(table string) string {
	create := fmt.Sprintf("CREATE TABLE %s (%s, origin text DEFAULT 'inserted'", table, l.definitions())
	if l.Constraint != "" {
		create += fmt.Sprintf(", %s (%s)", l.Constraint, l.key())
	}
	create += ")"
	if l.Partitioned {
		create += fmt.Sprintf(` PARTITION BY HASH (%s);
			CREATE TABLE %[2]s_0 PARTITION OF %[2]s FOR VALUES WITH (MODULUS 2, REMAINDER 0);
			CREATE TABLE %[2]s_1 PARTITION OF %[2]s FOR VALUES WITH (MODULUS 2, REMAINDER 1)`, l.columns("")[0], table)
	}
	return fmt.Sprintf("%s; INSERT INTO %s SELECT %s, 'kept' FROM before", create, table, l.list(""))
}
