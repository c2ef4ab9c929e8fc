package triggers_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestAWideUpdateLogsWhatItsFirstRowsDidNotChange(t *testing.T) {
	f := installed(t, `CREATE TABLE item (n int PRIMARY KEY, gone int, o int, usual numeric, was json, c1 float8, "a ""b""" text, pin text);
		ALTER TABLE item DROP gone; INSERT INTO item SELECT g, 0, 1.0, '{}', 0, 'x', 'x' FROM generate_series(1, 1300) g;
		CREATE TABLE before AS TABLE item; SELECT difflog.track('item', '{pin}')`)
	f.Exec(`UPDATE item SET o = (n < 1200)::int, usual = CASE n WHEN 1201 THEN 1.00 ELSE usual END, was = CASE n WHEN 1202 THEN '{ }' ELSE was END,
		c1 = CASE n WHEN 1203 THEN '-0' ELSE c1 END, "a ""b""" = CASE WHEN n NOT IN (500, 1204) THEN 'x' END, pin = CASE WHEN n <> 1205 THEN 'x' END`)
	f.want(`SELECT (rn).n, changed FROM difflog.changes(NULL::item) WHERE changed <> '{o}'`,
		`500|{o,"a \"b\""}`, "1201|{usual}", "1202|{was}", "1203|{c1}", `1204|{"a \"b\""}`, "1205|{pin}")
	f.want(`SELECT count(*), count(*) FILTER (WHERE l.ro = hstore(b.*) - 'pin'::text AND l.rn = hstore(i.*) - 'pin'::text)
		FROM difflog."item$log" l JOIN before b ON b.n = (l.rn -> 'n')::int JOIN item i ON i.n = b.n`, "1204|1204")
}

func TestAWideUpdateDoesNotCopyItsRowsToDisk(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, body text, n int);
		INSERT INTO item SELECT g, repeat('x', 1900), g FROM generate_series(1, 20000) g; SELECT difflog.track('item')`)
	f.admin().want(`SET LOCAL work_mem = '128MB'; SET LOCAL hash_mem_multiplier = 1; SET LOCAL temp_file_limit = 0;
		UPDATE item SET n = -n; SELECT count(*) FROM pg_cursors WHERE name <> ''`, "0")
	f.want(`SELECT count(*) FROM difflog."item$log" WHERE ro -> 'n' = rn -> 'id'`, "20000")
}

func TestAWideUpdateWhoseFirstRowsChangeEveryColumnOrNone(t *testing.T) {
	f := installed(t, `CREATE TABLE item (rest int, olds text); INSERT INTO item SELECT g, g FROM generate_series(1, 1100) g;
		CREATE TABLE other (usual date); INSERT INTO other SELECT NULL FROM item; SELECT difflog.track('item'), difflog.track('other')`)
	f.Exec(`UPDATE item SET rest = -rest, olds = NULL; UPDATE other SET usual = '2026-01-31'; UPDATE item SET olds = rest WHERE rest < -1000`)
	f.Exec(`UPDATE item SET olds = CASE rest WHEN -1100 THEN 'last' ELSE olds END`)
	f.want(`SELECT changed, count(*) FROM difflog.changes(NULL::item) WHERE abs((ro).rest) = -(rn).rest GROUP BY 1 ORDER BY 1`, "{olds}|101", "{olds,rest}|1100")
	f.want(`SELECT ro, rn, count(*) FROM difflog.changes(NULL::other) GROUP BY 1, 2`, "()|(2026-01-31)|1100")
}

func TestAWideUpdateOfATableWithAGeneratedColumn(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, gone int, n int); ALTER TABLE item DROP gone;
		INSERT INTO item SELECT generate_series(1, 1001), 1; SELECT difflog.track('item')`)
	older := f.begin(`BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT 1`)
	f.Exec(`DO $$ BEGIN EXECUTE 'ALTER TABLE item ADD twice int GENERATED ALWAYS AS (n * 2) '
		|| CASE WHEN current_setting('server_version_num')::int >= 180000 THEN 'VIRTUAL' ELSE 'STORED' END; END $$`)
	older(`UPDATE item SET n = 5; ROLLBACK`)
	f.Exec(`UPDATE item SET n = 2`)
	f.want(`SELECT (ro).n, (rn).n, count(*) FROM difflog.changes(NULL::item) GROUP BY 1, 2`, "1|2|1001")
	f.want(`SELECT FROM difflog."item$log" WHERE rn @> 'twice=>NULL' OR hidden IS NOT NULL`)
}

func TestWideStatementsOnTablesOfNoColumnsAndOfTheMost(t *testing.T) {
	columns := make([]string, 1600)
	for i := range columns {
		columns[i] = fmt.Sprintf("c%d bool", i)
	}
	f := installed(t, `CREATE TABLE bare (); CREATE TABLE item (`+strings.Join(columns, ", ")+`);
		INSERT INTO item (c0) SELECT true FROM generate_series(1, 1001); SELECT difflog.track('item'), difflog.track('bare')`)
	f.Exec(`UPDATE item SET c7 = true; INSERT INTO bare SELECT FROM generate_series(1, 1001); DELETE FROM bare`)
	f.want(`SELECT (SELECT count(*) FROM difflog."item$log"), (SELECT count(*) FROM difflog."bare$log")`, "1001|2002")
}

func TestASearchByColumnReadsOnlyTheBlocksThatChangedIt(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, a int, rare int, never int, pin int);
		INSERT INTO item SELECT generate_series(1, 6000); SELECT difflog.track('item', '{pin}')`)
	f.Exec(`UPDATE item SET a = 1, rare = CASE WHEN id IN (1023, 1024, 5999) THEN 1 END, pin = CASE id WHEN 3000 THEN 1 END`)
	f.Exec(`SELECT difflog.seal(); ALTER TABLE item RENAME rare TO seldom`)
	for column, want := range map[string][]string{"seldom": {"id=1023", "id=1024", "id=5999"}, "pin": {"id=3000"}, "never": nil} {
		var got []string
		for query := (spec.LogQuery{Table: "item", Column: column, Limit: 2}); ; {
			page := f.read(query)
			if len(page) == 0 {
				break
			}
			for _, change := range page {
				got, query.Before = append(got, change.Key), change.Cursor
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("column %s changed in %q, want %q", column, got, want)
		}
	}
	f.must(f.inTx(func(ctx context.Context, tx pgx.Tx) error {
		const count = `SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'images$1'`
		var before, after int
		f.must(tx.QueryRow(ctx, count).Scan(&before))
		_, err := triggers.Read(ctx, tx, spec.LogQuery{Table: "item", Column: "pin"})
		if f.must(tx.QueryRow(ctx, count).Scan(&after)); after-before > 1100 || after == before {
			t.Errorf("finding one change read %d", after-before)
		}
		return err
	}))
}

func TestForgetAndRetentionLeaveNoTraceOfAWideStatement(t *testing.T) {
	f := installed(t, trackedItem+`INSERT INTO item SELECT generate_series(1, 2000); UPDATE item SET name = 'x'`)
	f.Exec(`SELECT difflog.seal()`)
	const listed = `SELECT count(*), count(*) FILTER (WHERE hash = hash_array('{1500}'::text[])) FROM difflog.key_directory, unnest(hashes) hash`
	f.want(listed, "2000|2")
	f.must(f.inTx(func(ctx context.Context, tx pgx.Tx) error {
		_, err := triggers.Forget(ctx, tx, spec.Forget{Table: "item", Key: key("id", "1500")})
		return err
	}))
	f.want(listed, "1998|0")
	for id := 1001; id <= 2000; id += 37 {
		if history := f.read(spec.LogQuery{Table: "item", Key: key("id", fmt.Sprint(id))}); len(history) != 2 {
			t.Fatalf("row %d has %d changes, want 2", id, len(history))
		}
	}
	f.want(`SELECT difflog.expire(difflog.track('item', keep => '1 microsecond'))`, "4000")
	f.want(`SELECT FROM difflog.key_directory UNION ALL SELECT FROM difflog.changed_column`)
}

func TestForgetLeavesNoHashOfAnEarlierKey(t *testing.T) {
	for name, rekey := range map[string]string{"kept": "DROP CONSTRAINT client_pkey", "dropped": "DROP email"} {
		t.Run(name, func(t *testing.T) {
			f := installed(t, `CREATE TABLE client (email text PRIMARY KEY, id int); SELECT difflog.track('client');
				INSERT INTO client SELECT 'private' || g, g FROM generate_series(1, 1100) g; ANALYZE difflog."images$1";
				ALTER TABLE client `+rekey+`, ADD PRIMARY KEY (id)`)
			const hashes = `SELECT count(key_hash), EXISTS (TABLE difflog.key_directory),
				(SELECT histogram_bounds IS NOT NULL FROM pg_stats WHERE tablename = 'images$1' AND attname = 'key_hash') FROM difflog."images$1"`
			f.want(hashes, "1100|t|t")
			f.wantForgotten(spec.Forget{Table: "client", Columns: []string{"email"}}, spec.Forgotten{Changes: 1100})
			f.want(hashes, "0|f|f")
		})
	}
}

func TestALogsSizeHasItsShareOfTheKeyDirectory(t *testing.T) {
	f := installed(t, `CREATE TABLE a (id int PRIMARY KEY); CREATE TABLE b (LIKE a INCLUDING ALL); CREATE TABLE c (LIKE a INCLUDING ALL);
		SELECT difflog.track('a'), difflog.track('b'), difflog.track('c'); ALTER TABLE difflog.key_directory SET (autovacuum_enabled = off)`)
	f.Exec(`INSERT INTO a SELECT generate_series(1, 1300); INSERT INTO b SELECT generate_series(1, 1100); INSERT INTO c VALUES (1)`)
	f.Exec(`SELECT difflog.seal()`)
	f.Exec(`BEGIN; LOCK difflog."images$1", difflog."images$2", difflog."images$3"; -- no vacuum adds to them meanwhile
		CREATE TABLE shares AS SELECT id, round(100.0 * (difflog.log_bytes(id) - pg_total_relation_size(log)) / pg_total_relation_size('difflog.key_directory'))
		FROM difflog.tracked; COMMIT`)
	f.want(`TABLE shares ORDER BY 1`, "1|75", "2|25", "3|0")
}
