package export_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/export"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

var everyFormat = []string{"a.csv", "a.jsonl.gz", "a.parquet", "a.xlsx"}

// stalling sends most of its rows, and then one connection sleeps.
var stalling = spec.Export{Table: "account", Where: "id <> 29000 OR pg_sleep(60 + id * 0) IS NULL"}

const isAsleep = "wait_event = 'PgSleep'"

func TestAKilledConnectionLeavesNoFile(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	for _, name := range append(everyFormat, "a-{part}.csv") {
		what, dir := stalling, t.TempDir()
		what.Path = filepath.Join(dir, name)
		done := inBackground(t, db, what)
		awaitSessions(t, db, "1", isAsleep)
		if visible, _ := filepath.Glob(filepath.Join(dir, "a*")); visible != nil {
			t.Errorf("%s appeared before it was whole", visible)
		}
		db.Exec("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND " + isAsleep)
		pgtest.WantError(t, (<-done).err, "the export of account stopped, and wrote no file: the connection was lost: terminating connection")
		wantFiles(t, dir)
	}
}

func TestCancellingStopsTheServerAndKeepsTheOldFile(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	what := stalling
	what.Path, what.Force = run(t, db, spec.Export{Query: "SELECT 1 AS old", Path: "a.csv"}).path, true
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error)
	go func() {
		_, err := export.Run(ctx, db.Pool, what, spec.Options{Workers: 4})
		done <- err
	}()
	awaitSessions(t, db, "1", isAsleep)
	if cancel(); !errors.Is(<-done, context.Canceled) {
		t.Error("the error is not the context's")
	}
	awaitSessions(t, db, "0", isAsleep)
	wantFiles(t, filepath.Dir(what.Path), "a.csv")
	wantLines(t, lines(read(t, what.Path)), []string{"old", "1", ""})
}

// smallDisk fails once it is full.
type smallDisk struct{ free int }

func (d *smallDisk) Write(data []byte) (int, error) {
	if d.free -= len(data); d.free < 0 {
		return 0, syscall.ENOSPC
	}
	return len(data), nil
}

func TestNoFormatSwallowsAFullDisk(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	for _, name := range everyFormat {
		for _, c := range []struct {
			where string
			free  int
		}{{"true", 0}, {"true", 200_000}, {"id < 50", int(run(t, db, spec.Export{Table: "account", Where: "id < 50", Path: name}).Files[0].Bytes) - 1}} {
			what := spec.Export{Table: "account", Where: c.where, Path: name, Writer: &smallDisk{free: c.free}}
			if _, err := export.Run(t.Context(), db.Pool, what, spec.Options{Workers: 4}); !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("%s with %d bytes free: %v", name, c.free, err)
			}
		}
	}
}

func TestOnlyForceReplacesAFile(t *testing.T) {
	db, dir := pgtest.New(t), t.TempDir()
	file, link := filepath.Join(dir, "a.csv"), filepath.Join(dir, "latest.csv")
	if err := errors.Join(os.WriteFile(file, []byte("mine"), 0o600), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	what := spec.Export{Query: "SELECT 1 AS n", Path: link}
	if out := try(t, db, what); out.Status != spec.Refused || read(t, file) != "mine" {
		t.Fatalf("got %+v", out)
	}
	what.Force = true
	run(t, db, what)
	if info, _ := os.Lstat(file); read(t, file) != "n\n1\n" || info.Mode() != 0o600 {
		t.Errorf("the file is %v with %q", info.Mode(), read(t, file))
	}
	wantFiles(t, dir, "a.csv", "latest.csv")
}

func TestAFileThatAppearsMeanwhileIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.csv")
	_, err := export.Run(t.Context(), pgtest.New(t).Pool, spec.Export{Query: "SELECT 1", Path: path},
		spec.Options{Progress: func(spec.Progress) { _ = os.WriteFile(path, []byte("theirs"), 0o600) }})
	pgtest.WantError(t, err, "pass --force")
	wantLines(t, lines(read(t, path)), []string{"theirs"})
}

func TestFewerPartsLeaveNoneOfTheOld(t *testing.T) {
	db, dir := pgtest.New(t), t.TempDir()
	db.Exec(accounts)
	run(t, db, spec.Export{Query: "SELECT 1", Path: filepath.Join(dir, "a-2026.parquet")})
	pattern := filepath.Join(dir, "a-{part}.parquet")
	var ids []int32
	for _, file := range run(t, db, spec.Export{Table: "account", Path: pattern}).Files {
		for _, row := range parquetRows(t, file.Path) {
			ids = append(ids, row[0].Int32())
		}
	}
	if len(slices.Compact(ids)) != 30000 || !slices.IsSorted(ids) {
		t.Error("the parts do not hold the table in order")
	}
	wantFiles(t, dir, "a-0001.parquet", "a-0002.parquet", "a-0003.parquet", "a-0004.parquet", "a-2026.parquet")
	pgtest.WantError(t, try(t, db, spec.Export{Query: "SELECT 1", Path: pattern}).err, "a-0001.parquet exists")
	run(t, db, spec.Export{Query: "SELECT 1", Path: pattern, Force: true})
	wantFiles(t, dir, "a-0001.parquet", "a-2026.parquet")
}

func TestProgressCountsRowsAgainstAnEstimate(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(accounts)
	var reports []spec.Progress
	_, err := export.Run(t.Context(), db.Pool, spec.Export{Table: "account", Writer: &smallDisk{free: 1 << 30}},
		spec.Options{Workers: 4, Progress: func(p spec.Progress) { reports = append(reports, p) }})
	want := spec.Progress{Stage: "exporting account", Done: 30000, Total: 30000, Unit: spec.Rows}
	if err != nil || len(reports) < 10 || reports[len(reports)-1] != want {
		t.Errorf("got %d reports, %+v, %v", len(reports), reports[len(reports)-1:], err)
	}
}
