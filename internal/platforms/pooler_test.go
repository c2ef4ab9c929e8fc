//go:build tools

package platforms

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// What another client has left in its session. PgBouncer resets none of it.
const litterSQL = `
	SET IntervalStyle = sql_standard; SET extra_float_digits = -3; SET bytea_output = escape; SET array_nulls = off;
	SET default_transaction_isolation = serializable; SET quote_all_identifiers = on; SET transform_null_equals = on;
	SET backslash_quote = off; SET xmloption = document;
	PREPARE neighbour AS SELECT 1;
	DO $$ BEGIN END $$ -- loads PL/pgSQL, which brings settings`

// sessionSQL lists all that a session keeps from one transaction to the next, but for empty temp tables of ours.
const sessionSQL = `
	SELECT concat_ws(E'\n',
		(SELECT string_agg(name || '=' || setting, ' ' ORDER BY name) FROM pg_settings WHERE name <> 'application_name'),
		current_user, nullif(current_setting('difflog.actor', true), ''), nullif(current_setting('difflog.carried_writes', true), ''),
		(SELECT string_agg(name, ' ') FROM pg_prepared_statements),
		(SELECT string_agg(name, ' ') FROM pg_cursors),
		(SELECT string_agg(channel, ' ') FROM pg_listening_channels() channel),
		(SELECT string_agg(locktype, ' ') FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory'),
		(SELECT string_agg(relname, ' ') FROM pg_class WHERE relnamespace = pg_my_temp_schema() AND relkind <> 'i'
			AND (relname !~ '^(pg)?difflog_' OR pg_relation_size(oid) > 0)))`

// behind makes the program reach the database through a new PgBouncer.
func (s *site) behind(size int) *pgtest.Pooler {
	pooler := s.db.BehindPgBouncer(size)
	s.url, s.poolOfOne = pooler.URL, size == 1
	return pooler
}

// hold takes a server connection from the pooler until the transaction ends.
func (s *site) hold(pooler *pgtest.Pooler) pgx.Tx {
	tx, err := pooler.Pool.Begin(s.t.Context())
	s.must(err)
	return tx
}

// sessions runs statements on each server connection, and returns the state that each is then in, by process.
func (s *site) sessions(pooler *pgtest.Pooler, statements string) map[int]string {
	states := map[int]string{}
	for range pooler.Size {
		ctx, tx := s.t.Context(), s.hold(pooler)
		defer func() { s.must(tx.Commit(ctx)) }()
		_, err := tx.Exec(ctx, statements)
		s.must(err)
		var pid int
		var state string
		s.must(tx.QueryRow(ctx, "SELECT pg_backend_pid(), ("+sessionSQL+")", pgx.QueryExecModeSimpleProtocol).Scan(&pid, &state))
		states[pid] = state
	}
	return states
}

// leavesNoTrace runs work on sessions that others have littered, and checks that they are as they were.
func (s *site) leavesNoTrace(pooler *pgtest.Pooler, work func()) {
	s.sessions(pooler, litterSQL)
	before := s.sessions(pooler, "SELECT")
	work()
	if diff := cmp.Diff(before, s.sessions(pooler, "SELECT")); diff != "" {
		s.t.Errorf("the pooler's sessions changed:\n%s", diff)
	}
}

func TestThroughAPoolOfOneAsAPlainRoleInEUCJP(t *testing.T) {
	t.Parallel()
	s := asPlainRole(t, pgtest.NewEncoded(t, "EUC_JP"), cyrillic())
	s.leavesNoTrace(s.behind(1), s.mainFlows)
}

func TestThroughAPoolThatOthersShare(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.New(t), cyrillic())
	pooler := s.behind(4)
	s.db.Exec("CREATE TABLE neighbour (n int)")
	s.leavesNoTrace(pooler, func() {
		ctx, stop := context.WithCancel(t.Context())
		var neighbour sync.WaitGroup
		defer func() { stop(); neighbour.Wait() }()
		neighbour.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
				if _, err := pooler.Try("DISCARD TEMP; INSERT INTO neighbour VALUES (1)"); err != nil {
					t.Errorf("another client of the pooler got: %v", err)
					return
				}
			}
		})
		s.mainFlows()
	})
}

func TestSessionsThatLiveOnHoldNothingUp(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.New(t), latin())
	s.behind(2)
	s.db.Exec("ALTER TABLE dépot.thé_index ADD état dépot.état")
	s.write("pgdifflog.yaml", "consumers: {épuré: {table: dépot.thé, derive: {into: dépot.thé_index, columns: {épuré: libellé}}}}")
	follows := func(line, row string) {
		t.Helper()
		s.run("migrate")
		s.sync(line, "--mode mirror")
		s.run("process")
		s.want("SELECT clé, état FROM dépot.thé_index", row)
	}
	follows(lineA, "aé|prét")
	// The usual way to take a label out of an enum.
	s.db.Exec(`ALTER TYPE dépot.état RENAME TO old; CREATE TYPE dépot.état AS ENUM ('prét');
		ALTER TABLE dépot.thé ALTER état TYPE dépot.état USING état::text::dépot.état;
		ALTER TABLE dépot.thé_index ALTER état TYPE dépot.état USING état::text::dépot.état;
		DROP TYPE dépot.old`)
	follows(lineB2, "bü|prét")
	s.run("migrate --down --drop-logs")
	follows(lineA, "aé|prét")
}

// The next client of a session must not pass for our run.
func TestOtherClientsWriteAsThemselves(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.New(t), latin())
	pooler := s.behind(1)
	s.run("migrate")
	s.sync(lineA, "")
	s.run("process")
	pooler.Exec("UPDATE dépot.thé SET libellé = 'Theirs'")
	s.want("SELECT op, run, actor FROM difflog.changes(NULL::dépot.thé)", "insert|1|NULL", "update|NULL|NULL")
	s.run("process")
	s.want("SELECT épuré FROM dépot.thé_index", "theirs")
}

func TestARunThatOutlastsAHeartbeatOnAPoolOfOne(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.New(t), latin())
	s.behind(1)
	s.write("pgdifflog.yaml", "jobs: {slow: {loads: [{table: tick, mode: insert, from: {query: SELECT 1 AS n FROM pg_sleep(2.2)}}]}}")
	s.run("migrate")
	s.run("run slow")
	s.want("SELECT status, n FROM difflog.run, tick", "applied|1")
}

func TestCtrlCWhileQueued(t *testing.T) {
	t.Parallel()
	s := asOwner(t, pgtest.New(t), latin())
	pooler := s.behind(1)
	s.run("migrate")
	s.write("thé.csv", header+lineA)
	for _, line := range []string{"sync dépot.thé thé.csv", "process", "export dépot.thé -o out.csv", "migrate --down --drop-logs"} {
		other, command := s.hold(pooler), s.command(line)
		var output strings.Builder
		command.Stderr = &output
		s.must(command.Start())
		pooler.AwaitQueue()
		s.must(command.Process.Signal(os.Interrupt))
		started := time.Now()
		_ = command.Wait()
		// pgx gives a connection 15 seconds to say goodbye.
		if took := time.Since(started); command.ProcessState.ExitCode() != 1 || took > 14*time.Second {
			t.Errorf("%s ended with %v after %v", line, command.ProcessState, took)
		}
		s.matches(line, output.String(), "interrupted")
		s.must(other.Commit(t.Context()))
	}
	s.want("TABLE dépot.thé")
	s.sync(lineA, "--json", `"run":1,.*"inserted":1,`)
}
