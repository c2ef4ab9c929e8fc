//go:build unix

package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// victim is a table t of 20,000 rows and a file that drops 100 of them, changes half and adds 100.
type victim struct {
	*pgtest.DB
	t      *testing.T
	folder string
}

const (
	refillSQL = `TRUNCATE t; INSERT INTO t SELECT id, 0 FROM generate_series(1, 20000) id`
	imageSQL  = `SELECT count(*), md5(string_agg(t::text, '' ORDER BY id, v)) FROM t`
)

func newVictim(t *testing.T, db *pgtest.DB, table string) *victim {
	t.Helper()
	v := &victim{DB: db, t: t, folder: t.TempDir()}
	v.Exec("CREATE TABLE t (" + table + "); " + refillSQL)
	var file strings.Builder
	file.WriteString("id,v\n")
	for id := 101; id <= 20100; id++ {
		fmt.Fprintf(&file, "%d,%d\n", id, id%2)
	}
	v.write("t.csv", file.String())
	return v
}

func (v *victim) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *victim) write(name, text string) {
	v.must(os.WriteFile(filepath.Join(v.folder, name), []byte(text), 0o600))
}

func (v *victim) command(line string) *exec.Cmd {
	command := exec.CommandContext(v.t.Context(), "pgdifflog", append(strings.Fields(line), "--db", v.URL)...)
	command.Dir = v.folder
	return command
}

// finishes runs a command to its end, and returns the table's image.
func (v *victim) finishes(line string) string {
	v.t.Helper()
	if output, err := v.command(line).CombinedOutput(); err != nil {
		v.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return v.Value(imageSQL)
}

// await polls a condition, through any errors of a server that is starting.
func (v *victim) await(condition string) {
	v.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if rows, err := v.Try("SELECT " + condition); err == nil && rows[0] == "t" {
			return
		}
	}
	v.t.Fatalf("never true: %s", condition)
}

const sessionsSQL = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'pgdifflog'"

func TestAKilledSyncLeavesAWholeImage(t *testing.T) {
	t.Parallel()
	v := newVictim(t, pgtest.New(t), "id integer PRIMARY KEY, v integer")
	const line = "sync t t.csv --mode mirror"
	before, started := v.Value(imageSQL), time.Now()
	after, takes := v.finishes(line), time.Since(started)
	v.Exec(refillSQL)

	const kills = 10
	random, unchanged := rand.New(rand.NewPCG(1, 2)), 0
	for kill := range kills {
		command := v.command(line)
		v.must(command.Start())
		time.Sleep(time.Duration((float64(kill) + random.Float64()) / kills * float64(takes)))
		v.must(command.Process.Kill())
		_ = command.Wait()
		v.await("NOT EXISTS (SELECT " + sessionsSQL + ")")
		switch image := v.Value(imageSQL); image {
		case before:
			unchanged++
		case after: // it had committed
			v.Exec(refillSQL)
		default:
			t.Fatalf("kill %d left %s, which is neither %s nor %s", kill, image, before, after)
		}
	}
	if left := v.Rows("SELECT relname FROM pg_class WHERE relpersistence <> 'p'"); unchanged == 0 || len(left) > 0 {
		t.Errorf("%d kills came before the commit, and they left the tables %v", unchanged, left)
	}
	if image := v.finishes(line); image != after {
		t.Errorf("the next sync gave %s, want %s", image, after)
	}
}

// chunkedLoads has one of each way to resume. The last two would show a chunk that was written twice.
var chunkedLoads = []struct{ name, table, line string }{
	{"keyed", "id integer PRIMARY KEY, v integer", "sync t t.csv --mode upsert --commit-every 1000 -j 2"},
	{"keyless", "id integer, v integer", "sync t t.csv --mode insert --commit-every 1000 -j 2"},
	{"enrichment", "id integer PRIMARY KEY, v integer", "run add -j 2"},
}

// breakChunks stops a load in the middle of a chunk, lets stop end it, and runs it again.
func (v *victim) breakChunks(line string, stop func(*exec.Cmd)) {
	v.write("pgdifflog.yaml", "jobs: {add: {loads: [{table: t, mode: update, commit_every: 1000, columns: {v: {sql: v + id}}}]}}")
	before := v.finishes("migrate")
	want := v.finishes(line)
	v.Exec(refillSQL + `;
		CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			WHILE NOT EXISTS (SELECT FROM go_on) LOOP PERFORM pg_sleep(0.05); END LOOP; RETURN NULL; END $$;
		CREATE TABLE go_on ();
		CREATE TRIGGER stall AFTER INSERT OR UPDATE ON t FOR EACH ROW WHEN (NEW.id > 9000) EXECUTE FUNCTION stall()`)
	command := v.command(line)
	v.must(command.Start())
	v.await("EXISTS (SELECT " + sessionsSQL + " AND wait_event = 'PgSleep') AND EXISTS (SELECT FROM t WHERE v > 0)")
	stop(command)
	v.await("true")
	// A job first waits some seconds for a sign of life from its last run.
	v.Exec("INSERT INTO go_on DEFAULT VALUES; UPDATE difflog.run SET alive_at = alive_at - interval '1 minute'")
	if image := v.Value(imageSQL); image == before || image == want {
		v.t.Fatalf("the load was not stopped part-way")
	}
	if image := v.finishes(line); image != want {
		v.t.Errorf("the table is %s, and after an unbroken run %s", image, want)
	}
	if left := v.Rows("SELECT tablename FROM pg_tables WHERE schemaname = 'difflog_staging'"); len(left) > 0 {
		v.t.Errorf("staging tables are left: %v", left)
	}
}

func TestChunksResumeAfterAKill(t *testing.T) {
	t.Parallel()
	for _, load := range chunkedLoads {
		t.Run(load.name, func(t *testing.T) {
			t.Parallel()
			v := newVictim(t, pgtest.New(t), load.table)
			v.breakChunks(load.line, func(command *exec.Cmd) {
				v.must(command.Process.Kill())
				_ = command.Wait()
			})
		})
	}
}

// When one of its processes is killed, a server ends them all and recovers as after a crash, emptying unlogged tables.
func TestChunksResumeAfterTheServerIsKilled(t *testing.T) {
	t.Parallel()
	server, err := localpg.Start(t.Context(), localpg.Options{Settings: map[string]string{"fsync": "off"}})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	for _, load := range chunkedLoads {
		t.Run(load.name, func(t *testing.T) {
			v := newVictim(t, pgtest.NewOn(t, server, ""), load.table)
			v.breakChunks(load.line, func(command *exec.Cmd) {
				pid, err := strconv.Atoi(v.Value("SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'"))
				v.must(err)
				v.must(syscall.Kill(pid, syscall.SIGKILL))
				if _ = command.Wait(); command.ProcessState.ExitCode() != int(exitPartial) {
					t.Errorf("the load ended with %v, want %v", command.ProcessState, exitPartial)
				}
				v.Pool.Reset()
			})
		})
	}
}
