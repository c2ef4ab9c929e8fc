package export

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var boundsSQL = sql.Named[boundsData]("export/bounds")

type boundsData struct {
	Table                 sql.Name
	Column                string
	Shares                int
	PagePercent, RowShare float64
}

// byColumn splits by the values of one selected column, at bounds that a sample of a table gives.
type byColumn struct {
	selected column
	table    *catalog.Table
	sampled  string // the table's column
}

// findSplitColumn resolves COLUMN or TABLE.COLUMN.
func findSplitColumn(ctx context.Context, tx pgx.Tx, rows *selection, splitBy string) (how byColumn, err error) {
	if dot := strings.LastIndexByte(splitBy, '.'); dot >= 0 && !slices.Contains(namesOf(rows.available), splitBy) {
		how, err = fromTable(ctx, tx, rows, splitBy[:dot], strings.Trim(splitBy[dot+1:], `"`))
	} else {
		how, err = fromOrigin(ctx, tx, rows, strings.Trim(splitBy, `"`))
	}
	const composite, pseudo = 'C', 'P' // a row of NULLs is NULL, and yet falls in a range
	switch category := how.selected.typ.Category; {
	case err != nil:
		return how, err
	case how.table == nil || !how.table.Local:
		return how, spec.Usagef("--split-by %s leads to no stored column to take bounds from; name one as TABLE.COLUMN", splitBy)
	case category == composite || category == pseudo:
		return how, spec.Usagef("--split-by %s is a composite value; choose a number, date, text or uuid", splitBy)
	}
	return how, nil
}

// fromOrigin follows a selected column to the table that it comes from.
func fromOrigin(ctx context.Context, tx pgx.Tx, rows *selection, name string) (how byColumn, err error) {
	if how.selected, err = rows.find(name); err != nil || how.selected.originTable == 0 {
		return how, err
	}
	if how.table, err = catalog.DescribeOID(ctx, tx, how.selected.originTable); err != nil {
		return how, err
	}
	err = tx.QueryRow(ctx, "SELECT attname FROM pg_catalog.pg_attribute WHERE attrelid = $1 AND attnum = $2",
		how.table.OID, int16(how.selected.originNumber)).Scan(&how.sampled)
	return how, err
}

// fromTable finds a table's column among the selected: under any alias, or else by its name, as in a view.
func fromTable(ctx context.Context, tx pgx.Tx, rows *selection, table, name string) (how byColumn, err error) {
	if how.table, err = catalog.Describe(ctx, tx, table); err != nil {
		return how, fmt.Errorf("--split-by takes a table's own name, not its alias: %w", err)
	}
	sampled, err := rules.FindColumn(how.table, name, spec.Place{})
	if err != nil {
		return how, fmt.Errorf("--split-by: %w", err)
	}
	how.sampled = sampled.Name
	var number uint16
	if err := tx.QueryRow(ctx, "SELECT attnum FROM pg_catalog.pg_attribute WHERE attrelid = $1 AND attname = $2",
		how.table.OID, how.sampled).Scan(&number); err != nil {
		return how, err
	}
	for _, c := range rows.available {
		if c.originTable == how.table.OID && c.originNumber == number {
			how.selected = c
			return how, nil
		}
	}
	if how.selected, err = rows.find(how.sampled); err != nil {
		return how, spec.Usagef("%s must select %s.%s to be split by it; --columns can leave it out of the file",
			rows.label, table, how.sampled)
	}
	return how, nil
}

func (byColumn) useful(workers int) int { return workers }

// divide makes one range for each worker, as every range repeats the work on the other tables of a join.
func (c byColumn) divide(ctx context.Context, tx pgx.Tx, s *shares) error {
	const (
		pageBytes           = 8 << 10
		fewest, most        = 200, 10_000 // pages to sample
		usualShare, sampled = 0.1, 5_000  // of the pages; rows to sort
	)
	pages := max(float64(c.table.Bytes)/pageBytes, 1)
	pageShare := min(min(max(pages*usualShare, fewest), most)/pages, 1)
	rows, _ := tx.Query(ctx, boundsSQL.Render(boundsData{
		Table: c.table.Name, Column: c.sampled, Shares: len(s.workers),
		PagePercent: 100 * pageShare, RowShare: sampled / max(pageShare*float64(c.table.Rows), 1),
	}))
	bounds, err := pgx.CollectRows(rows, pgx.RowTo[string])
	s.ranges = rangesAt(c.selected.sql, slices.Compact(bounds))
	return err
}

// rangesAt has each range repeat all the bounds before it. Then none overlap even where the selected column sorts
// otherwise than the sampled one.
func rangesAt(column string, bounds []string) []string {
	if len(bounds) == 0 {
		return []string{allRows}
	}
	var ranges []string
	above := allRows
	for _, bound := range bounds {
		ranges = append(ranges, above+" AND "+column+" < "+sql.Literal(bound))
		above += " AND " + column + " >= " + sql.Literal(bound)
	}
	return append(ranges, above, column+" IS NULL")
}
