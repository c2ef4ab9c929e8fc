package config

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAStarterReadsBackAsItWasGiven(t *testing.T) {
	for _, text := range []string{
		"plain", "null", "~", "007", "no", "a: b # c", "x\ndb: elsewhere", "${HOME}", "$${HOME}", "${1}", `"'\`, "*a", "<<", "[a, b]", " \t\x1b\u2028имя😀",
	} {
		want := spec.Job{Name: text, Loads: []spec.Load{{
			Table: text, Mode: spec.Mirror, From: spec.From{Path: "/" + text, Files: spec.FilesLatest}, Key: []string{text, "b"}, Where: text,
			Columns: []spec.Rule{{Column: text, From: text}}, Ignore: []string{text}, MaxDelete: "5%", MaxUpdate: "7", Cascade: true,
			OnDuplicate: spec.DuplicateLast, Rejects: "/" + text, MaxRejects: "3", CommitEvery: 9, LockTimeout: 90 * time.Second, Compare: spec.CompareServer,
			Reading: spec.Reading{
				Format: "csv", Delimiter: "\t", Quote: "'", Escape: `\`, NullValues: []string{text}, Encoding: "cp1251", Fields: []string{text},
				Sheet: text, Member: text, DateFormat: "DD.MM.YYYY", Decimal: ",", Timezone: "Europe/Paris",
			},
		}}}
		written, err := Starter(want.Name, want.Loads[0], "")
		path := filepath.Join(t.TempDir(), "pgdifflog.yaml")
		if err == nil {
			err = os.WriteFile(path, []byte(written), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read(path)
		if err != nil {
			t.Fatalf("%v in:\n%s", err, written)
		}
		if diff := cmp.Diff([]spec.Job{want}, got.Jobs, cmpopts.IgnoreTypes(spec.Place{})); diff != "" || got.DB != "" {
			t.Errorf("db is %q, and the jobs (-want +got):\n%s", got.DB, diff)
		}
	}
}
