package pgdifflog_test

import (
	"context"
	"fmt"
	"os"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/spec"
)

func ExampleExport() {
	pool, drop := exampleDatabase(`
		CREATE TABLE invoice (number text, due date, total numeric(12,2));
		INSERT INTO invoice VALUES ('A-1', '2026-01-31', 1200.50), ('A-2', '2026-02-28', 80), ('A-3', NULL, 9.99)`)
	defer drop()

	// For a file, give only a Path such as "invoice.parquet".
	result, err := pgdifflog.Export(context.Background(), pool, spec.Export{
		Table:  "invoice",
		Where:  "total > 10",
		Format: "jsonl",
		Writer: os.Stdout,
	}, spec.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Rows, "rows")
	// Output:
	// {"number":"A-1","due":"2026-01-31","total":1200.50}
	// {"number":"A-2","due":"2026-02-28","total":80.00}
	// 2 rows
}
