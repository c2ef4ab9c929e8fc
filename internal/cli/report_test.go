package cli

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog/spec"
)

// printed returns what report writes to standard output, and its error.
func printed(t *testing.T, asJSON bool, result spec.Result) (string, error) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	a := newApp()
	a.stdout.file = file
	a.settings.Set("json", asJSON)
	outcome := a.report(nil, result)
	text, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	return string(text), outcome
}

func TestSummary(t *testing.T) {
	got, err := printed(t, false, spec.Result{Status: spec.Planned, Tables: []spec.TableResult{
		{Table: "public.client", Parent: true, Inserted: 2},
		{
			Table: "public.invoice", Inserted: 2000, Updated: 5, Unchanged: 992024, Rejected: 1, Duplicates: 2,
			Columns: map[string]int64{"dt": 1, "sum": 5}, Rounded: map[string]int64{"sum": 3}, Phases: [][]string{{"client_id"}},
			Samples: []spec.RowDiff{
				{Op: spec.OpUpdate, Key: "id=1", Cells: []spec.CellDiff{
					{Column: "note", Old: new("NULL"), New: new("a\x1b[2J\nb")}, {Column: "dt", New: new("")},
				}},
				{Op: spec.OpDelete, Key: "id=2", Cells: []spec.CellDiff{{Column: "note", Old: new("x ")}}},
			},
		},
	}})
	want := `public.client: 2 inserted as missing parents
public.invoice: 2,000 inserted, 5 updated, 0 deleted, 992,024 unchanged, 1 rejected, 2 duplicates
  updated columns: sum (5), dt (1)
  rounded values: sum (3)
  phase 1: client_id
  ~ id=1
      note  "NULL" -> a\x1b[2J\nb
      dt    NULL -> ""
  - id=2
      note  "x "
Dry run: nothing changed in the database.
`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if !errors.Is(err, exitRejects) {
		t.Errorf("got %v, want %v", err, exitRejects)
	}
}

func TestJSONHasNoNullList(t *testing.T) {
	got, _ := printed(t, true, spec.Result{Status: spec.Failed, Error: "postgres://ann:s3cret@db <b>"})
	if want := `{"run":null,"status":"failed","seconds":0,"tables":[],"error":"postgres://ann:xxxxx@db <b>"}` + "\n"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestExitCodes(t *testing.T) {
	refused := spec.Refusef("max_delete", "too many")
	for want, err := range map[exitCode]error{
		1: errors.New("broken"), 2: spec.Usagef("wrong"), 4: refused, 5: &spec.PartialError{Err: refused},
	} {
		if got := exitCodeOf(err); got != want {
			t.Errorf("%v: got %d, want %d", err, got, want)
		}
	}
}
