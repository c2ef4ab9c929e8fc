//go:build linux

package faults_test

import "sync/atomic"

// caught is a message that the proxy holds back.
type caught struct {
	*link
	message message
	passes  chan bool
}

func (c caught) pass() { c.passes <- true }

// drop cuts the connection.
func (c caught) drop() { c.passes <- false }

// catch has the proxy hold back the first message that matches. The function waits for that.
func (r *trial) catch(matches func(*link, message) bool) func() caught {
	var isTaken atomic.Bool
	catches := make(chan caught, 1)
	r.proxy.watch(func(l *link, m message) bool {
		if !matches(l, m) || isTaken.Swap(true) {
			return true
		}
		c := caught{link: l, message: m, passes: make(chan bool, 1)}
		catches <- c
		select {
		case passes := <-c.passes:
			return passes
		case <-r.t.Context().Done():
			return false
		}
	})
	return func() caught {
		r.t.Helper()
		r.whileRunning("the message to catch", func() bool { return len(catches) > 0 })
		return <-catches
	}
}

// startToCommit holds back the end of the transaction that passes the gate. That of an export is a ROLLBACK.
func (r *trial) startToCommit() caught {
	r.t.Helper()
	pid := r.startToGate()
	commit := r.catch(func(l *link, m message) bool {
		return l.pid.Load() == pid && (m.isQuery("commit") || r.is("export") && m.isQuery("rollback"))
	})
	r.openGate()
	return commit()
}
