package triggers_test

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5/pgxpool"
	"pgregory.net/rapid"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

const replaySchema = `
CREATE TYPE pair AS (label text, at timestamptz);
CREATE TABLE kind (id int PRIMARY KEY, parent int REFERENCES kind ON DELETE CASCADE ON UPDATE CASCADE, label text);
CREATE TABLE thing (
	id int PRIMARY KEY DEFERRABLE, kind int REFERENCES kind ON DELETE CASCADE ON UPDATE SET NULL, n int, o int DEFAULT 0, gone int,
	j json, jb jsonb, a int[], f float8, num numeric, p point, b bytea, r tstzrange, c pair, i interval, d date, m money, t text);
ALTER TABLE thing DROP gone;
CREATE FUNCTION echo() RETURNS trigger LANGUAGE plpgsql AS
	'BEGIN UPDATE public.thing SET o = o + 1 WHERE id IN (NEW.id, NEW.id + 1); RETURN NULL; END';
CREATE TRIGGER echo AFTER INSERT OR UPDATE OF n ON thing FOR EACH ROW EXECUTE FUNCTION echo();
CREATE TABLE piece (id int PRIMARY KEY, at timestamptz, kind int REFERENCES kind ON DELETE SET NULL ON UPDATE CASCADE) PARTITION BY RANGE (id);
CREATE TABLE piece_low PARTITION OF piece FOR VALUES FROM (MINVALUE) TO (6);
CREATE TABLE piece_high (kind int, at timestamptz, id int NOT NULL);
ALTER TABLE piece ATTACH PARTITION piece_high DEFAULT;
CREATE TABLE note (t text, f float4);
CREATE TABLE tick (session int);
INSERT INTO kind SELECT i, nullif(i / 2, 0), 'first' FROM generate_series(1, 8) i;
INSERT INTO thing (id, kind) SELECT i, i FROM generate_series(1, 8) i;
INSERT INTO piece SELECT i, now(), i FROM generate_series(1, 8) i;
SELECT difflog.track(name::regclass) FROM unnest('{kind,thing,piece,note,tick}'::text[]) name`

var replayTables = []string{"kind", "thing", "piece", "note"}

var oddSessions = []string{
	`SET DateStyle = 'SQL, DMY'; SET TimeZone = 'Asia/Kathmandu'; SET extra_float_digits = -12; SET search_path = ''`,
	`SET DateStyle = 'Postgres, MDY'; SET TimeZone = 'America/St_Johns'; SET IntervalStyle = sql_standard; SET bytea_output = escape`,
	`SET DateStyle = German; SET IntervalStyle = iso_8601; SET search_path = pg_temp, public, pg_catalog; SET quote_all_identifiers = on;
	 SET default_transaction_isolation = 'repeatable read'`,
}

// In these, @k is a key, @t a text and @v an assignment of an awkward value.
var replayStatements = []string{
	`INSERT INTO public.kind VALUES (@k, NULL, @t), (@k + 12, NULL, @t) ON CONFLICT (id) DO UPDATE SET label = excluded.label`,
	`INSERT INTO public.kind SELECT @k, min(id), @t FROM public.kind ON CONFLICT DO NOTHING`,
	`UPDATE public.kind SET id = @k WHERE id = @k`,
	`DELETE FROM public.kind WHERE id = @k`,
	`INSERT INTO public.thing (id, kind, t) SELECT i, (SELECT max(id) FROM public.kind), @t FROM generate_series(@k, 12) i
	 WHERE i NOT IN (SELECT id FROM public.thing)`,
	`UPDATE public.thing SET @v WHERE id = @k`,
	`UPDATE public.thing SET @v WHERE id >= @k`,
	`UPDATE public.thing SET @v WHERE id <= @k`,
	`UPDATE public.thing SET n = @k WHERE id BETWEEN @k AND @k`,
	`UPDATE public.thing SET id = 13 - id WHERE abs(id - 6.5) < @k / 2`,
	`WITH gone AS (DELETE FROM public.thing WHERE id = @k RETURNING *), changed AS (UPDATE public.thing SET @v WHERE id = @k)
	 INSERT INTO public.note SELECT t, 0.1 FROM gone`,
	`WITH a AS (UPDATE public.thing SET @v WHERE id < 4) UPDATE public.thing SET @v WHERE id > @k + 3`,
	`MERGE INTO public.thing t USING generate_series(@k, @k) s ON t.id = s WHEN MATCHED AND s % 3 = 0 THEN DELETE
	 WHEN MATCHED THEN UPDATE SET @v WHEN NOT MATCHED THEN INSERT (id) VALUES (s)`,
	`INSERT INTO public.piece VALUES (@k, clock_timestamp()) ON CONFLICT (id) DO UPDATE SET at = excluded.at`,
	`UPDATE public.piece SET id = @k WHERE id = @k`,
	`UPDATE public.piece_high SET at = NULL WHERE id > @k`,
	`DELETE FROM public.piece WHERE id = @k`,
	`COPY public.note FROM STDIN`,
	`UPDATE public.note SET t = @t WHERE ctid = (SELECT min(ctid) FROM public.note)`,
	`DELETE FROM public.note WHERE t = @t`,
	`SAVEPOINT mark`, `ROLLBACK TO mark`, `ROLLBACK`, `COMMIT`, `COMMIT`, `COMMIT`, `COMMIT`, `COMMIT`, `SEAL`,
}

var (
	awkwardTexts  = []string{`NULL::text`, `''`, `'NULL'`, `'"a"=>"b", \'`, `E'two\nlines'`, `'Ünï'`}
	awkwardValues = []string{
		`j = '{"nul": "\u0000",  "nul": 1}'`, `j = 'null'`, `jb = 'null'`, `jb = NULL`, `jb = '{"a": 1.50}'`, `a = '[3:4][-1:0]={{1,NULL},{2,3}}'`, `a = '{}'`,
		`f = 'NaN'`, `f = '-0'`, `f = 0`, `f = 0.1::float8 + 0.2::float8`, `num = 1.0`, `num = 1.00`, `num = 'NaN'`, `p = '(0.1,1e-300)'`,
		`b = '\x00ff5c27'`, `r = '[2026-03-04 05:06:07.000008+03,infinity)'`, `r = 'empty'`, `c = ('a,"b"', '2026-01-02 03:04Z')`, `c = (NULL, NULL)`,
		`c = NULL`, `i = make_interval(-1, 2, 0, -3, 4)`, `d = '0044-03-15 BC'`, `d = '2026-02-03'`, `m = (-1234.5)::numeric`, `t = repeat(md5(id::text), 500)`,
	}
)

type replayStep struct {
	session   int
	statement string
}

func replaySteps(t *rapid.T) replayStep {
	statement := rapid.SampledFrom(rapid.Permutation(replayStatements).Draw(t, "unbiased")).Draw(t, "statement")
	fillers := []struct {
		mark string
		from *rapid.Generator[string]
	}{
		{"@k", rapid.SampledFrom(strings.Fields("6 3 9 1 12 4 7 10 2 5 8 11"))},
		{"@t", rapid.SampledFrom(awkwardTexts)},
		{"@v", rapid.SampledFrom(rapid.Permutation(awkwardValues).Draw(t, "unbiased"))},
	}
	for _, filler := range fillers {
		for strings.Contains(statement, filler.mark) {
			statement = strings.Replace(statement, filler.mark, filler.from.Draw(t, filler.mark), 1)
		}
	}
	return replayStep{rapid.IntRange(0, len(oddSessions)-1).Draw(t, "session"), statement}
}

// bag counts rows by their text. The table's own output is the oracle: no image is involved.
type bag map[string]int

func (f fixture) bagOf(from func(table string) string) bag {
	rows := bag{}
	for _, table := range replayTables {
		for _, row := range f.Rows("SELECT whole::text FROM " + from(table) + " whole") {
			rows[table+row]++
		}
	}
	return rows
}

func (f fixture) present() bag { return f.bagOf(func(table string) string { return table }) }

func TestTheLogReplaysRandomConcurrentTransactions(t *testing.T) {
	for seed := range 4 {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			// With every other seed, two rows are enough to make a statement wide.
			const limit = "CREATE OR REPLACE FUNCTION difflog.indexed_changes() RETURNS integer IMMUTABLE RETURN 1;"
			f := installed(t, strings.Repeat(limit, seed%2)+replaySchema)
			first := f.present()
			states := f.interleave(rapid.Custom(func(t *rapid.T) []replayStep {
				return rapid.SliceOfN(rapid.Custom(replaySteps), 200, 200).Draw(t, "steps")
			}).Example(seed))
			if len(states) < 10 {
				t.Fatalf("only %d transactions committed", len(states))
			}
			for at, want := range states {
				got := f.bagOf(func(table string) string { return "difflog.as_of(NULL::" + table + ", " + at + ")" })
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("as_of %s (-want +got):\n%s", at, diff)
				}
			}
			f.Exec(`SELECT difflog.seal()`)
			if diff := cmp.Diff(f.present(), f.replay(first)); diff != "" {
				t.Fatalf("the log applied to the first state (-table +log):\n%s", diff)
			}
		})
	}
}

// interleave runs the steps on sessions whose transactions overlap, and returns the state after each commit by its time.
func (f fixture) interleave(steps []replayStep) map[string]bag {
	ctx := context.Background()
	sessions := make([]*pgxpool.Conn, len(oddSessions))
	for i, settings := range oddSessions {
		conn, err := f.Pool.Acquire(ctx)
		f.must(err)
		defer func() { _ = conn.Hijack().Close(ctx) }() // its settings must not return to the pool
		_, err = conn.Exec(ctx, settings+"; SET lock_timeout = '20ms'; COMMIT; BEGIN; SAVEPOINT mark")
		f.must(err)
		sessions[i] = conn
	}
	states, hasMerge := map[string]bag{}, f.Value(`SELECT current_setting('server_version_num')::int >= 150000`) == "t"
	for _, step := range steps {
		session := sessions[step.session]
		var err error
		switch statement := step.statement; {
		case statement == "SEAL":
			f.Exec(`SELECT difflog.seal()`)
		case statement == "COMMIT":
			// Without track_commit_timestamp a transaction counts from its last change, so one comes just before the commit.
			_, err = session.Exec(ctx, "SET LOCAL lock_timeout = 0; INSERT INTO public.tick VALUES (1); COMMIT; BEGIN; SAVEPOINT mark")
			states[f.now()] = f.present()
		case statement == "ROLLBACK":
			_, err = session.Exec(ctx, "ROLLBACK; BEGIN; SAVEPOINT mark")
		case statement == "SAVEPOINT mark" || statement == "ROLLBACK TO mark":
			_, err = session.Exec(ctx, statement)
		case hasMerge || !strings.HasPrefix(statement, "MERGE"):
			err = attempt(ctx, session, statement)
		}
		f.must(err)
	}
	return states
}

// attempt allows a statement only the failures that it would have on an untracked table.
func attempt(ctx context.Context, session *pgxpool.Conn, statement string) error {
	_, err := session.Exec(ctx, "SAVEPOINT attempt")
	if err == nil && strings.HasPrefix(statement, "COPY") {
		_, err = session.Conn().PgConn().CopyFrom(ctx, strings.NewReader("NULL\t0.1\nNULL\t0.1\n\\N\tNaN\n"), statement)
	} else if err == nil {
		_, err = session.Exec(ctx, statement)
	}
	const writtenTwice = "21000"
	switch pg.Code(err) {
	case pg.UniqueViolation, pg.ForeignKeyViolation, pg.LockNotAvailable, pg.SerializationFailure, writtenTwice:
		_, err = session.Exec(ctx, "ROLLBACK TO attempt")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", statement, err)
	}
	return nil
}

// replay applies each transaction in the order of positions, and fails one that removes a row that is not there.
func (f fixture) replay(first bag) bag {
	state := maps.Clone(first)
	for _, table := range replayTables {
		rows, _ := f.Pool.Query(context.Background(), `
			SELECT position, image, sum(copies)::int
			FROM difflog.changes(NULL::`+table+`), LATERAL (VALUES (ro::text, -1), (rn::text, 1)) side (image, copies)
			WHERE image IS NOT NULL GROUP BY 1, 2 ORDER BY 1`)
		defer rows.Close()
		for rows.Next() {
			var position, copies int
			var image string
			f.must(rows.Scan(&position, &image, &copies))
			if state[table+image] += copies; state[table+image] < 0 {
				f.t.Fatalf("position %d removes %s%s, which is not there", position, table, image)
			}
		}
		f.must(rows.Err())
	}
	maps.DeleteFunc(state, func(_ string, copies int) bool { return copies == 0 })
	return state
}
