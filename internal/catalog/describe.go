package catalog

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	findSQL     = sql.Fixed("catalog/find")
	describeSQL = sql.Fixed("catalog/describe")
	tablesSQL   = sql.Fixed("catalog/tables")
)

// Find returns the relation that name means, as SQL would read it. It takes no lock.
func Find(ctx context.Context, tx pgx.Tx, name string) (oid uint32, found sql.Name, kind Kind, err error) {
	const syntaxError, invalidName = "42601", "42602"
	err = tx.QueryRow(ctx, findSQL.String(), name).Scan(&oid, &found.Schema, &found.Name, &kind)
	switch code := pg.Code(err); {
	case errors.Is(err, pgx.ErrNoRows):
		err = noSuchTable(ctx, tx, name)
	case code == syntaxError || code == invalidName:
		err = spec.Usagef("%s is not a table name; write it as SQL does, in double quotes where it has spaces or capitals: %s",
			name, sql.Ident(name))
	}
	return oid, found, kind, err
}

// Describe returns the table that name means, as SQL would read it.
func Describe(ctx context.Context, tx pgx.Tx, name string) (*Table, error) {
	oid, _, _, err := Find(ctx, tx, name)
	if err != nil {
		return nil, err
	}
	return DescribeOID(ctx, tx, oid)
}

// DescribeOID returns a table that Find has found.
func DescribeOID(ctx context.Context, tx pgx.Tx, oid uint32) (*Table, error) {
	var description []byte
	if err := tx.QueryRow(ctx, describeSQL.String(), oid).Scan(&description); err != nil {
		return nil, fmt.Errorf("describing the table: %w", err)
	}
	var described struct {
		Table
		Links []struct {
			ForeignKey
			Inbound bool
		}
	}
	if err := json.Unmarshal(description, &described); err != nil {
		return nil, err
	}
	table := &described.Table
	for _, link := range described.Links {
		if link.ChildOID == oid {
			table.ForeignKeys = append(table.ForeignKeys, link.ForeignKey)
		}
		if link.Inbound {
			table.ReferencedBy = append(table.ReferencedBy, link.ForeignKey)
		}
	}
	return table, nil
}

func noSuchTable(ctx context.Context, tx pgx.Tx, name string) error {
	rows, _ := tx.Query(ctx, tablesSQL.String())
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	if err != nil {
		return err
	}
	return spec.Usagef("there is no table %s%s", name, names.Suggest(name, tables))
}
