package export

import (
	"io"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// csvDialect writes the bytes of COPY's CSV format. The server prints the values, and the quoting is done here,
// where it costs less.
type csvDialect struct {
	delimiter byte
	isSpecial [256]bool
	// neverQuoted marks the columns whose type has no text that needs quotes.
	neverQuoted []bool
}

func planCSV(delimiter byte, compress func() compressor) planner {
	return func(rows *selection, _ *slog.Logger) (layout, error) {
		d := &csvDialect{delimiter: delimiter, isSpecial: [256]bool{'"': true, '\n': true, '\r': true}}
		d.isSpecial[delimiter] = true
		for _, c := range rows.columns {
			d.neverQuoted = append(d.neverQuoted, slices.Contains([]uint32{
				pgtype.BoolOID, pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.Float4OID, pgtype.Float8OID,
				pgtype.NumericOID, pgtype.UUIDOID, pgtype.DateOID, pgtype.TimeOID, pgtype.TimestampOID, pgtype.TimestamptzOID,
			}, c.typ.OID))
		}
		return layout{value: column.asIs, begin: func(out io.Writer) (file, error) {
			var header []byte
			for _, c := range rows.columns {
				header = append(d.appendField(header, []byte(c.name)), delimiter)
			}
			header[len(header)-1] = '\n'
			return textFile{out: out, appendRow: d.appendRow, newCompressor: compress}.begin(header)
		}}, nil
	}
}

func (d *csvDialect) appendRow(dst, values []byte) ([]byte, error) {
	const shortValue = 16
	for _, neverQuoted := range d.neverQuoted {
		var value []byte
		switch value, values = pg.CutValue(values); {
		case !neverQuoted && value != nil && d.needsQuotes(value):
			dst = appendQuoted(dst, value)
		case len(value) <= shortValue && cap(value) >= shortValue && cap(dst)-len(dst) >= shortValue:
			// Moving a fixed length is a few instructions, where append makes a call and guesses at branches.
			*(*[shortValue]byte)(dst[len(dst):cap(dst)]) = [shortValue]byte(value[:shortValue])
			dst = dst[:len(dst)+len(value)]
		default:
			dst = append(dst, value...)
		}
		dst = append(dst, d.delimiter)
	}
	dst[len(dst)-1] = '\n'
	return dst, nil
}

func (d *csvDialect) appendField(dst, text []byte) []byte {
	if d.needsQuotes(text) {
		return appendQuoted(dst, text)
	}
	return append(dst, text...)
}

func appendQuoted(dst, text []byte) []byte {
	dst = append(dst, '"')
	for _, c := range text {
		if c == '"' {
			dst = append(dst, '"')
		}
		dst = append(dst, c)
	}
	return append(dst, '"')
}

// needsQuotes also covers the empty string, which would be NULL, and a line of \., which would end the data.
func (d *csvDialect) needsQuotes(text []byte) bool {
	for _, c := range text {
		if d.isSpecial[c] {
			return true
		}
	}
	return len(text) == 0 || len(d.neverQuoted) == 1 && string(text) == `\.`
}
