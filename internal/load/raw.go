package load

import (
	"context"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// createRaw makes the table that takes any value. Where the database is not UTF-8 it holds UTF-8 as bytes, so that
// a character which the database lacks makes one bad line and does not fail them all.
func (t *task) createRaw(ctx context.Context) (string, error) {
	anyValue := " text"
	if !t.isUTF8() {
		anyValue = " bytea"
	}
	return t.createTemp(ctx, "raw", t.lineColumns(func(slot *rules.Slot) string { return slot.Alias + anyValue })...)
}

func (t *task) isUTF8() bool {
	return t.tx.Conn().PgConn().ParameterStatus("server_encoding") == "UTF8"
}

// forRaw respells whole rows of COPY's text format for the raw table.
func (t *task) forRaw(rows []byte) []byte {
	if t.isUTF8() {
		return rows
	}
	out := make([]byte, 0, 2*len(rows))
	for i := 0; i < len(rows); i++ {
		switch b := rows[i]; {
		case b >= utf8.RuneSelf:
			out = append(out, '\\', '\\', '0'+b>>6, '0'+b>>3&7, '0'+b&7)
		case b == '\\' && rows[i+1] == '\\': // one backslash, which COPY and bytea each want doubled
			out = append(out, `\\\\`...)
			i++
		default:
			out = append(out, b)
		}
	}
	return out
}

// Read is a statement that reads a raw value into the variable line, as COPY would. For the types that the client
// knows, an assignment does that. For others it may not: it takes the 3 of an interval day for seconds.
func (s sorting) Read(slot *rules.Slot) string {
	if s.isBinary(slot) {
		return "line." + slot.Alias + " := " + s.text(slot)
	}
	return "line := json_populate_record(line, json_build_object(" + sql.Literal(slot.Alias) + ", " + s.text(slot) + "))"
}

// text is a value of the raw table in the database's encoding.
func (s sorting) text(slot *rules.Slot) string {
	if s.isUTF8() {
		return "raw." + slot.Alias
	}
	return "convert_from(raw." + slot.Alias + ", 'UTF8')"
}

// Bytes is a value of the raw table in UTF-8.
func (s sorting) Bytes(slot *rules.Slot) string {
	if s.isUTF8() {
		return "convert_to(raw." + slot.Alias + ", 'UTF8')"
	}
	return "raw." + slot.Alias
}
