//go:build linux

package faults_test

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func (r *trial) kill() {
	r.t.Helper()
	pgtest.Must(r.t, r.child.Process.Kill())
	r.ends("", killed)
}

func TestKill(t *testing.T) {
	strike(t, func(r *trial) {
		r.startToGate()
		r.kill()
		r.recovers()
		if r.inParts {
			r.checkLedger(partial)
		} else {
			r.checkLedger(failed)
		}
	})
}

func TestInterrupt(t *testing.T) {
	strike(t, func(r *trial) {
		r.startToGate()
		signal := syscall.SIGINT
		if r.inParts {
			signal = syscall.SIGTERM
		}
		pgtest.Must(r.t, r.child.Process.Signal(signal))
		r.stops("interrupted")
	})
}

func TestInterruptDuringCommit(t *testing.T) {
	strike(t, func(r *trial) {
		commit := r.startToCommit()
		pgtest.Must(r.t, r.child.Process.Signal(os.Interrupt))
		commit.pass()
		r.succeedsAnyway()
	}, named("sync", "run", "revert", "migrate"))
}

func TestAnyRunSweepsTheStagingTablesOfAKilledOne(t *testing.T) {
	strike(t, func(r *trial) {
		const isStaging = "relnamespace = 'difflog_staging'::regnamespace"
		r.startToGate()
		r.succeeds("sync entry out/0001.csv --mode insert") // while it lives
		r.kill()
		r.lift()
		r.forgetRuns()
		backup := r.begin("DO $$ BEGIN EXECUTE (SELECT 'LOCK ' || min(oid::regclass::text) || ' IN ACCESS SHARE MODE' FROM pg_class WHERE relkind = 'r' AND " +
			isStaging + "); END $$")
		r.succeeds("run mirror")
		backup.leave()
		r.db.Await("NOT EXISTS (SELECT FROM pg_locks JOIN pg_class c ON c.oid = relation WHERE " + isStaging + ")")
		r.succeeds("run mirror")
		r.checkTidy(isStaging)
	}, named("run_chunks"))
}

func TestAKilledSyncLeavesNoCopyOfItsInput(t *testing.T) {
	strike(t, func(r *trial) {
		r.closeGate()
		r.child = r.prepare("sync item - --mode mirror --ignore filler")
		r.child.Stdin = strings.NewReader(tooLongForMemory())
		r.launch(r.child)
		r.awaitChild("EXISTS (SELECT FROM session WHERE wait_event = 'advisory')")
		r.kill()
		r.recovers()
	}, named("sync"))
}

// tooLongForMemory is second.csv with a field that makes it spill to a temp file.
func tooLongForMemory() string {
	header, lines, _ := strings.Cut(csvOf(11, 2010, 2), "\n")
	return header + ",filler\n" + strings.ReplaceAll(lines, "\n", ","+strings.Repeat("x", 3000)+"\n")
}

func TestServeFinishesAnInboxAfterAKill(t *testing.T) {
	strike(t, func(r *trial) {
		for name, text := range map[string]string{"inbox/1.csv": csvOf(1, 10, 3), "inbox/2.csv": csvOf(11, 2000, 3)} {
			r.write(name, text)
			pgtest.Must(r.t, os.Chtimes(filepath.Join(r.folder, name), time.Time{}, time.Now().Add(-time.Hour)))
		}
		r.line = "serve --listen 127.0.0.1:0"
		r.closeGate()
		r.start()
		r.awaitChild("EXISTS (SELECT FROM difflog.schedule WHERE job = 'inbox')")
		pgtest.Must(r.t, r.child.Process.Kill())
		r.db.Await("NOT EXISTS (TABLE session)")
		r.db.Exec("UPDATE difflog.schedule SET since = since - interval '2 years'") // so that a time has been missed

		r.start()
		r.awaitChild("(SELECT array_agg(status ORDER BY id) FROM difflog.run WHERE job = 'inbox') = '{applied,running}'")
		pgtest.Must(r.t, r.child.Process.Kill())
		r.db.Await("NOT EXISTS (TABLE session)")
		r.lift()
		r.forgetRuns()
		r.start()
		r.awaitChild(has("item", "SELECT generate_series(1, 2000), 3"))
	}, named("run"))
}
