package pgtext_test

import (
	"testing"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

func BenchmarkRespell(b *testing.B) {
	plain := func(oid uint32) pgtext.Type { return pgtext.Type{OID: oid, Typmod: -1} }
	for _, c := range []struct {
		name  string
		typ   pgtext.Type
		texts [2]string
	}{
		{"bool", plain(pgtype.BoolOID), [2]string{"t", "false"}},
		{"int4", plain(pgtype.Int4OID), [2]string{"73", "48211"}},
		{"int8", plain(pgtype.Int8OID), [2]string{"1234567", "9007199254740993"}},
		{"float8", plain(pgtype.Float8OID), [2]string{"55.75583", "-7.5"}},
		{"float8_long", plain(pgtype.Float8OID), [2]string{"55.755831234567891", "0.30000000000000004"}},
		{"numeric", pgtext.Type{OID: pgtype.NumericOID, Typmod: 12<<16 | 2 + 4}, [2]string{"4821.07", "19.5"}},
		{"uuid", plain(pgtype.UUIDOID), [2]string{"6f1c2b1e-93a4-4c57-8d0e-5b7a9c3e2f10", "C56A4180-65AA-42EC-A945-5FD21DEC0538"}},
		{"date", plain(pgtype.DateOID), [2]string{"2026-01-31", "1999-12-04"}},
		{"timestamptz", plain(pgtype.TimestamptzOID), [2]string{"2026-01-31T10:15:00Z", "2026-01-31 10:15:00.123456+03:00"}},
		{"text", pgtext.Text, [2]string{"street", "Upper Long Lane"}},
		{"char", pgtext.Type{OID: pgtype.BPCharOID, Typmod: 8 + 4}, [2]string{"NO", "Тверь"}},
		{"jsonb", plain(pgtype.JSONBOID), [2]string{`{"n": 17, "tag": "blue"}`, `{"name":"Ann","id":17,"tags":["a","b"]}`}},
		{"text_array", pgtext.Type{Category: pgtext.Array, Typmod: -1, Elem: &pgtext.Text}, [2]string{"{red,green}", `{"New York",Oslo}`}},
	} {
		b.Run(c.name, func(b *testing.B) {
			respell, dst := pgtext.Respeller(c.typ, pgtext.UTC()), make([]byte, 0, 1024)
			texts := [2][]byte{[]byte(c.texts[0]), []byte(c.texts[1])}
			b.ReportAllocs()
			for i := range b.N {
				if _, ok := respell(dst, texts[i&1]); !ok {
					b.Fatalf("declined %s", texts[i&1])
				}
			}
		})
	}
}
