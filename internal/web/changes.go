package web

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// A list of many rows shows this much of each. One row's history shows all columns, and far more of a value.
const (
	cellsListed      = 12
	longestListed    = 1000
	longestInHistory = 100_000
)

type changesView struct {
	Rows  []changeView
	Older string
	// InRun leaves out what all changes of one run share.
	InRun bool
}

type changeView struct {
	spec.Change
	// History is the address of the row's history. It is empty where the row has no key.
	History string
	Shown   []cellView
	// More counts the columns that are left out of Shown.
	More int
}

type cellView struct {
	Column   string
	Old, New valueView
}

// valueView is a value, or a Note such as NULL, which is styled apart so that no value can pass for it.
type valueView struct{ Text, Note string }

func readChanges(r *http.Request, tx pgx.Tx, query spec.LogQuery) (changesView, error) {
	query.Before, query.Limit = r.FormValue("before"), pageSize+1
	changes, err := triggers.Read(r.Context(), tx, query)
	list := changesView{InRun: query.Run != 0}
	if len(changes) > pageSize {
		changes = changes[:pageSize]
		list.Older = withParameter(r, "before", changes[pageSize-1].Cursor)
	}
	for _, change := range changes {
		list.Rows = append(list.Rows, newChangeView(change, len(query.Key) > 0 || len(change.KeyValues) == 0))
	}
	return list, err
}

func newChangeView(change spec.Change, whole bool) changeView {
	v := changeView{Change: change, History: historyLink(change.Table, change.KeyValues)}
	cells, longest := change.Cells, longestInHistory
	if !whole {
		cells, longest = cells[:min(len(cells), cellsListed)], longestListed
		v.More = len(change.Cells) - len(cells)
	}
	for _, cell := range cells {
		v.Shown = append(v.Shown, cellView{cell.Column, valueOf(change.Old, cell.Column, longest), valueOf(change.New, cell.Column, longest)})
	}
	for _, column := range change.Hidden {
		v.Shown = append(v.Shown, cellView{Column: column, Old: valueView{Note: "not logged"}, New: valueView{Note: "not logged"}})
	}
	if len(v.Shown) == 0 {
		v.Shown = []cellView{{}} // a line for the heading to stand on
	}
	return v
}

func valueOf(row map[string]*string, column string, longest int) valueView {
	switch value, exists := row[column]; {
	case !exists:
		return valueView{}
	case value == nil:
		return valueView{Note: "NULL"}
	case *value == "":
		return valueView{Note: "empty"}
	default:
		return valueView{Text: shown(*value, longest)}
	}
}

// A key travels as key.COLUMN=VALUE. A blank field of the form means any value, so NULL and the empty string
// have parameters of their own, which name the column.
const (
	valuePrefix    = "key."
	nullParameter  = "null"
	emptyParameter = "empty"
)

func historyLink(table string, key []spec.Constant) string {
	if len(key) == 0 {
		return ""
	}
	query := url.Values{"table": {table}}
	for _, part := range key {
		switch {
		case part.Value == nil:
			query.Add(nullParameter, part.Column)
		case *part.Value == "":
			query.Add(emptyParameter, part.Column)
		default:
			query.Add(valuePrefix+part.Column, *part.Value)
		}
	}
	return "/log?" + query.Encode()
}

func keyOf(query url.Values) (key []spec.Constant) {
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if column, ok := strings.CutPrefix(name, valuePrefix); ok && query.Get(name) != "" {
			key = append(key, spec.Constant{Column: column, Value: new(query.Get(name))})
		}
	}
	for _, column := range query[nullParameter] {
		key = append(key, spec.Constant{Column: column})
	}
	for _, column := range query[emptyParameter] {
		key = append(key, spec.Constant{Column: column, Value: new("")})
	}
	if column := query.Get("column"); column != "" { // the form of a table that has no key
		key = append(key, spec.Constant{Column: column, Value: new(query.Get("value"))})
	}
	return key
}

type logView struct {
	Table string
	// Fields are the key's columns, with what the request gave for them.
	Fields    []spec.Constant
	IsHistory bool
	Changes   changesView
}

// Latest gives a history the columns that its updates leave out.
func (v logView) Latest() (cells []cellView) {
	if !v.IsHistory || len(v.Changes.Rows) == 0 || v.Changes.Rows[0].Op != spec.OpUpdate {
		return nil
	}
	row := v.Changes.Rows[0].New
	for _, column := range slices.Sorted(maps.Keys(row)) {
		cells = append(cells, cellView{Column: column, New: valueOf(row, column, longestListed)})
	}
	return cells
}

func (v logView) Title() string  { return v.Table }
func (logView) template() string { return "log" }

// log shows a table's latest changes, or one row's history.
func (s *site) log(r *http.Request) (view, error) {
	query := spec.LogQuery{Table: r.FormValue("table"), Key: keyOf(r.URL.Query())}
	page := logView{Table: query.Table, IsHistory: len(query.Key) > 0}
	err := pg.ReadOnly(r.Context(), s.pool, func(tx pgx.Tx) (err error) {
		if page.Changes, err = readChanges(r, tx, query); err != nil {
			return err
		}
		logs, err := triggers.Logs(r.Context(), tx)
		if at := slices.IndexFunc(logs, func(log spec.LogStatus) bool { return log.Table == query.Table }); at >= 0 {
			for _, column := range logs[at].Key {
				page.Fields = append(page.Fields, spec.Constant{Column: column, Value: new(r.FormValue(valuePrefix + column))})
			}
		}
		return err
	})
	return page, err
}
