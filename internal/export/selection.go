package export

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	describeSQL = sql.Named[selectData]("export/describe")
	querySQL    = sql.Named[selectData]("export/query")
	selectSQL   = sql.Named[selectData]("export/select")
	lockedSQL   = sql.Fixed("export/locked")
)

type selectData struct {
	Relation, Where, Range string
	Values, Aliases        []string
}

// allRows is the range of an export that is not split.
const allRows = "true"

var errStaleSnapshot = errors.New("a table keeps being truncated or rewritten while the export starts; run it again")

// selection is the rows and columns to export.
type selection struct {
	label           string
	relation, where string
	zoneIsUTC       bool
	// available has every column, and columns those that are written.
	available, columns []column

	// table is zero for a query. It has only what splitting needs, as a whole description is slow to get. Its
	// Bytes include long values.
	table    catalog.Table
	estimate int64  // of rows
	heaps    string // the OIDs of the tables and partitions that are read, as an array
	// indivisible says why ranges on several connections would not add up to the rows, or is empty.
	indivisible string
}

// describe finds out what an export selects, and locks the tables that it reads.
func describe(ctx context.Context, tx pgx.Tx, what spec.Export) (s *selection, err error) {
	s = &selection{label: "the query", where: what.Where}
	s.zoneIsUTC = pgtext.IsUTC(tx.Conn().PgConn().ParameterStatus("TimeZone"))
	if what.Table == "" {
		s.relation = "(\n" + sql.Trim(what.Query) + "\n) AS query"
	} else {
		if s.table.OID, s.table.Name, s.table.Kind, err = catalog.Find(ctx, tx, what.Table); err != nil {
			return nil, err
		}
		s.label, s.relation = what.Table, s.table.Name.String()
	}
	if s.available, err = describeColumns(ctx, tx, describeSQL.Render(selectData{Relation: s.relation, Where: s.where})); err != nil {
		return nil, err
	}
	if what.Table == "" {
		s.numberColumns()
	}
	if s.columns, err = s.pick(what.Columns); err != nil {
		return nil, err
	}
	if err := s.explain(ctx, tx); err != nil {
		return nil, err
	}
	return s, s.inspectLocks(ctx, tx)
}

func (s *selection) numberColumns() {
	aliases := make([]string, len(s.available))
	for i := range s.available {
		aliases[i] = fmt.Sprint("c", i+1)
		s.available[i].sql = aliases[i]
	}
	s.relation, s.where = querySQL.Render(selectData{Relation: s.relation, Where: s.where, Aliases: aliases}), ""
}

func (s *selection) pick(wanted []string) ([]column, error) {
	if len(s.available) == 0 {
		return nil, spec.Usagef("%s has no columns", s.label)
	}
	if len(wanted) == 0 {
		return s.available, nil
	}
	picked := make([]column, len(wanted))
	for i, name := range wanted {
		var err error
		if picked[i], err = s.find(name); err != nil {
			return nil, err
		}
	}
	return picked, nil
}

// statement selects one range, with each column as value spells it.
func (s *selection) statement(value func(column) string, within string) string {
	values := make([]string, len(s.columns))
	for i, c := range s.columns {
		values[i] = value(c)
	}
	return selectSQL.Render(selectData{Values: values, Relation: s.relation, Where: s.where, Range: within})
}

type planNode struct {
	Type     string     `json:"Node Type"`
	Rows     float64    `json:"Plan Rows"`
	Children []planNode `json:"Plans"`
}

func (n planNode) endsInLimit() bool {
	if (n.Type == "Subquery Scan" || n.Type == "Result") && len(n.Children) > 0 {
		return n.Children[len(n.Children)-1].endsInLimit()
	}
	return n.Type == "Limit"
}

func (s *selection) explain(ctx context.Context, tx pgx.Tx) error {
	var text []byte
	if err := tx.QueryRow(ctx, "EXPLAIN (FORMAT json) "+s.statement(column.asIs, allRows)).Scan(&text); err != nil {
		return err
	}
	var plans [1]struct{ Plan planNode }
	if err := json.Unmarshal(text, &plans); err != nil {
		return err
	}
	const largestEstimate = 1e15
	s.estimate = int64(min(plans[0].Plan.Rows, largestEstimate))
	if plans[0].Plan.endsInLimit() {
		s.indivisible = "it has a LIMIT or OFFSET, which may keep other rows on each connection"
	}
	return nil
}

func (s *selection) inspectLocks(ctx context.Context, tx pgx.Tx) error {
	var isStale, isRemote bool
	t := &s.table
	err := tx.QueryRow(ctx, lockedSQL.String(), t.OID).Scan(&isStale, &isRemote, &t.Readable,
		&s.heaps, &t.HasChildren, &t.Pages, &t.Bytes, &t.Rows)
	if err != nil {
		return err
	}
	if isStale {
		return errStaleSnapshot
	}
	t.Local = !isRemote && t.OID != 0 && t.Kind != catalog.View
	if isRemote {
		s.indivisible = "it reads a foreign table, whose server cannot share a snapshot"
	}
	return nil
}
