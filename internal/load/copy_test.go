package load

import (
	"io"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// The race detector also sees whether the source is still being read once the load has failed.
func TestALostConnectionEndsACopyFromAStalledPipe(t *testing.T) {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec("CREATE TABLE t (id int, name text)")
	stalled, writer := io.Pipe()
	defer writer.Close()
	lines := strings.NewReader("id,name\n" + strings.Repeat("1,a name\n", 100_000))
	ended := make(chan error)
	go func() {
		_, err := runLoads(t.Context(), db, spec.Options{}, spec.Load{Table: "t", Mode: spec.Insert, From: spec.From{Reader: io.MultiReader(lines, stalled)}})
		ended <- err
	}()
	db.Await("(SELECT bool_or(pg_terminate_backend(pid)) FROM pg_stat_progress_copy WHERE datname = current_database() AND tuples_processed > 0)")
	failsWith(t, <-ended, "the connection was lost")
}

func TestLineMapFindsEveryLineInFewBytes(t *testing.T) {
	lines := []int64{2, 3, 4, 9, 11, 12, 5_000_000_000}
	for len(lines) < 1000 {
		lines = append(lines, lines[len(lines)-1]+4)
	}
	var sent lineMap
	for _, line := range lines {
		sent.add(line)
	}
	for i, want := range append(lines, 0) {
		if got := sent.line(int64(i + 1)); got != want {
			t.Fatalf("line %d of the COPY is %d, want %d", i+1, got, want)
		}
	}
	if len(sent.jumps) > 3*len(lines) {
		t.Errorf("%d lines take %d bytes", len(lines), len(sent.jumps))
	}
}
