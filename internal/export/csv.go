package export

import (
	"bytes"
	"io"
	"log/slog"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// csvDialect writes the bytes of COPY's CSV format, at less cost to the server than COPY.
type csvDialect struct {
	delimiter byte
	isSpecial [256]bool
	columns   []csvColumn
}

type csvColumn struct {
	// print is nil where the server sends text.
	print printer
	// neverQuoted says that the type has no text that needs quotes.
	neverQuoted bool
}

func planCSV(delimiter byte, compress func() compressor) planner {
	return func(rows *selection, _ *slog.Logger) (layout, error) {
		d := &csvDialect{delimiter: delimiter, isSpecial: [256]bool{'"': true, '\n': true, '\r': true}}
		d.isSpecial[delimiter] = true
		formats := make([]int16, len(rows.columns))
		for i, c := range rows.columns {
			d.columns = append(d.columns, csvColumn{print: printerFor(c.typ.OID, rows.zoneIsUTC), neverQuoted: isPlain(c.typ.OID)})
			if d.columns[i].print != nil {
				formats[i] = pgx.BinaryFormatCode
			}
		}
		return layout{value: column.asIs, formats: formats, begin: func(out io.Writer) (file, error) {
			var header []byte
			for _, c := range rows.columns {
				header = append(d.appendField(header, []byte(c.name)), delimiter)
			}
			header[len(header)-1] = '\n'
			return textFile{out: out, appendRow: d.appendRow, newCompressor: compress}.begin(header)
		}}, nil
	}
}

func isPlain(oid uint32) bool {
	switch oid {
	case pgtype.BoolOID, pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.Float4OID, pgtype.Float8OID,
		pgtype.NumericOID, pgtype.TimeOID, pgtype.TimestamptzOID:
		return true
	}
	return false
}

func (d *csvDialect) appendRow(dst, values []byte) ([]byte, error) {
	const shortValue = 16
	for _, c := range d.columns {
		var value []byte
		switch value, values = pg.CutValue(values); {
		case value == nil:
		case c.print != nil:
			dst = c.print(dst, value)
		case !c.neverQuoted && d.needsQuotes(value):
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
	for at := bytes.IndexByte(text, '"'); at >= 0; at = bytes.IndexByte(text, '"') {
		dst, text = append(append(dst, text[:at+1]...), '"'), text[at+1:]
	}
	return append(append(dst, text...), '"')
}

// needsQuotes also covers the empty string, which would be NULL, and a line of \., which would end the data.
func (d *csvDialect) needsQuotes(text []byte) bool {
	for _, c := range text {
		if d.isSpecial[c] {
			return true
		}
	}
	return len(text) == 0 || len(d.columns) == 1 && string(text) == `\.`
}
