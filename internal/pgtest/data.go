package pgtest

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// SharedData returns the path of a real published file, which the repository does not carry. It looks in the
// folder PGDIFFLOG_TEST_DATA, by default shared/data beside the repository, and skips the test if the file is absent.
func SharedData(t testing.TB, name string) string {
	t.Helper()
	_, thisFile, _, _ := runtime.Caller(0)
	besideRepository := filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "shared", "data")
	path := filepath.Join(cmp.Or(os.Getenv("PGDIFFLOG_TEST_DATA"), besideRepository), name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("set PGDIFFLOG_TEST_DATA to a folder that has %s", name)
	}
	return path
}
