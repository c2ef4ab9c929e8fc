package source

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/spool"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Query runs a query to its end and keeps the rows, so tx is free again when it returns. The first row is line 2.
func Query(ctx context.Context, tx pgx.Tx, query string) (*Reader, error) {
	rows, err := spool.Fill(func(out io.Writer) error { return copyQuery(ctx, tx, query, out) })
	if err != nil {
		return nil, fmt.Errorf("query: %w", err)
	}
	reader, err := newInput(ctx, "query", &part{name: "query", store: rows, isQuery: true}).Open(ctx, spec.Reading{}, nil)
	if err != nil {
		return nil, errors.Join(err, rows.Close())
	}
	reader.ownsInput = true
	return reader, nil
}

// queryElsewhere starts a query on another database. Its rows can be read as they arrive.
func queryElsewhere(ctx context.Context, db, query string) (*part, error) {
	if db == "" {
		return nil, spec.Usagef("a query needs a database to run on")
	}
	pool, err := pg.Connect(ctx, db, 1)
	if err != nil {
		return nil, fmt.Errorf("the query's database: %w", err)
	}
	ctx, cancel := context.WithCancel(ctx)
	rows := spool.Start(func(out io.Writer) error {
		defer pool.Close()
		return pg.ReadOnly(ctx, pool, func(tx pgx.Tx) error { return copyQuery(ctx, tx, query, out) })
	}, cancel)
	config := pool.Config().ConnConfig
	return &part{name: fmt.Sprintf("query on %s at %s", config.Database, config.Host), store: rows, isQuery: true}, nil
}

func copyQuery(ctx context.Context, tx pgx.Tx, query string, out io.Writer) error {
	buffered := bufio.NewWriterSize(out, 64<<10)
	statement := "COPY (" + sql.Trim(query) + "\n) TO STDOUT (FORMAT csv, HEADER)"
	if _, err := tx.Conn().PgConn().CopyTo(ctx, buffered, statement); err != nil {
		return err
	}
	return buffered.Flush()
}
