package load

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// fault is why a line cannot be loaded.
type fault struct {
	line          int64
	field, reason string
	// isFatal fails the run even where there is a rejects file.
	isFatal bool
	// isKeyless says that the line's key cannot be computed.
	isKeyless bool
}

// badLines ends an attempt, so that the lines can be set aside outside its savepoint.
type badLines struct {
	task   *task
	faults []fault
}

func (e *badLines) Error() string { return e.task.lineError(e.faults[0]).Error() }

// lineCheck is a query for lines with one kind of fault.
type lineCheck struct {
	// From is a FROM clause with its WHERE. Line, Shown and Key are expressions over it.
	From, Line string
	Shown, Key []string
	// All asks for every such line, not just the first.
	All bool

	field              string
	isFatal, isKeyless bool
	reason             func(shown []*string) string
}

var lineCheckSQL = sql.Named[lineCheck]("load/line_check")

// failLines returns the faults that the checks find, as a *badLines.
func (t *task) failLines(ctx context.Context, checks ...lineCheck) error {
	var faults []fault
	for _, check := range checks {
		check.All = t.Load.Rejects != "" && !check.isFatal
		if t.Source != nil {
			check.Key = nil // the line's number says enough
		}
		rows, _ := t.tx.Query(ctx, lineCheckSQL.Render(check))
		var shown, key []*string
		found := fault{field: check.field, isFatal: check.isFatal, isKeyless: check.isKeyless}
		if _, err := pgx.ForEachRow(rows, []any{&found.line, &shown, &key}, func() error {
			if found.reason = check.reason(shown); len(key) > 0 {
				found.reason = "row " + showValues(t.Plan.KeyNames(), key) + ": " + found.reason
			}
			faults = append(faults, found)
			return nil
		}); err != nil {
			return err
		}
	}
	if faults == nil {
		return nil
	}
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	return &badLines{task: t, faults: faults}
}

// checkRows is a check for a condition on the delta's rows as they will be. reason gets the values of uses.
func (t *task) checkRows(uses []string, condition string, reason func(shown string) string) lineCheck {
	uses = t.existing(uses)
	key := t.existing(t.Plan.KeyNames())
	check := lineCheck{
		From: "FROM " + t.newRows(slices.Concat(uses, key)) + " " + sql.Ident(t.Table.Name.Name) + " WHERE " + condition,
		Line: "_line$", Shown: quoted(uses), field: t.fieldOf(uses),
		reason: func(values []*string) string { return reason(showValues(uses, values)) },
	}
	if len(key) == len(t.Plan.Key) {
		check.Key = quoted(t.Plan.KeyNames())
	}
	return check
}

func quoted(names []string) []string {
	idents := make([]string, len(names))
	for i, name := range names {
		idents[i] = sql.Ident(name)
	}
	return idents
}

// fieldOf returns the first field that one of the columns is copied from.
func (t *task) fieldOf(columns []string) string {
	for _, name := range columns {
		if column := t.Plan.Column(name); column != nil && column.Field != "" {
			return column.Field
		}
	}
	return ""
}

func (t *task) lineError(f fault) error {
	return &spec.LineError{Place: t.place(f.line), Field: f.field, Reason: f.reason}
}

func (t *task) place(line int64) spec.Place {
	if t.Source == nil {
		return spec.Place{File: t.Table.Label}
	}
	return t.reader.Locate(line)
}

// otherLine names a line in a message about the line at.
func (t *task) otherLine(line, at int64) string {
	switch place := t.place(line); {
	case t.Source == nil:
		return "another row of " + queryName
	case place.File == t.place(at).File:
		return "line " + strconv.FormatInt(place.Line, 10)
	default:
		return place.String()
	}
}

// showValues spells columns and their values, as in code="0100", kind=NULL.
func showValues(columns []string, values []*string) string {
	shown := make([]string, len(columns))
	for i, column := range columns {
		shown[i] = column + "=" + showValue(values[i])
	}
	return strings.Join(shown, ", ")
}

func showValue(value *string) string {
	const longest = 100
	if value == nil {
		return "NULL"
	}
	if len(*value) > longest {
		return strconv.Quote(strings.ToValidUTF8((*value)[:longest], "")) + "..."
	}
	return strconv.Quote(*value)
}
