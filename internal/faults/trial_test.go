//go:build linux

package faults_test

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// trial is one cell of the matrix: a command, with a database, a folder and a proxy of its own.
type trial struct {
	command
	*client
	server *localpg.Server
	db     *pgtest.DB
	proxy  *proxy

	oldState, newState string
	child              *child
	gatekeeper         *rival
	// isLockedOut says that the command can no longer connect, and so cannot clear up.
	isLockedOut bool
}

// newTrial takes options of CREATE DATABASE.
func newTrial(t *testing.T, server *localpg.Server, c command, options string) *trial {
	newState := unbroken(t, c)
	r := setUp(t, server, c, options)
	r.newState = newState
	return r
}

func setUp(t *testing.T, server *localpg.Server, c command, options string) *trial {
	r := &trial{command: c, server: server, proxy: newProxy(t, socketFolder(t, server))}
	r.db = pgtest.NewCopy(t, server, c.template, "OWNER app "+options)
	r.client = newClient(t, "postgres://app@/"+r.db.Name+"?host="+r.proxy.folder)
	r.oldState = r.state()
	return r
}

func (r *trial) start() { r.child = r.launch(r.prepare(r.line)) }

// startToGate returns the pid of the backend that is held in the middle of the command's work.
func (r *trial) startToGate() (pid string) {
	r.t.Helper()
	r.closeGate()
	r.start()
	const atGate = "SELECT pid FROM session JOIN pg_locks USING (pid) WHERE (classid, objid) = (0, 1) AND NOT granted"
	r.awaitChild("EXISTS (" + atGate + ")")
	return r.db.Value(atGate)
}

func (r *trial) closeGate() { r.gatekeeper = r.begin("SELECT pg_advisory_xact_lock(1)") }

func (r *trial) openGate() {
	if r.gatekeeper != nil {
		r.gatekeeper.leave()
	}
}

// awaitBlocked waits until the command waits for a lock on a table or a row.
func (r *trial) awaitBlocked() {
	r.t.Helper()
	r.awaitChild("EXISTS (SELECT FROM session WHERE wait_event IN ('relation', 'transactionid'))")
}

// awaitChild waits for a condition that the running command brings about.
func (r *trial) awaitChild(condition string) {
	r.t.Helper()
	r.whileRunning(condition, func() bool { return r.holds(condition) })
}

// awaitError waits until the server has sent the command an error that has all these texts.
func (r *trial) awaitError(texts ...string) {
	r.t.Helper()
	r.whileRunning("error "+texts[0], func() bool { return r.proxy.sawError(texts...) })
}

func (r *trial) whileRunning(what string, isSo func() bool) {
	r.t.Helper()
	pgtest.Eventually(r.t, what, func() bool {
		select {
		case <-r.child.ended:
			if !isSo() {
				r.t.Fatalf("%v before: %s\n%s", r.child.ProcessState, what, &r.child.output)
			}
			return true
		default:
			return isSo()
		}
	})
}

// holds is false while the server is away.
func (r *trial) holds(condition string) bool {
	rows, err := r.db.Try("SELECT " + condition)
	return err == nil && rows[0] == "t"
}

// rival is a transaction of the application. It never looks for a deadlock, so it is never the one to lose.
type rival struct {
	*trial
	conn *pgconn.PgConn
}

func (r *trial) begin(statements string) *rival {
	r.t.Helper()
	conn, err := pgconn.Connect(r.t.Context(), r.db.URL)
	pgtest.Must(r.t, err)
	pgtest.Must(r.t, conn.Exec(r.t.Context(), "BEGIN; SET deadlock_timeout = '1h';"+statements).Close())
	return &rival{trial: r, conn: conn}
}

// queue returns once the statement waits for a lock. When it has that, it commits, and done gets its error.
func (v *rival) queue(statement string) (done <-chan error) {
	v.t.Helper()
	result, pid := make(chan error, 1), v.conn.PID()
	go func() {
		defer v.leave()
		ctx, cancel := context.WithTimeout(v.t.Context(), patience)
		defer cancel()
		result <- v.conn.Exec(ctx, statement+"; COMMIT").Close()
	}()
	pgtest.Eventually(v.t, "waiting: "+statement, func() bool { return v.db.Value("SELECT pg_blocking_pids($1) <> '{}'", pid) == "t" })
	return result
}

// leave rolls back.
func (v *rival) leave() { _ = v.conn.Close(context.Background()) }
