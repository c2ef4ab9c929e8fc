package load

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

const staging = "CREATE SCHEMA difflog_staging;"

func TestChunks(t *testing.T) {
	inChunks := spec.Load{Mode: spec.Upsert, CommitEvery: 1}
	const tree = staging + "CREATE TABLE t (id int PRIMARY KEY, parent int REFERENCES t, code text UNIQUE); INSERT INTO t VALUES (8, NULL, 'a'), (9, NULL, 'b');"
	runScenarios(t, []scenario{
		{name: "upsert", setup: staging + threeRows, file: "id,name\n1,a\n2,B\n4,d\n5,e\n", load: inChunks,
			query: "SELECT count(DISTINCT xmin::text), string_agg(name, '' ORDER BY id) FROM t", rows: []string{"4|aBcde"}, counts: "+2 ~1 =1"},
		{name: "rows that need others first", setup: tree, file: "id,parent,code\n1,2,a\n2,3,\n3,,\n8,1,x\n9,,b\n", load: inChunks, fails: "only be written together"},
		{name: "rows in dependency order", setup: tree, file: "id,parent,code\n1,2,a\n2,3,\n3,,\n8,,b\n9,3,c\n", load: inChunks,
			rows: []string{"1|2|a", "2|3|NULL", "3|NULL|NULL", "8|NULL|b", "9|3|c"}, counts: "+3 ~2"},
		{name: "a bad line stops it before the first chunk", setup: staging + strictTable, file: "id,n\n1,5\n3,0\n",
			load: spec.Load{Mode: spec.Update, CommitEvery: 1}, fails: "in.csv:3"},
	})
}

// A change that is not idempotent must be made once, however often the load stops.
func TestChunksResume(t *testing.T) {
	const tripwire = `CREATE TABLE t (id int UNIQUE, n int); CREATE TABLE wire (id int); INSERT INTO wire VALUES (3);
		CREATE FUNCTION trip() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF NEW.n IN (TABLE wire) THEN RAISE 'tripped'; END IF; RETURN NULL; END $$;`
	const armed = "; CREATE TRIGGER trip AFTER INSERT OR UPDATE ON t FOR EACH ROW EXECUTE FUNCTION trip()"
	for name, c := range map[string]struct {
		rows, file string
		load       spec.Load
		rest       string
	}{
		"keyed":   {file: "id,n\n1,1\n2,2\n3,3\n4,4\n", load: spec.Load{Mode: spec.Upsert}, rest: "+2 =2"},
		"keyless": {file: "n\n1\n2\n3\n4\n", load: spec.Load{Mode: spec.Insert}, rest: "+2"},
		"drawn key": {rows: "CREATE SEQUENCE ids", file: "n\n1\n2\n3\n4\n", rest: "+2",
			load: spec.Load{Mode: spec.Insert, Columns: []spec.Rule{{Column: "id", SQL: "nextval('ids')"}}}},
		"own rows": {rows: "INSERT INTO t SELECT i, i - 1 FROM generate_series(1, 4) i", rest: "~2", load: spec.Load{Mode: spec.Update, Key: []string{"id"}, Columns: []spec.Rule{{Column: "n", SQL: "n + 1"}}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(staging + tripwire + c.rows + armed)
			if c.load.Table, c.load.CommitEvery = "t", 1; c.file != "" {
				c.load.From = fromText(t, c.file)
			}
			// Only the first try commits anything.
			for _, status := range []spec.Status{spec.Partial, spec.Failed} {
				results, err := runLoads(t.Context(), db, spec.Options{Workers: 1}, c.load)
				if err == nil || spec.StatusOf(err) != status {
					t.Fatalf("got %v, want %s", err, status)
				}
				if status == spec.Partial && results[0].Columns["n"] > results[0].Updated {
					t.Errorf("%d updates changed the columns %v", results[0].Updated, results[0].Columns)
				}
				if status == spec.Failed && name != "keyed" {
					failsWith(t, err, "tripped; to give up .* DROP TABLE")
				}
			}
			// Neither makes it another load.
			c.load.Compare, c.load.MaxUpdate = spec.CompareServer, "100"
			db.Exec("TRUNCATE wire")
			results, err := runLoads(t.Context(), db, spec.Options{Workers: 2}, c.load)
			if err != nil || summary(results) != c.rest {
				t.Errorf("the rest gave %q, %v; want %q", summary(results), err, c.rest)
			}
			sameRows(t, "t", []string{"1", "2", "3", "4"}, db.Rows("SELECT n FROM t"))
			sameRows(t, "staging", nil, db.Rows("SELECT tablename FROM pg_tables WHERE schemaname = 'difflog_staging'"))
		})
	}
}

// The server holds a lost worker's chunk until it notices the loss, which can be after the next run has begun.
func TestAResumedLoadWaitsForAChunkThatLingers(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(staging + `CREATE TABLE t (n int); CREATE FUNCTION trip() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'tripped'; END $$;
		CREATE TRIGGER trip AFTER INSERT ON t FOR EACH ROW WHEN (NEW.n = 2) EXECUTE FUNCTION trip()`)
	load := spec.Load{Table: "t", Mode: spec.Insert, CommitEvery: 1, From: fromText(t, "n\n1\n2\n3\n")}
	_, err := runLoads(t.Context(), db, spec.Options{Workers: 1}, load)
	failsWith(t, err, "tripped")
	db.Exec("DROP TRIGGER trip ON t")

	left := db.Value("SELECT format('difflog_staging.%I', tablename) FROM pg_tables WHERE tablename LIKE 'load%left'")
	lost, err := db.Pool.Begin(t.Context())
	pgtest.Must(t, err)
	_, err = lost.Exec(t.Context(), "DELETE FROM "+left+" WHERE number = (SELECT min(number) FROM "+left+")")
	pgtest.Must(t, err)
	done := make(chan error, 1)
	go func() {
		_, err := runLoads(t.Context(), db, spec.Options{Workers: 1}, load)
		done <- err
	}()
	db.Await("EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation')")
	pgtest.Must(t, lost.Rollback(t.Context()))
	pgtest.Must(t, <-done)
	sameRows(t, "t", []string{"1", "2", "3"}, db.Rows("TABLE t"))
}

// Another run can take a chunk once this one has lost the connection that held its turn.
func TestALoadDoesNotEndWithAChunkThatAnotherGaveUp(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(staging + "CREATE TABLE t (n int)")
	load := spec.Load{Table: "t", Mode: spec.Insert, CommitEvery: 1, From: fromText(t, "n\n1\n2\n")}
	input, err := source.Resolve(t.Context(), load.From)
	pgtest.Must(t, err)
	defer input.Close()
	other, err := db.Pool.Begin(t.Context())
	pgtest.Must(t, err)
	defer func() { _ = other.Rollback(t.Context()) }()

	const firstChunk, conclusion = 2, 4 // of its transactions
	begun := 0
	_, err = InChunks(t.Context(), Input{Load: load, Source: input}, Options{Options: spec.Options{Workers: 1}, Pool: db.Pool}, Recorder{
		Begin: func(ctx context.Context, tx pgx.Tx) (err error) {
			switch begun++; begun {
			case firstChunk:
				var left string
				if err = tx.QueryRow(ctx, "SELECT oid::regclass::text FROM pg_class WHERE relname LIKE 'load%left'").Scan(&left); err == nil {
					_, err = other.Exec(ctx, "DELETE FROM "+left+" WHERE number = (SELECT max(number) FROM "+left+")")
				}
			case conclusion:
				err = other.Rollback(ctx)
			}
			return err
		},
		End: func(context.Context, pgx.Tx, []spec.TableResult) error { return nil },
	})
	if spec.StatusOf(err) != spec.Partial {
		t.Fatalf("with %s of 2 rows written it returns %v", db.Value("SELECT count(*) FROM t"), err)
	}
	_, err = runLoads(t.Context(), db, spec.Options{}, load)
	pgtest.Must(t, err)
	sameRows(t, "t", []string{"1", "2"}, db.Rows("TABLE t"))
}
