package export

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// drafted returns parts that each hold the text, and lack only their names.
func drafted(t *testing.T, dir string, parts int, text string) *destination {
	t.Helper()
	d, err := newDestination(spec.Export{Path: filepath.Join(dir, "a-{part}.csv"), Force: true}, parts)
	pgtest.Must(t, err)
	t.Cleanup(d.discard)
	for _, out := range d.outputs {
		pgtest.Must(t, out.open())
		_, err := out.Write([]byte(text))
		pgtest.Must(t, err)
		pgtest.Must(t, out.close())
	}
	return d
}

// seen joins the texts of the files that match a glob.
func seen(dir, glob string) (texts string) {
	paths, _ := filepath.Glob(filepath.Join(dir, glob))
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if texts += string(text); err != nil {
			texts += "?"
		}
	}
	return texts
}

func TestAFailedRenamePutsTheOldPartsBack(t *testing.T) {
	t.Parallel()
	for _, old := range []int{0, 2, 5} {
		for failing := range 3 {
			dir := t.TempDir()
			if old > 0 {
				pgtest.Must(t, drafted(t, dir, old, "o").publish())
			}
			d := drafted(t, dir, 3, "n")
			pgtest.Must(t, os.Remove(d.outputs[failing].draft.Name()))
			err := d.publish()
			if d.discard(); err == nil || seen(dir, "*") != strings.Repeat("o", old) {
				t.Errorf("over %d parts, part %d fails with %v and leaves %q", old, failing+1, err, seen(dir, "*"))
			}
		}
	}
}

func TestAKillLeavesAWholeExportOrNoFirstPart(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ old, fresh int }{{4, 1}, {4, 2}, {2, 4}, {1, 1}} {
		for done, isLast := 0, false; !isLast; done++ {
			dir := t.TempDir()
			pgtest.Must(t, drafted(t, dir, c.old, "o").publish())
			d := drafted(t, dir, c.fresh, "n")
			moves := d.moves()
			for _, move := range moves[:done] {
				pgtest.Must(t, move.do())
			}
			d.discard()
			isLast = done == len(moves)
			left := seen(dir, "a-*")
			isWhole := left == strings.Repeat("o", c.old) || left == strings.Repeat("n", c.fresh)
			if hasFirst := seen(dir, "a-0001.csv") != ""; hasFirst != isWhole || strings.Contains(left, "o") && strings.Contains(left, "n") {
				t.Errorf("%+v: %d moves leave %q", c, done, left)
			}
			if pgtest.Must(t, drafted(t, dir, 1, "x").publish()); seen(dir, "*") != "x" {
				t.Errorf("%+v: after %d moves the next export leaves %q", c, done, seen(dir, "*"))
			}
		}
	}
}

func TestOldPartsAreFoundPastAGap(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, name := range []string{"a-0003.csv", "a-0016.csv", "a-0017.csv"} {
		pgtest.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(" "+name), 0o600))
	}
	if _, err := newDestination(spec.Export{Path: filepath.Join(dir, "a-{part}.csv")}, 1); spec.StatusOf(err) != spec.Refused {
		t.Errorf("without force it returns %v", err)
	}
	pgtest.Must(t, drafted(t, dir, 1, " new").publish())
	if left := seen(dir, "*"); left != " new a-0017.csv" {
		t.Errorf("it leaves %q", left)
	}
}
