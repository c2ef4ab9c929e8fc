package load

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// stagedBy runs a load and returns its counts and how many lines reached the server.
func stagedBy(t *testing.T, db *pgtest.DB, load spec.Load, indexBytes int64) (counts string, staged int64) {
	t.Helper()
	inLoadsTx(t, db, load, func(tx pgx.Tx, inputs []Input) error {
		r := newRun(tx, inputs, Options{Options: spec.Options{Workers: 2}, Pool: db.Pool})
		r.maxIndexBytes = min(r.maxIndexBytes, indexBytes)
		err := r.carryOut(t.Context(), r.settle, r.finish)
		counts, staged = summary(r.results()), r.tasks[0].stagedLines
		return err
	})
	return counts, staged
}

func TestOnlyChangedLinesReachTheServer(t *testing.T) {
	const rows, unlimited = 30_000, 1 << 40
	setup := fmt.Sprintf(`CREATE TABLE p (id serial PRIMARY KEY, code text UNIQUE); INSERT INTO p (code) SELECT 'c' || generate_series(1, 9);
		CREATE TABLE t (id int, p int REFERENCES p, ok bool, n numeric(6,2), at timestamptz, doc jsonb, pad text, PRIMARY KEY (p, id)) PARTITION BY HASH (id);
		CREATE TABLE t0 PARTITION OF t FOR VALUES WITH (MODULUS 2, REMAINDER 0); CREATE TABLE t1 PARTITION OF t FOR VALUES WITH (MODULUS 2, REMAINDER 1);
		INSERT INTO t SELECT i, 1 + i %% 9, true, 1.5, '2026-01-01 00:00Z', '{"a": 1, "b": 2}', repeat('x', 100) FROM generate_series(1, %d) i`, rows)
	file := func(parentField, parentPrefix string) string {
		var text strings.Builder
		text.WriteString("id," + parentField + ",ok,n,at,doc\n")
		for i := 2; i <= rows+1; i++ {
			ok := map[bool]string{true: "no", false: "TRUE"}[i == 7]
			fmt.Fprintf(&text, `"%d",%s%d,%s,1.5,2026-01-01T03:00:00+03:00,"{""b"":2,""a"":1}"`+"\n", i, parentPrefix, 1+i%9, ok)
		}
		return text.String()
	}
	byCode := []spec.Rule{lookup("p", "p", "", copies("code", "code"))}
	for name, c := range map[string]struct {
		load       spec.Load
		file       string
		indexBytes int64
		counts     string
		staged     int64
	}{
		"mirror":        {spec.Load{Mode: spec.Mirror}, file("p", ""), unlimited, "+1 ~1 -1 =29998", 2},
		"update":        {spec.Load{Mode: spec.Update}, file("p", ""), unlimited, "~1 =29998 ?1", 1},
		"lookup":        {spec.Load{Mode: spec.Mirror, Columns: byCode}, file("code", "c"), unlimited, "+1 ~1 -1 =29998", 2},
		"past its cap":  {spec.Load{Mode: spec.Mirror, Where: "id > 0"}, file("p", ""), 100_000, "+1 ~1 -1 =29998", rows},
		"most are gone": {spec.Load{Mode: spec.Mirror, MaxDelete: spec.NoLimit}, "id,p,ok\n1,2,t\n2,3,f\n", unlimited, "~1 -29998 =1", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(setup)
			c.load.Table, c.load.From = "t", fromText(t, c.file)
			if counts, staged := stagedBy(t, db, c.load, c.indexBytes); counts != c.counts || staged != c.staged {
				t.Errorf("got %q with %d lines staged, want %q with %d", counts, staged, c.counts, c.staged)
			}
		})
	}
}
