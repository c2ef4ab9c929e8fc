//go:build linux

package faults_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// The exit codes, as documented.
const (
	killed  = -1
	done    = 0
	failed  = 1
	partial = 5
	unknown = 6
)

// state is all that a user can see of the database and of the output folder.
func (r *trial) state() string {
	paths, _ := filepath.Glob(filepath.Join(r.folder, "out", "[^.]*"))
	var rows string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		pgtest.Must(r.t, err)
		rows += strings.TrimPrefix(string(text), "id,v\n")
	}
	return r.db.Value("TABLE state") + " exported " + digest(rows)
}

func digest(text string) string { return fmt.Sprintf("%.3x", sha256.Sum256([]byte(text))) }

var unbrokenStates sync.Map // command's name -> func() string

// unbroken returns the state after a run with no fault, which it checks against the command's result.
func unbroken(t *testing.T, c command) string {
	once, _ := unbrokenStates.LoadOrStore(c.name, sync.OnceValue(func() string {
		r := setUp(t, shared(t), c, "")
		r.succeeds(c.line)
		state := r.state()
		isExported := strings.HasSuffix(state, digest(strings.TrimPrefix(csvOf(1, 2000, 0), "id,v\n")))
		if r.db.Value("SELECT "+c.result) != "t" || isExported != c.is("export") || state == r.oldState {
			t.Errorf("with no fault, %s gave %s", c.line, state)
		}
		return state
	}))
	return once.(func() string)()
}

// succeedsAnyway is the verdict on a fault that the command must outlast.
func (r *trial) succeedsAnyway() {
	r.t.Helper()
	r.ends("", done)
	r.recovers()
}

// stops is the verdict on a fault that ends the command, with a message that matches the pattern.
func (r *trial) stops(pattern string) {
	r.t.Helper()
	r.ends(pattern, failed, partial)
	r.recovers()
}

// stopsUnlessRetried is the verdict on a lost connection, which process makes good by itself.
func (r *trial) stopsUnlessRetried(pattern string) {
	r.t.Helper()
	if r.is("process") {
		r.openGate()
		r.succeedsAnyway()
	} else {
		r.stops(pattern)
	}
}

// ends waits for one of these exit codes, and checks that the code, the message and the ledger are true.
func (r *trial) ends(pattern string, codes ...int) {
	r.t.Helper()
	code := r.child.wait()
	output := r.child.output.String()
	r.t.Logf("exit %d: %s", code, output)
	if !slices.Contains(codes, code) || code > done && !regexp.MustCompile("pgdifflog: .*("+pattern+")").MatchString(output) {
		r.t.Fatalf("want an exit code of %v and a message with %q", codes, pattern)
	}
	if code != failed && strings.Contains(output, "nothing changed") || (code == partial) != strings.Contains(output, "run it again to resume") {
		r.t.Error("the message does not go with the exit code")
	}
	// The gate may still be closed, so this also shows that no statement runs on without its client.
	r.db.Await("NOT EXISTS (TABLE session)")
	state := r.state()
	isOld, isNew := state == r.oldState, state == r.newState
	if isTrue := map[int]bool{
		done: isNew, failed: isOld, partial: r.inParts && !isOld,
		killed: isOld || r.inParts, unknown: isOld || isNew || r.inParts,
	}; !isTrue[code] {
		r.t.Fatalf("the exit code is not true:\nnow %s\nold %s\nnew %s", state, r.oldState, r.newState)
	}
	if code != killed && !r.isLockedOut {
		r.checkLedger(code)
		r.checkTidy("relpersistence = 'u'")
	}
}

// checkLedger looks at the command's run, which follows the template's.
func (r *trial) checkLedger(code int) {
	r.t.Helper()
	want := map[int]string{done: "applied", failed: "failed", partial: "partial"}[code]
	if r.isRecorded() {
		if status := r.db.Value("SELECT status FROM difflog.run WHERE id > 1 ORDER BY id LIMIT 1"); status != want {
			r.t.Errorf("the ledger says %s, want %s", status, want)
		}
	}
}

// recovers lifts the fault, and checks that the next run finishes the work and clears up.
func (r *trial) recovers() {
	r.t.Helper()
	wasRecorded := r.child.wait() != killed && !r.isLockedOut
	r.lift()
	if !wasRecorded {
		r.forgetRuns()
	}
	isDone := r.child.wait() == done || !r.inParts && r.state() == r.newState
	if isDone && r.once {
		r.succeeds("run mirror")
	} else if r.succeeds(r.line); r.state() != r.newState {
		r.t.Errorf("after the next run:\nnow %s\nnew %s", r.state(), r.newState)
	}
	r.db.Await("NOT EXISTS (TABLE session)") // and so no lock
	r.checkTidy("relpersistence = 'u' OR relnamespace::regnamespace::text = 'difflog_staging'")
	if r.template == migrated && r.holds("EXISTS (SELECT FROM difflog.run WHERE status = 'running') OR EXISTS (SELECT FROM difflog.consumer WHERE error <> '')") {
		r.t.Errorf("a run or a consumer is stuck: %v", r.db.Rows("SELECT id, status FROM difflog.run"))
	}
}

func (r *trial) lift() {
	r.openGate()
	r.proxy.watch(nil)
	r.db.Exec("GRANT CONNECT ON DATABASE " + r.db.Name + " TO app")
	r.settings, r.lockTimeout = "", "5s"
}

// forgetRuns saves the ten seconds for which a run that has not recorded its end counts as alive.
func (r *trial) forgetRuns() {
	if r.template == migrated {
		r.db.Exec("UPDATE difflog.run SET alive_at = alive_at - interval '11 seconds'")
	}
}

// checkTidy looks for tables that pass the condition, and for hidden and temporary files.
func (r *trial) checkTidy(isLeftOver string) {
	r.t.Helper()
	left := r.db.Rows("SELECT relname FROM pg_class WHERE " + isLeftOver)
	pgtest.Must(r.t, fs.WalkDir(os.DirFS(r.folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if path != "." && (strings.HasPrefix(entry.Name(), ".") || filepath.Dir(path) == "tmp") {
			left = append(left, path)
		}
		return err
	}))
	if len(left) > 0 {
		r.t.Errorf("left behind: %v", left)
	}
}
