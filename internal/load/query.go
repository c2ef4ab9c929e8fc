package load

import (
	"context"
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// queryName stands for a query in messages.
const queryName = "the query"

// query is a source inside the server.
type query struct {
	*task
	SQL    string
	Fields []string
}

var (
	stageQuerySQL = sql.Named[query]("load/stage_query")
	ownRowsSQL    = sql.Named[query]("load/own_rows")
)

// stageQuery plans and stages a load whose lines are in the database. Its rows visit the client only to be
// normalized.
func (t *task) stageQuery(ctx context.Context) error {
	if t.Source != nil {
		return nil
	}
	t.staged = staged{}
	if t.Load.From.IsOwnRows() {
		if !rules.Normalizes(t.Load) {
			return t.compile(nil)
		}
		if err := t.queryOwnRows(); err != nil {
			return err
		}
	}
	t.Progress(spec.Progress{Stage: "running the query for " + t.Table.Label})
	rows := query{task: t, SQL: t.Load.From.Query}
	types, err := catalog.DescribeQuery(ctx, t.tx, rows.SQL)
	if err != nil {
		return fmt.Errorf("the query for %s: %w", t.Table.Label, err)
	}
	for _, column := range types {
		rows.Fields = append(rows.Fields, column.Name)
	}
	if err := t.compile(&rules.Source{Name: queryName, Fields: rows.Fields, Types: types}); err != nil {
		return err
	}
	if rules.Normalizes(t.Load) {
		err = t.stageThroughClient(ctx)
	} else {
		err = t.stageInServer(ctx, rows)
	}
	if err != nil {
		return err
	}
	return t.guardEmptySource()
}

func (t *task) stageInServer(ctx context.Context, rows query) (err error) {
	if err = t.createStage(ctx); err != nil {
		return err
	}
	if t.read, err = t.exec(ctx, stageQuerySQL.Render(rows)); err != nil {
		return fmt.Errorf("the query for %s: %w", t.Table.Label, err)
	}
	t.stagedLines = t.read
	return t.analyzeStage(ctx)
}

func (t *task) stageThroughClient(ctx context.Context) (err error) {
	t.closeReader()
	if t.reader, err = source.Query(ctx, t.tx, t.Load.From.Query); err != nil {
		return err
	}
	t.reader.Pick(t.picks())
	return t.readWith(ctx, stageTyped)
}

// queryOwnRows turns a load on the table's own rows into one on a query of them, which the client can read.
func (t *task) queryOwnRows() error {
	key := t.Load.Key
	if len(key) == 0 {
		key = rules.StableKey(t.Table, t.Load)
	}
	if len(key) == 0 {
		return spec.Usagef("normalize needs a key to find the rows of %s again, and it has no unique one that the rules leave alone; "+
			"name the columns with key", t.Table.Label)
	}
	wanted := slices.Concat(key, rules.Reads(t.Load, t.Table.Name.Name))
	fields := slices.DeleteFunc(t.Table.ColumnNames(), func(name string) bool { return !slices.Contains(wanted, name) })
	t.Load.From.Query, t.Load.Key = ownRowsSQL.Render(query{task: t, Fields: fields}), key
	// The columns that are only read must not be written back over another session's change.
	t.Load.Ignore = slices.DeleteFunc(fields, func(name string) bool { return slices.Contains(key, name) })
	if t.ownRowsQueried = true; t.WhereIsOnKey {
		t.Load.Where = ""
	}
	return nil
}
