package triggers_test

import (
	"context"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestAWriterIsLoggedByNameAndCannotTouchTheLog(t *testing.T) {
	t.Parallel()
	f := ownedByUser(t, pgtest.New(t))
	writer := f.as("log_writer")
	f.Exec(`ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO log_writer; ALTER DEFAULT PRIVILEGES GRANT ALL ON SEQUENCES TO log_writer;
		ALTER DEFAULT PRIVILEGES GRANT ALL ON FUNCTIONS TO log_writer; ALTER DEFAULT PRIVILEGES GRANT ALL ON SCHEMAS TO log_writer`)
	f.install()
	f.Exec(trackedItem + `GRANT ALL ON ALL TABLES IN SCHEMA public TO log_writer`)

	writer.Exec(`SET LOCAL difflog.actor = 'log_owner'; SET LOCAL difflog.run = 1; INSERT INTO item VALUES (1, 'a'), (2, 'b'); UPDATE item SET name = 'c' WHERE id = 1`)
	f.admin().Exec(`SET LOCAL ROLE log_writer; TRUNCATE item`)
	f.want(`SELECT DISTINCT role, login = role, actor, run FROM difflog."item$log" ORDER BY 2`, "log_writer|f|NULL|NULL", "log_writer|t|log_owner|NULL")

	// Reading another table's log gives it the use of the schema, and must give it no more.
	for range 2 {
		for _, statement := range []string{
			`TABLE difflog."item$log"`, `TABLE difflog."images$1"`, `TABLE difflog.unsealed`, `TABLE difflog.pending`, `TABLE difflog.changeset`, `TABLE difflog.run`,
			`SELECT difflog.changes(NULL::item)`, `SELECT difflog.as_of(NULL::item, now())`,
			`DELETE FROM difflog.unsealed`, `TRUNCATE difflog."images$1"`, `INSERT INTO difflog.attribution (run) VALUES (1)`,
			`SELECT setval('difflog.changeset_id', 1)`, `UPDATE difflog.tracked SET keep = '1s'`, `CREATE TABLE difflog.mine ()`, `SELECT difflog.seal()`,
			`SELECT difflog.enqueue(1, 1, NULL, NULL, 1, false)`, `SELECT difflog.forget(1, NULL, NULL)`, `SELECT difflog.untrack('item')`,
			`CREATE TEMP TABLE mine (LIKE item); CREATE TRIGGER t AFTER INSERT ON mine FOR EACH ROW EXECUTE FUNCTION difflog."capture$1$rows"()`,
			`SET session_replication_role = replica`,
		} {
			writer.wantError(statement, "42501")
		}
		if err := writer.inTx(func(ctx context.Context, tx pgx.Tx) error {
			_, err := triggers.Read(ctx, tx, spec.LogQuery{Table: "item"})
			return err
		}); err == nil {
			t.Fatal("the writer read a page of the log")
		}
		f.Exec(`CREATE TABLE IF NOT EXISTS other (); SELECT difflog.track('other', readers => '{log_writer}')`)
	}
}

func TestAWritersSearchPathAndOverloadsPlayNoPart(t *testing.T) {
	f := installed(t, trackedItem+`
		CREATE FUNCTION public.hstore(item) RETURNS hstore LANGUAGE sql AS 'SELECT ''wrong=>1''::hstore';
		CREATE FUNCTION public.current_setting(text) RETURNS text LANGUAGE sql AS 'SELECT ''replica''';
		CREATE FUNCTION public.now() RETURNS timestamptz LANGUAGE sql AS 'SELECT ''2001-01-01''::timestamptz'`)
	f.install()
	f.Exec(`SET LOCAL search_path = public, pg_catalog; CREATE TEMP TABLE new_rows (LIKE item) ON COMMIT DROP;
		INSERT INTO item VALUES (1, 'a'); INSERT INTO item VALUES (2, 'b'), (3, 'c')`)
	f.want(itemChanges, "insert|NULL|(1,a)", "insert|NULL|(2,b)", "insert|NULL|(3,c)")
}

func TestReadersSeeOnlyTheirLogAndDecodeItWithTheirOwnRights(t *testing.T) {
	f := installed(t, `CREATE FUNCTION as_caller(text) RETURNS boolean LANGUAGE sql AS 'SELECT current_user = session_user';
		CREATE DOMAIN checked AS text CHECK (as_caller(VALUE)); CREATE TABLE item (id int PRIMARY KEY, name checked)`)
	auditor := f.as("log_auditor")
	f.Exec(`SELECT difflog.track('item', readers => '{log_auditor}'); GRANT SELECT ON item TO log_auditor; INSERT INTO item VALUES (1, 'a')`)
	auditor.want(itemChanges, "insert|NULL|(1,a)")
	auditor.want(`SELECT * FROM difflog.as_of(NULL::item, now())`, "1|a")
	auditor.wantProblem("")
	if got := auditor.read(spec.LogQuery{Table: "item", Key: key("name", "a")}); len(got) != 1 {
		t.Fatalf("got %d changes, want 1", len(got))
	}
	f.Exec(`ALTER TABLE item ENABLE ROW LEVEL SECURITY`)
	auditor.wantError(`SELECT difflog.as_of(NULL::item, now())`, "row security")
	f.Exec(`SELECT difflog.track('item', readers => '{}')`)
	auditor.wantError(itemChanges, "permission denied")
}

func TestAnExcludedColumnsValuesNeverAppear(t *testing.T) {
	f := installed(t, `CREATE DOMAIN required AS text NOT NULL; CREATE TABLE item (id int PRIMARY KEY, name text, secret required);
		SELECT difflog.track('item', exclude => '{secret}')`)
	writer := f.begin(`INSERT INTO item VALUES (1, 'a', 'hunter'), (2, 'b', 'hunter'); UPDATE item SET secret = 'hunter1'`)
	f.want(`SELECT rn, changed FROM difflog.changes(NULL::item) WHERE op = 'update'`, "(1,a,)|{secret}", "(2,b,)|{secret}")
	f.want(`SELECT * FROM difflog.as_of(NULL::item, now()) ORDER BY id`, "1|a|NULL", "2|b|NULL")

	f.Exec(`ALTER TABLE item RENAME secret TO old_secret; ALTER TABLE item ALTER old_secret TYPE varchar(20), ADD secret text DEFAULT 'hunter2'`)
	writer(`UPDATE item SET old_secret = 'hunter3', name = 'c' WHERE id = 1`)
	f.Exec(`SELECT difflog.track('item', exclude => '{secret}'); ALTER TABLE item RENAME secret TO newer_secret`)
	writer(`UPDATE item SET newer_secret = 'hunter4' WHERE id = 2; DELETE FROM item WHERE id = 1; TRUNCATE item`)
	f.Exec(`ALTER TABLE item DROP old_secret; SELECT difflog.track('item', exclude => '{secret}')`)
	f.want(`SELECT hidden FROM difflog."item$log" WHERE hidden IS NOT NULL ORDER BY changeset`, "{secret}", "{secret}", "{old_secret}", "{newer_secret}")
	f.wantNowhere("hunter")

	f.wantError(`SELECT difflog.track('item', exclude => '{id}')`, "primary key")
	f.wantError(`SELECT difflog.track('item', exclude => '{secert}')`, "no such column")
}

// wantNowhere searches every table of the schema, and the statistics on them.
func (f fixture) wantNowhere(text string) {
	f.t.Helper()
	for _, table := range f.Rows(`SELECT oid::regclass FROM pg_class WHERE relnamespace = 'difflog'::regnamespace AND relkind = 'r'`) {
		f.want(`SELECT t FROM ` + table + ` t WHERE t::text LIKE '%` + text + `%'`)
	}
	f.want(`SELECT tablename, attname FROM pg_stats s WHERE schemaname = 'difflog' AND s::text LIKE '%` + text + `%'`)
}

func TestTheOwnerOfATableNeedsNoRightsOnTheLogToAlterIt(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, secret text); SELECT difflog.track('item', exclude => '{secret}')`)
	app := f.as("log_app")
	f.admin().Exec(`ALTER TABLE item OWNER TO log_app; GRANT CREATE ON SCHEMA public TO log_app`)
	app.Exec(`INSERT INTO item VALUES (1, 'x'); ALTER TABLE item ALTER secret TYPE varchar(5), ALTER id TYPE bigint; TRUNCATE item;
		CREATE TABLE copy (LIKE item INCLUDING ALL); ALTER TABLE item DROP secret; DROP TABLE item`)
	f.want(`SELECT difflog.op(ro, rn) FROM difflog."item$log" ORDER BY changeset`, "insert", "truncate")
}

func TestInstallingTwiceAtOnceAndAgainLocksNoTable(t *testing.T) {
	t.Parallel()
	f := ownedByUser(t, pgtest.New(t))
	f.Exec(`CREATE TABLE item (id int PRIMARY KEY, name text)`)
	migrate := func() error {
		return f.inTx(func(ctx context.Context, tx pgx.Tx) error {
			if _, err := triggers.Install(ctx, tx); err != nil {
				return err
			}
			if _, err := tx.Exec(ctx, `SET LOCAL lock_timeout = '5s'`); err != nil {
				return err
			}
			_, err := triggers.Declare(ctx, tx, []spec.Track{{Table: "item", Exclude: []string{"name"}}})
			return err
		})
	}
	var both sync.WaitGroup
	for range 2 {
		both.Go(func() {
			if err := migrate(); err != nil {
				t.Error(err)
			}
		})
	}
	both.Wait()
	writer := f.begin(`BEGIN; INSERT INTO item VALUES (1)`)
	f.must(migrate())
	writer(`COMMIT`)
	f.want(itemChanges, "insert|NULL|(1,)")
}
