//go:build linux

package faults_test

import (
	"bytes"
	"sync/atomic"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

const lost = "the connection was lost"

func TestTerminatedBackend(t *testing.T) {
	strike(t, func(r *trial) {
		r.db.Exec("SELECT pg_terminate_backend($1)", r.startToGate())
		r.awaitError("57P01")
		r.stopsUnlessRetried(lost + ": terminating connection due to administrator command")
	})
}

// The idle connections of the pool are cut too.
func TestCutInAStatement(t *testing.T) {
	strike(t, func(r *trial) {
		r.startToGate()
		r.proxy.cutAll()
		r.stopsUnlessRetried(lost)
	})
}

func TestCutDuringCopy(t *testing.T) {
	strike(t, func(r *trial) {
		await := r.catch(func(_ *link, m message) bool { return m[0] == 'd' && len(m) > 1000 })
		r.start()
		rows := await()
		_, err := rows.server.Write(rows.message[:len(rows.message)/2])
		pgtest.Must(r.t, err)
		rows.drop()
		r.stops(lost)
	}, func(c command) bool { return c.copies })
}

func TestCutBeforeCommitArrives(t *testing.T) {
	strike(t, func(r *trial) {
		r.startToCommit().drop()
		if r.is("export") { // it has all its rows by then
			r.succeedsAnyway()
		} else {
			r.stopsUnlessRetried("the commit did not happen")
		}
	})
}

// As when a firewall resets the client's end only: the server still waits, with the transaction open.
func TestCutThatTheServerDoesNotNotice(t *testing.T) {
	strike(t, func(r *trial) {
		commit := r.startToCommit()
		commit.stranded.Store(true)
		commit.drop()
		r.stopsUnlessRetried("the commit did not happen")
	}, commits)
}

// Every COMMIT of the command loses its answer, those of the ledger too.
func TestCutAfterCommitArrives(t *testing.T) {
	strike(t, func(r *trial) {
		var cuts atomic.Int32
		r.proxy.watch(func(l *link, m message) bool {
			if !m.isQuery("commit") && (commits(r.command) || !m.isQuery("rollback")) {
				return true
			}
			cuts.Add(1)
			l.deliver(m)
			return false
		})
		r.start()
		r.ends("", done)
		if cuts.Load() == 0 {
			r.t.Error("no connection was cut")
		}
		r.recovers()
	})
}

// The server is reached again, and refuses: one that stays away is waited for, for half a minute.
func TestCutDuringCommitForGood(t *testing.T) {
	strike(t, func(r *trial) {
		commit := r.startToCommit()
		commit.deliver(commit.message)
		r.lockOut()
		r.proxy.cutAll()
		commit.drop()
		r.ends("it is unknown whether that happened|permission denied|"+lost, unknown, partial)
		r.recovers()
	}, commits)
}

// One worker's error comes first, and must not hide that another's chunk may have committed.
func TestCutDuringTheFirstChunksCommit(t *testing.T) {
	strike(t, func(r *trial) {
		var first atomic.Pointer[link]
		isClaim := func(m message) bool { return bytes.Contains(m, []byte("FOR UPDATE SKIP LOCKED")) }
		holder := r.begin(r.conflict)
		awaitSecond := r.catch(func(l *link, m message) bool { return isClaim(m) && !first.CompareAndSwap(nil, l) })
		r.start()
		second := awaitSecond()
		awaitCommit := r.catch(func(l *link, m message) bool { return l == first.Load() && m.isQuery("commit") })
		holder.leave()
		commit := awaitCommit()
		commit.deliver(commit.message)
		r.lockOut()
		second.drop()
		r.db.Await("NOT EXISTS (SELECT FROM session WHERE pid = " + second.pid.Load().(string) + ")")
		commit.drop()
		r.ends(lost, partial)
		r.recovers()
	}, named("run_keyless_chunks"))
}

func (r *trial) lockOut() {
	r.isLockedOut = true
	r.db.Exec("REVOKE CONNECT ON DATABASE " + r.db.Name + " FROM PUBLIC, app")
}

// A link that goes silent takes a minute to give up, so this checks only that the server is told to.
func TestWritersHaveTheServerProbeTheirConnection(t *testing.T) {
	strike(t, func(r *trial) {
		r.db.Exec(`CREATE FUNCTION is_probed() RETURNS boolean RETURN (SELECT count(*) = 3 FROM pg_settings
			WHERE name IN ('tcp_keepalives_idle', 'tcp_keepalives_interval', 'tcp_user_timeout') AND source = 'session');
			ALTER TABLE item ADD CHECK (is_probed()) NOT VALID`)
		r.start()
		r.succeedsAnyway()
	}, named("sync", "run_chunks"))
}
