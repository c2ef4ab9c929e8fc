package examples

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgdifflog/pgdifflog/internal/cli"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

type serverTests struct{ *testing.M }

func (m serverTests) Run() int { return pgtest.Run(m.M) }

// TestMain puts pgdifflog on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(serverTests{m}, map[string]func(){"pgdifflog": func() { os.Exit(cli.Main()) }})
}

// TestExamples follows each README: its commands, then its query, which must give the rows that it shows.
func TestExamples(t *testing.T) {
	configs, err := filepath.Glob("*/pgdifflog.yaml")
	if err != nil || len(configs) == 0 {
		t.Fatal("there are no examples", err)
	}
	for _, config := range configs {
		folder := filepath.Dir(config)
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			db, readme := pgtest.New(t), read(t, folder, "README.md")
			for line := range strings.Lines(block(t, readme, "sh")) {
				if file, ok := strings.CutPrefix(line, `psql "$PGDIFFLOG_DB" -f `); ok {
					db.Exec(read(t, folder, strings.TrimSpace(file)))
					continue
				}
				command := exec.CommandContext(t.Context(), "sh", "-c", line)
				command.Dir, command.Env = folder, append(os.Environ(), "PGDIFFLOG_DB="+db.URL)
				if output, err := command.CombinedOutput(); err != nil {
					t.Fatalf("%s%v\n%s", line, err, output)
				}
			}
			want := regexp.MustCompile(` *\| *`).ReplaceAllString(block(t, readme, "text"), "|")
			if got := strings.Join(db.Rows(block(t, readme, "sql")), "\n") + "\n"; got != want {
				t.Errorf("the rows are\n%swant\n%s", got, want)
			}
		})
	}
}

func read(t *testing.T, folder, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// block returns a README's first code block in a language.
func block(t *testing.T, readme, language string) string {
	t.Helper()
	found := regexp.MustCompile("(?s)```" + language + "\n(.+?)```").FindStringSubmatch(readme)
	if found == nil {
		t.Fatalf("the README has no %s block", language)
	}
	return found[1]
}
