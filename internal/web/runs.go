package web

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

// pageSize is how many runs or changes a page lists.
const pageSize = 50

type runsView struct {
	Job   string
	Chart chart
	Runs  []spec.Run
	Older string
}

func (v runsView) Title() string  { return cmp.Or(v.Job, "Runs") }
func (runsView) template() string { return "runs" }

func (s *site) runs(r *http.Request) (view, error) {
	ctx, page := r.Context(), runsView{Job: r.FormValue("job")}
	before, err := runNumber(cmp.Or(r.FormValue("before"), "0"))
	if err != nil {
		return nil, err
	}
	err = pg.ReadOnly(ctx, s.pool, func(tx pgx.Tx) (err error) {
		page.Runs, err = ledger.List(ctx, tx, ledger.Filter{Job: page.Job, Before: before, Limit: pageSize + 1})
		if err == nil && page.Job != "" {
			page.Chart, err = readChart(ctx, tx, page.Job)
		}
		return err
	})
	if len(page.Runs) > pageSize {
		page.Runs = page.Runs[:pageSize]
		page.Older = withParameter(r, "before", strconv.FormatInt(page.Runs[pageSize-1].ID, 10))
	}
	return page, err
}

func runNumber(text string) (int64, error) {
	number, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, spec.Usagef("%q is not the number of a run", text)
	}
	return number, nil
}

type runView struct {
	Run    spec.Run
	Tables []tableView
	// Query says which of the run's changes Changes shows.
	Query   spec.LogQuery
	Changes changesView
	// Why says why there are no changes to show, if the log cannot be read.
	Why string
}

type tableView struct {
	spec.TableResult
	// ByColumn has the counts of Columns, from the largest down.
	ByColumn []columnCount
}

type columnCount struct {
	Column  string
	Rows    int64
	Percent float64
}

func (v runView) Title() string  { return "Run " + strconv.FormatInt(v.Run.ID, 10) }
func (runView) template() string { return "run" }

func (s *site) run(r *http.Request) (view, error) {
	id, err := runNumber(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	var page runView
	err = pg.ReadOnly(r.Context(), s.pool, func(tx pgx.Tx) (err error) {
		if page.Run, err = ledger.Get(r.Context(), tx, id); err != nil {
			return err
		}
		for _, table := range page.Run.Tables {
			page.Tables = append(page.Tables, newTableView(table))
		}
		if page.Query = chooseChanges(r, page.Run); page.Query.Table == "" {
			return nil
		}
		if page.Why, err = whyUnreadable(r.Context(), tx, page.Query.Table); page.Why != "" || err != nil {
			return err
		}
		page.Changes, err = readChanges(r, tx, page.Query)
		return err
	})
	return page, err
}

// chooseChanges shows, unless the request asks for others, the first table's updates, as those tell the most.
func chooseChanges(r *http.Request, run spec.Run) spec.LogQuery {
	query := spec.LogQuery{Run: run.ID, Table: r.FormValue("table"), Op: spec.Op(r.FormValue("op")), Column: r.FormValue("column")}
	if query.Table != "" || run.Status != spec.Applied && run.Status != spec.Partial {
		return query
	}
	for _, table := range run.Tables {
		switch query.Table = table.Table; {
		case table.Updated > 0:
			query.Op = spec.OpUpdate
			return query
		case table.Inserted+table.Deleted > 0:
			return query
		}
	}
	return spec.LogQuery{}
}

func whyUnreadable(ctx context.Context, tx pgx.Tx, table string) (string, error) {
	logs, err := triggers.Logs(ctx, tx)
	switch at := slices.IndexFunc(logs, func(log spec.LogStatus) bool { return log.Table == table }); {
	case at < 0:
		return "No table of that name has a log. To see its rows here from now on, run: pgdifflog track " + table, err
	case !logs[at].Readable:
		return "The page's database role may not read this table's log.", err
	}
	return "", err
}

func newTableView(table spec.TableResult) tableView {
	v := tableView{TableResult: table}
	for column, rows := range table.Columns {
		v.ByColumn = append(v.ByColumn, columnCount{column, rows, 100 * float64(rows) / float64(max(table.Updated, 1))})
	}
	slices.SortFunc(v.ByColumn, func(a, b columnCount) int {
		return cmp.Or(cmp.Compare(b.Rows, a.Rows), cmp.Compare(a.Column, b.Column))
	})
	return v
}
