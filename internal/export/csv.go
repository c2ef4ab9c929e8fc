package export

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/sql"
)

// planCSV leaves all the spelling to the server, the header's too, so the bytes are those that psql writes.
func planCSV(delimiter string, compress func() compressor) planner {
	return func(ctx context.Context, tx pgx.Tx, rows *selection, _ *slog.Logger) (layout, error) {
		options := "FORMAT csv, DELIMITER " + sql.Literal(delimiter)
		var header bytes.Buffer
		_, err := tx.Conn().PgConn().CopyTo(ctx, &header, rows.copyStatement(column.asIs, "false", options+", HEADER"))
		return layout{copyOptions: options, value: column.asIs, begin: func(out io.Writer) (file, error) {
			verbatim := func(dst, message []byte) ([]byte, error) { return append(dst, message...), nil }
			return textFile{out: out, appendRow: verbatim, newCompressor: compress}.begin(slices.Clone(header.Bytes()))
		}}, err
	}
}
