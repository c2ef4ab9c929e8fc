package catalog

import (
	"context"
	"encoding/json"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/sql"
)

var queryColumnsSQL = sql.Fixed("catalog/query_columns")

// DescribeQuery returns the names and types of a query's columns, without running it.
func DescribeQuery(ctx context.Context, tx pgx.Tx, query string) ([]Column, error) {
	statement, err := tx.Conn().PgConn().Prepare(ctx, "", query, nil)
	if err != nil {
		return nil, err
	}
	var (
		names       []string
		oids        []uint32
		typmods     []int32
		description []byte
	)
	for _, field := range statement.Fields {
		names, oids, typmods = append(names, field.Name), append(oids, field.DataTypeOID), append(typmods, field.TypeModifier)
	}
	if err := tx.QueryRow(ctx, queryColumnsSQL.String(), names, oids, typmods).Scan(&description); err != nil {
		return nil, err
	}
	var columns []Column
	err = json.Unmarshal(description, &columns)
	return columns, err
}
