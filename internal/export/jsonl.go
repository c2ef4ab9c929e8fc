package export

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"sync"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/sql"
)

var jsonArraySQL = sql.Named[jsonArrayData]("export/json_array")

type jsonArrayData struct {
	Column string
	AsText bool
}

// jsonKind says how a value's text enters a line.
type jsonKind int

const (
	jsonString jsonKind = iota
	jsonNumber
	jsonBoolean
	jsonTimestamp
	jsonDocument
)

func jsonKindOf(t pgtext.Type) jsonKind {
	switch t.OID {
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.Float4OID, pgtype.Float8OID, pgtype.NumericOID:
		return jsonNumber
	case pgtype.BoolOID:
		return jsonBoolean
	case pgtype.TimestampOID, pgtype.TimestamptzOID:
		return jsonTimestamp
	case pgtype.JSONOID, pgtype.JSONBOID:
		return jsonDocument
	}
	if t.Elem != nil {
		return jsonDocument
	}
	return jsonString
}

// jsonValue asks for plain text where it can, which costs the server much less than JSON.
func jsonValue(c column) string {
	switch {
	case c.typ.Elem != nil:
		return jsonArraySQL.Render(jsonArrayData{Column: c.sql, AsText: jsonKindOf(*c.typ.Elem) == jsonString && !isString(*c.typ.Elem)})
	case jsonKindOf(c.typ) == jsonTimestamp:
		return "to_json(" + c.sql + ")"
	}
	return c.sql
}

// jsonMember writes one column.
type jsonMember struct {
	prefix []byte // the brace or comma, the name and the colon
	kind   jsonKind
	// These tell the user, once, of a document that a line cannot hold as it is.
	warnOfNull, warnOfSpace func()
}

func planJSONLines(compress func() compressor) planner {
	return func(rows *selection, log *slog.Logger) (layout, error) {
		members := make(jsonObject, len(rows.columns))
		for i, c := range rows.columns {
			warning := func(text string) func() {
				return sync.OnceFunc(func() { log.Warn(fmt.Sprintf("column %q %s; the other formats keep it", c.name, text)) })
			}
			members[i] = jsonMember{
				prefix:      append(pgtext.AppendJSONQuoted([]byte{','}, []byte(c.name)), ':'),
				kind:        jsonKindOf(c.typ),
				warnOfNull:  warning("has a JSON null, which JSON Lines cannot tell from NULL"),
				warnOfSpace: warning("has JSON with a line break or outer spaces, and JSON Lines loses that layout"),
			}
		}
		members[0].prefix[0] = '{'
		return layout{value: jsonValue, begin: func(out io.Writer) (file, error) {
			return textFile{out: out, appendRow: members.appendRow, newCompressor: compress}.begin(nil)
		}}, rows.needDistinctNames()
	}
}

type jsonObject []jsonMember

func (o jsonObject) appendRow(dst, values []byte) ([]byte, error) {
	for i := range o {
		var value []byte
		value, values = pg.CutValue(values)
		dst = o[i].appendValue(append(dst, o[i].prefix...), value)
	}
	return append(dst, '}', '\n'), nil
}

func (m *jsonMember) appendValue(dst, value []byte) []byte {
	switch {
	case value == nil:
		return append(dst, "null"...)
	case m.kind == jsonString, m.kind == jsonNumber && !isFinite(value):
		return pgtext.AppendJSONQuoted(dst, value)
	case m.kind == jsonBoolean:
		return strconv.AppendBool(dst, value[0] == 't')
	case m.kind == jsonDocument:
		return m.appendDocument(dst, value)
	}
	return append(dst, value...)
}

// isFinite tells a number's text from NaN and Infinity.
func isFinite(number []byte) bool { return number[len(number)-1] <= '9' }

// appendDocument keeps a document on its line. Valid JSON has line breaks only between its tokens.
func (m *jsonMember) appendDocument(dst, document []byte) []byte {
	trimmed := bytes.TrimSpace(document)
	if string(trimmed) == "null" {
		m.warnOfNull()
	}
	if len(trimmed) == len(document) && bytes.IndexByte(trimmed, '\n') < 0 && bytes.IndexByte(trimmed, '\r') < 0 {
		return append(dst, document...)
	}
	m.warnOfSpace()
	for _, c := range trimmed {
		if c == '\n' || c == '\r' {
			c = ' '
		}
		dst = append(dst, c)
	}
	return dst
}
