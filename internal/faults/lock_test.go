//go:build linux

package faults_test

import (
	"bytes"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

const (
	deadlockDetected = "40P01"
	lockNotAvailable = "55P03"
)

func TestDeadlock(t *testing.T) {
	strike(t, func(r *trial) {
		application := r.begin("SELECT pg_advisory_xact_lock(2)")
		r.startToGate()
		committed := application.queue(r.conflict)
		r.openGate()
		r.awaitError(deadlockDetected)
		pgtest.Must(r.t, <-committed)
		if r.is("export") {
			r.stops("wrote no file: deadlock detected")
		} else {
			r.succeedsAnyway()
		}
	})
}

// process and migrate wait as long as they do by default. An export is in nobody's way, so it only waits.
func TestLockHeldForAWhile(t *testing.T) {
	strike(t, func(r *trial) {
		holder := r.begin(r.conflict)
		r.lockTimeout = "2s"
		r.start()
		r.awaitBlocked()
		if !r.is("export") {
			r.db.Exec("SET LOCAL lock_timeout = '4s'; SELECT count(*) FROM " + r.table + "; LOCK TABLE item IN ROW EXCLUSIVE MODE")
			r.awaitError(lockNotAvailable)
		}
		holder.leave()
		r.succeedsAnyway()
	})
}

func TestLockHeldForGood(t *testing.T) {
	strike(t, func(r *trial) {
		holder := r.begin(r.conflict)
		r.lockTimeout, r.settings = "100ms", "-c lock_timeout=100"
		r.start()
		r.child.wait()
		holder.leave()
		r.stops("lock timeout")
	})
}

func (r *trial) queueAlter() <-chan error {
	r.t.Helper()
	return r.begin("").queue("ALTER TABLE " + r.table + " ADD note text")
}

func TestAlterTableQueuedBehindTheCommand(t *testing.T) {
	strike(t, func(r *trial) {
		r.startToGate()
		altered := r.queueAlter()
		r.openGate()
		pgtest.Must(r.t, <-altered)
		r.succeedsAnyway()
	})
}

func TestAlterTableQueuedAheadOfTheCommand(t *testing.T) {
	strike(t, func(r *trial) {
		report := r.begin("TABLE " + r.table)
		altered := r.queueAlter()
		r.start()
		r.awaitBlocked()
		report.leave()
		pgtest.Must(r.t, <-altered)
		r.succeedsAnyway()
	})
}

// An extra connection that queued would wait for the ALTER, which waits for the first connection, which waits for it.
func TestAlterTableQueuedAheadOfTheExtraConnections(t *testing.T) {
	strike(t, func(r *trial) {
		r.db.Exec("ALTER TABLE item SET (fillfactor = 10), ADD filler char(250) DEFAULT ''") // large enough to share
		r.db.Exec("VACUUM FULL item")
		await := r.catch(func(_ *link, m message) bool { return bytes.Contains(m, []byte("pg_export_snapshot")) })
		r.start()
		sharing := await()
		altered := r.queueAlter()
		sharing.pass()
		pgtest.Must(r.t, <-altered)
		r.succeedsAnyway()
	}, named("sync", "export"))
}

func TestStatementTimeout(t *testing.T) {
	strike(t, func(r *trial) {
		r.settings = "-c statement_timeout=4s"
		r.closeGate()
		r.start()
		r.awaitError("57014", "gate()")
		r.stops("canceling statement due to statement timeout")
	})
}

func TestIdleInTransactionTimeout(t *testing.T) {
	strike(t, func(r *trial) {
		r.settings = "-c idle_in_transaction_session_timeout=4s"
		commit := r.startToCommit()
		pgtest.Eventually(r.t, "the time-out", func() bool { return r.proxy.sawError("25P03") })
		commit.drop()
		r.stopsUnlessRetried("the commit did not happen.*idle-in-transaction timeout")
	}, named("run", "process"))
}
