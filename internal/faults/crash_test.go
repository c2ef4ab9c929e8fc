//go:build linux

package faults_test

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"sync"
	"syscall"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// crasher crashes a server as the kernel does when memory runs out: it kills one process, upon which the server ends
// all the others and recovers from its WAL, emptying unlogged tables.
type crasher struct {
	t      *testing.T
	server *localpg.Server
	db     *pgtest.DB
}

func newCrasher(t *testing.T) crasher {
	server := newServer(t)
	t.Cleanup(func() { pgtest.Must(t, server.Close()) })
	return crasher{t: t, server: server, db: pgtest.NewOn(t, server, "")}
}

const walWriterSQL = "SELECT pid FROM pg_stat_activity WHERE backend_type = 'walwriter'"

func (c crasher) signalWALWriter(signal syscall.Signal) (pid int) {
	c.db.Await("EXISTS (" + walWriterSQL + ")")
	pid, err := strconv.Atoi(c.db.Value(walWriterSQL))
	pgtest.Must(c.t, err)
	pgtest.Must(c.t, syscall.Kill(pid, signal))
	return pid
}

// stopWALWriter stops it while it rests. At work it holds locks that every writer needs.
func (c crasher) stopWALWriter() {
	pgtest.Eventually(c.t, "the WAL writer is stopped at rest", func() bool {
		stat := fmt.Sprintf("/proc/%d/stat", c.signalWALWriter(syscall.SIGSTOP))
		pgtest.Eventually(c.t, "the signal has arrived", func() bool {
			state, _ := os.ReadFile(stat)
			return bytes.Contains(state, []byte(") T "))
		})
		rests := c.db.Value("SELECT EXISTS ("+walWriterSQL+" AND wait_event = 'WalWriterMain')") == "t"
		if !rests {
			c.signalWALWriter(syscall.SIGCONT)
		}
		return rests
	})
}

// strikeAll runs every command at once. Each calls crash where it is held, and one crash then strikes them all.
func (c crasher) strikeAll(name string, fault func(r *trial, crash func())) {
	var held, ended sync.WaitGroup
	crashed := make(chan struct{})
	for _, command := range commands {
		held.Add(1)
		ended.Go(func() {
			isHeld := sync.OnceFunc(held.Done)
			defer isHeld()
			c.t.Run(name+"/"+command.name, func(t *testing.T) {
				r := newTrial(t, c.server, command, "")
				r.db.Exec("CHECKPOINT") // without one, a crash sets the sequences of a copied database back to the template's
				fault(r, func() { r.through(func() { isHeld(); <-crashed }) })
			})
		})
	}
	defer ended.Wait()
	defer close(crashed)
	held.Wait()
	c.crash()
}

// crash returns once the server has recovered.
func (c crasher) crash() {
	pid := c.signalWALWriter(syscall.SIGKILL)
	c.db.Await(fmt.Sprintf("(%s) <> %d", walWriterSQL, pid))
}

// through checks that the crash has struck this trial's database.
func (r *trial) through(crash func()) {
	r.db.Exec("CREATE UNLOGGED TABLE witness AS SELECT")
	crash()
	r.db.Await("NOT EXISTS (TABLE witness)")
	r.db.Pool.Reset()
	r.db.Exec("DROP TABLE witness")
}

// After a restart the server's word that a transaction id has committed is no proof, so a command that has no ledger
// to ask says that it does not know. process tries again for a few seconds, which recovery may outlast.
func TestServerCrash(t *testing.T) {
	t.Parallel()
	c := newCrasher(t)
	const away = lost + "|the database system is|failed to connect"
	c.strikeAll("in_a_statement", func(r *trial, crash func()) {
		r.startToGate()
		crash()
		if r.is("process") {
			r.ends(away, done, failed, partial)
			r.recovers()
		} else {
			r.stops(away)
		}
	})
	c.strikeAll("before_commit_arrives", func(r *trial, crash func()) {
		commit := r.startToCommit()
		crash()
		commit.drop()
		switch {
		case r.is("export"):
			r.ends("", done)
		case r.is("process"):
			r.ends(away, done, failed, partial, unknown)
		case r.isRecorded():
			r.ends(away, failed, partial)
		default:
			r.ends(away, failed, unknown)
		}
		r.recovers()
	})
	c.strikeAll("after_commit_arrives", func(r *trial, crash func()) {
		commit := r.startToCommit()
		commit.deliver(commit.message)
		crash()
		commit.drop()
		switch {
		case r.inParts:
			r.ends(away, partial, unknown)
		case r.isRecorded() || r.is("export"):
			r.ends("", done)
		default:
			r.ends("unknown whether that happened .the server has restarted since", unknown)
		}
		r.recovers()
	})
	t.Run("and_the_id_is_used_again", c.reuseID)
}

// reuseID loses a transaction whole, and lets the application commit another under its id.
func (c crasher) reuseID(t *testing.T) {
	r := newTrial(t, c.server, commands[0], "")
	var commit caught
	var xid string
	r.through(func() {
		c.stopWALWriter()
		defer c.crash()
		commit = r.startToCommit()
		commit.muted.Store(true) // so that the command asks only afterwards
		xid = r.db.Value("SELECT backend_xid FROM pg_stat_activity WHERE pid = $1", commit.pid.Load())
	})
	pgtest.Eventually(r.t, "the id is used again", func() bool {
		return r.db.Value("SELECT pg_current_xact_id() >= $1::xid8", xid) == "t"
	})
	if status := r.db.Value("SELECT pg_xact_status($1::xid8)", xid); status != "committed" {
		t.Fatalf("the id was not lost: it is %s", status)
	}
	commit.drop()
	r.ends("unknown whether that happened", unknown)
	r.recovers()
}
