package load

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestATriggersErrorNamesItsLine(t *testing.T) {
	t.Parallel()
	const (
		setup = `CREATE TABLE t (id int PRIMARY KEY, n int);
			CREATE FUNCTION "Picky"() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
				IF NEW.n < 0 THEN RAISE 'not %', NEW.n USING ERRCODE = 'U0001'; END IF; PERFORM 1 / NEW.n; RETURN NEW; END $$;
			CREATE FUNCTION once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
				IF EXISTS (SELECT FROM t WHERE n = NEW.n) THEN RAISE 'taken'; END IF; RETURN NEW; END $$;
			CREATE FUNCTION never() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'frozen'; END $$;`
		rows   = "INSERT INTO t VALUES (1, 1), (2, 2);"
		before = `CREATE TRIGGER g BEFORE INSERT OR UPDATE ON t FOR EACH ROW EXECUTE FUNCTION "Picky"()`
		after  = `CREATE TRIGGER g AFTER INSERT ON t FOR EACH ROW EXECUTE FUNCTION "Picky"()`
		file   = "id,n\n1,5\n3,3\n4,-4\n5,0\n6,6\n"
	)
	for name, c := range map[string]struct {
		setup, file string
		rejects     bool
		// want is a pattern for the error, or else for the rejects file.
		want string
		rows []string
	}{
		"an insert":      {setup: rows + before, file: file, want: `in.csv:4: a trigger fails: not -4$`},
		"an update":      {setup: rows + before, file: "id,n\n1,5\n2,0\n", want: `in.csv:3: a trigger fails: division by zero`},
		"an empty table": {setup: before, file: file, want: `in.csv:4: a trigger fails: not -4`},
		"after":          {setup: rows + after, file: file, rejects: true, want: `in.csv:4: a trigger fails: not -4`},
		"a statement's":  {setup: rows + "CREATE TRIGGER g BEFORE INSERT ON t EXECUTE FUNCTION never()", file: file, rejects: true, want: `^frozen`},
		"a delete's":     {setup: rows + "CREATE TRIGGER g BEFORE DELETE ON t FOR EACH ROW EXECUTE FUNCTION never()", file: file, rejects: true, want: `^frozen`},
		"rejected": {setup: rows + before, file: file + "2,-2\n", rejects: true, rows: []string{"1|5", "2|2", "3|3", "6|6"},
			want: `\n4,a trigger fails: not -4,4,-4\n5,.*by zero,5,0\n7,.*not -2,2,-2\n$`},
		"beside other lines": {setup: rows + "CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION once()",
			file: "id,n\n3,1\n4,7\n2,2\n5,7\n1,9\n", rejects: true, rows: []string{"1|9", "2|2", "3|1", "4|7"}, want: `n\n5,.*taken,5,7\n$`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db := pgtest.New(t)
			db.Exec(setup + c.setup)
			load := spec.Load{Table: "t", Mode: spec.Mirror, MaxDelete: spec.NoLimit, From: fromText(t, c.file)}
			if c.rejects {
				load.Rejects = filepath.Join(t.TempDir(), "bad.csv")
			}
			was := db.Rows("TABLE t")
			_, err := runLoads(t.Context(), db, spec.Options{}, load)
			if c.rows == nil {
				failsWith(t, err, c.want)
				sameRows(t, "after the failure", was, db.Rows("TABLE t"))
				return
			}
			pgtest.Must(t, err)
			sameRows(t, "after the run", c.rows, db.Rows("TABLE t"))
			if rejected, err := os.ReadFile(load.Rejects); !regexp.MustCompile(c.want).Match(rejected) {
				t.Errorf("the rejects are %q, %v", rejected, err)
			}
		})
	}
}

func TestTooManyBadLinesAreNotCountedAsWritten(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE t (id int PRIMARY KEY); CREATE FUNCTION never() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'frozen'; END $$;
		CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW EXECUTE FUNCTION never()`)
	results, err := runLoads(t.Context(), db, spec.Options{}, spec.Load{
		Table: "t", Mode: spec.Upsert, From: fromText(t, "id\n1\n2\n3\n4\n"), Rejects: filepath.Join(t.TempDir(), "bad.csv"), MaxRejects: "1",
	})
	if got := summary(results); got != "!2" {
		t.Errorf("the counts are %s", got)
	}
	failsWith(t, err, "at least 2 of the 4 lines")
}

func TestATriggerSeesManyNewRowsInTheOrderOfTheirLines(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE t (id int PRIMARY KEY, parent int); INSERT INTO t VALUES (0);
		CREATE FUNCTION known() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF NOT EXISTS (SELECT FROM t WHERE id = NEW.parent) THEN RAISE 'no parent'; END IF; RETURN NEW; END $$;
		CREATE TRIGGER g BEFORE INSERT ON t FOR EACH ROW WHEN (NEW.parent > 0) EXECUTE FUNCTION known()`)
	others := db.Value(fmt.Sprintf(`SELECT string_agg(i || E',\n', '') FROM generate_series(3, %d) i`, manyRows+2))
	_, err := runLoads(t.Context(), db, spec.Options{}, spec.Load{Table: "t", Mode: spec.Upsert, From: fromText(t, "id,parent\n2,\n1,2\n"+others)})
	pgtest.Must(t, err)
	sameRows(t, "the child", []string{"1|2"}, db.Rows("SELECT * FROM t WHERE parent > 0"))
}
