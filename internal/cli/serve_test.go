package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// fleet starts serve processes on one database and config.
type fleet struct {
	t   *testing.T
	db  *pgtest.DB
	dir string
}

// tickJob is the config of a job whose every run takes a while and adds one row to the table of its name.
func tickJob(name, schedule string, seconds float64) string {
	return fmt.Sprintf("  %s: {schedule: %q, loads: [{table: %[1]s, mode: insert, from: {query: 'SELECT 1 AS n FROM pg_sleep(%[3]g)'}}]}\n",
		name, schedule, seconds)
}

func newFleet(t *testing.T, db *pgtest.DB, config string) *fleet {
	f := &fleet{t: t, db: db, dir: t.TempDir()}
	if err := os.WriteFile(filepath.Join(f.dir, defaultConfigFile), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	if output, err := f.command("migrate").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return f
}

func (f *fleet) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(f.t.Context(), "pgdifflog", append(args, "--db", f.db.URL)...)
	command.Dir = f.dir
	return command
}

type serveProcess struct {
	*exec.Cmd
	page string
	log  bytes.Buffer
}

func (f *fleet) start(name string) *serveProcess {
	f.t.Helper()
	p := &serveProcess{Cmd: f.command("serve", "--listen", "127.0.0.1:0", "--json")}
	p.Env, p.Stderr = append(os.Environ(), "PGAPPNAME="+name, "PGDIFFLOG_TOKEN="), &p.log
	stdout, err := p.StdoutPipe()
	if err := errors.Join(err, p.Start()); err != nil {
		f.t.Fatal(err)
	}
	var first struct{ Page string }
	if err := json.NewDecoder(bufio.NewReader(stdout)).Decode(&first); err != nil {
		f.t.Fatalf("%v, %v\n%s", err, p.Wait(), &p.log)
	}
	p.page = first.Page
	return p
}

func (f *fleet) kill(p *serveProcess) {
	if err := p.Process.Kill(); err != nil {
		f.t.Fatal(err)
	}
	_ = p.Wait() // reports the kill
}

func (f *fleet) stop(p *serveProcess) {
	f.t.Helper()
	if err := errors.Join(p.Process.Signal(syscall.SIGTERM), p.Wait()); err != nil {
		f.t.Errorf("%v\n%s", err, &p.log)
	}
	for line := range strings.Lines(p.log.String()) {
		if !json.Valid([]byte(line)) {
			f.t.Errorf("this log line is not JSON: %s", line)
		}
	}
}

// await returns the first row of a query, once it has one.
func (f *fleet) await(query string) string {
	f.t.Helper()
	for deadline := time.Now().Add(90 * time.Second); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if rows, _ := f.db.Try(query); rows != nil {
			return rows[0]
		}
	}
	f.t.Fatalf("no row from %s; the runs are\n%s", query, strings.Join(f.db.Rows("TABLE difflog.run"), "\n"))
	return ""
}

func (f *fleet) expectNone(fault, query string) {
	f.t.Helper()
	if rows := f.db.Rows(query); rows != nil {
		f.t.Errorf("%s: %q", fault, rows)
	}
}

func TestThreeRunnersKilledAtRandom(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE often (n int); CREATE TABLE brief (n int); CREATE TABLE yearly (n int); CREATE SEQUENCE calm;
		CREATE FUNCTION until_calm() RETURNS int LANGUAGE plpgsql AS $$
		BEGIN WHILE NOT (SELECT is_called FROM calm) LOOP PERFORM pg_sleep(0.05); END LOOP; RETURN 1; END $$`)
	f := newFleet(t, db, "jobs:\n"+tickJob("often", "@every 1s", 0.3)+tickJob("brief", "@every 1s", 0)+
		"  yearly: {schedule: '@yearly', loads: [{table: yearly, mode: insert, from: {query: 'SELECT until_calm() AS n'}}]}\n")
	db.Exec("INSERT INTO difflog.schedule VALUES ('yearly', '@yearly ', now() - interval '3 years')")

	runners := map[string]*serveProcess{"a": f.start("a"), "b": f.start("b"), "c": f.start("c")}
	victim := f.await("SELECT application_name FROM pg_stat_activity JOIN pg_locks USING (pid) " +
		"WHERE datname = current_database() AND relation = 'calm'::regclass AND wait_event = 'PgSleep'") // the one in the middle of yearly
	random := rand.New(rand.NewPCG(6, 6))
	for range 8 {
		f.kill(runners[victim])
		// However long the kills take, none is to strike the second try of yearly.
		db.Exec("UPDATE difflog.run SET alive_at = now() + '1 hour' WHERE job = 'yearly'")
		runners[victim] = f.start(victim)
		time.Sleep(time.Duration(random.IntN(900)) * time.Millisecond)
		victim = string("abc"[random.IntN(3)])
	}
	calm := db.Value("SELECT now()")
	db.Exec("SELECT nextval('calm'); UPDATE difflog.run SET alive_at = started_at WHERE job = 'yearly'")
	f.await("SELECT FROM difflog.run WHERE status = 'applied' AND started_at > '" + calm + "' HAVING count(DISTINCT job) = 3")
	for _, p := range runners {
		f.stop(p)
	}

	f.expectNone("left running", "SELECT id FROM difflog.run WHERE status = 'running'")
	f.expectNone("ran twice", "SELECT job, scheduled_for FROM difflog.run WHERE status = 'applied' GROUP BY 1, 2 HAVING count(*) > 1")
	const withPrevious = "(SELECT *, lag(finished_at) OVER w AS previous_end, lag(scheduled_for) OVER w AS previous_time, " +
		"lag(interrupted) OVER w AS after_kill FROM difflog.run WINDOW w AS (PARTITION BY job ORDER BY id)) r"
	f.expectNone("overlapped", "SELECT id FROM "+withPrevious+" WHERE started_at < previous_end")
	// Times fall together only behind a run that lasts, or has died. The slack is for a busy machine.
	f.expectNone("a time was lost", "SELECT id FROM "+withPrevious+" WHERE NOT after_kill AND scheduled_for > previous_end + '5s'")
	for _, job := range []string{"often", "brief", "yearly"} {
		rows, runs := db.Value("SELECT count(*) FROM "+job), db.Value("SELECT count(*) FROM difflog.run WHERE status = 'applied' AND job = $1", job)
		if rows != runs {
			t.Errorf("%s has %s rows from %s applied runs", job, rows, runs)
		}
	}
	if got := db.Value("SELECT string_agg(attempt || ' ' || status, ', ' ORDER BY id) FROM difflog.run WHERE job = 'yearly'"); got != "1 failed, 2 applied" {
		t.Errorf("yearly was not taken over once: %s", got)
	}
}

func TestManualRunWaitsForTheScheduledOne(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE yearly (n int)")
	f := newFleet(t, db, "jobs:\n"+tickJob("yearly", "@yearly", 1))
	db.Exec("INSERT INTO difflog.schedule VALUES ('yearly', '@yearly ', now() - interval '3 years')")
	defer f.stop(f.start("a"))
	f.await("SELECT FROM difflog.run")
	if output, err := f.command("run", "yearly").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if got := db.Value("SELECT count(*), max(started_at) >= min(finished_at) FROM difflog.run WHERE status = 'applied'"); got != "2|t" {
		t.Errorf("runs, and whether they took turns: %s", got)
	}
}

func TestServeOutlivesADatabaseRestart(t *testing.T) {
	t.Parallel()
	server, err := localpg.Start(t.Context(), localpg.Options{Settings: localpg.Disposable()})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	db := pgtest.NewOn(t, server, "")
	db.Exec("CREATE TABLE often (n int); CREATE TABLE heard (n int)")
	f := newFleet(t, db, "jobs:\n"+tickJob("often", "@every 1s", 0.3)+
		"consumers:\n  ear: {table: often, every_change: true, sql: INSERT INTO heard SELECT (rn).n FROM changes}\n")
	p := f.start("a")
	defer f.stop(p)
	f.await("SELECT FROM heard, pg_stat_activity WHERE wait_event = 'PgSleep'")
	if err := server.Restart(t.Context()); err != nil {
		t.Fatal(err)
	}
	f.await("SELECT FROM difflog.run WHERE status = 'applied' AND started_at > pg_postmaster_start_time() " +
		"AND (SELECT count(*) FROM heard) = (SELECT count(*) FROM often)")

	address, _, _ := strings.Cut(p.page, "?")
	// It may first come upon a pooled connection from before the restart.
	pgtest.Eventually(t, "/healthz is well", func() bool { return statusOf(t, address+"healthz", "") == http.StatusOK })
}

func statusOf(t *testing.T, address, token string) int {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}

func TestDemoKeepPrintsALinkThatWorks(t *testing.T) {
	t.Parallel()
	demo := exec.CommandContext(t.Context(), "pgdifflog", "demo", "--keep")
	demo.Env = append(os.Environ(), "PGDIFFLOG_TEST_DB="+pgtest.Server(t).URL, "PGDIFFLOG_TOKEN=of-another-runner")
	stdout, err := demo.StdoutPipe()
	if err := errors.Join(err, demo.Start()); err != nil {
		t.Fatal(err)
	}
	stop := func() { _ = demo.Process.Signal(os.Interrupt) } // it may have ended
	defer time.AfterFunc(2*time.Minute, stop).Stop()
	code := 0
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if link, ok := strings.CutPrefix(lines.Text(), "The web page is at "); ok {
			address, token, _ := strings.Cut(link, "?token=")
			code = statusOf(t, address+"runs/15", token)
			stop()
		}
	}
	if err := demo.Wait(); err != nil || code != http.StatusOK {
		t.Errorf("the page answered %d, and the demo ended with %v", code, err)
	}
}
