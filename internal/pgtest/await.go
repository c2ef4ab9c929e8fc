package pgtest

import "time"

// Eventually polls a condition until it holds. Its patience is for a machine that is very busy.
func Eventually(t TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(90 * time.Second); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Await polls an SQL condition until it is true, through any errors of a server that is starting.
func (db *DB) Await(condition string) {
	db.t.Helper()
	var lastErr error
	defer func() {
		if lastErr != nil {
			db.t.Logf("the last error was: %v", lastErr)
		}
	}()
	Eventually(db.t, condition, func() bool {
		var rows []string
		rows, lastErr = db.Try("SELECT " + condition)
		return len(rows) == 1 && rows[0] == "t"
	})
}
