package load

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestValuesBesideABadLineAreReadAsCopyReadsThem(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE DOMAIN days AS interval day; CREATE TYPE pair AS (a interval day, b varchar(2)); CREATE TYPE mood AS ENUM ('calm');
		CREATE TABLE t (term interval year PRIMARY KEY, lap interval minute to second, spans interval day[], wait days, pair pair,
			bits bit(3), code char(3), owner regclass, mood mood, doc json, docs json[], n int);
		CREATE TABLE copied (LIKE t); INSERT INTO t (term) VALUES ('5 years'), ('6 years')`)
	const line = `3,1:30,{3},3,"(3,ab)",101,a,1259,calm,"{""a"": 1}","{1,true}",1` + "\n"
	conn, err := db.Pool.Acquire(t.Context())
	pgtest.Must(t, err)
	defer conn.Release()
	_, err = conn.Conn().PgConn().CopyFrom(t.Context(), strings.NewReader(line+"5,,,,,,,,,,,\n"), "COPY copied FROM STDIN CSV")
	pgtest.Must(t, err)

	// The row of 5 years stays only if the key of its bad line is read rightly too.
	file := "term,lap,spans,wait,pair,bits,code,owner,mood,doc,docs,n\n" + line + "5,,,,,,,,angry,,,\n"
	_, err = runLoads(t.Context(), db, spec.Options{}, spec.Load{Table: "t", Mode: spec.Mirror, From: fromText(t, file),
		Rejects: filepath.Join(t.TempDir(), "bad.csv")})
	pgtest.Must(t, err)
	sameRows(t, "t", db.Rows("TABLE copied"), db.Rows("TABLE t"))
}

func TestABadValueIsFoundAmongFewChangesOrMany(t *testing.T) {
	const rows = 30_000 // in several batches
	for _, c := range []struct{ every, bad int }{{every: 100, bad: rows - 1}, {every: 2, bad: 1}, {every: 2, bad: rows - 1}} {
		var file strings.Builder
		file.WriteString("id,n,note\n")
		for id := 1; id <= rows; id++ {
			n := "0"
			if id == c.bad {
				n = "many"
			} else if id%c.every == 0 {
				n = "1"
			}
			fmt.Fprintf(&file, "%d,%s,a note of some length\n", id, n)
		}
		s := scenario{
			setup: fmt.Sprintf("CREATE TABLE t (id int PRIMARY KEY, n int, note text); INSERT INTO t SELECT generate_series(1, %d), 0, 'a note of some length'", rows),
			file:  file.String(), load: spec.Load{Mode: spec.Mirror, Rejects: "bad.csv"},
			query: fmt.Sprintf("SELECT count(*) FROM t WHERE n = (id %% %d = 0)::int", c.every), rows: []string{fmt.Sprint(rows)},
			counts: fmt.Sprintf("~%d =%d !1", rows/c.every, rows-rows/c.every-1), repeats: true,
		}
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			t.Parallel()
			s.check(t)
		})
	}
}
