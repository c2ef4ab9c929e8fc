package platforms

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// site is a user's database and folder. Every text that passes through it is respelled in its alphabet.
type site struct {
	t *testing.T
	// db is the test's own way in, and url the program's.
	db       *pgtest.DB
	url      string
	dir      string
	alphabet *strings.Replacer
	// poolOfOne says that the program never gets a second connection.
	poolOfOne bool
}

func latin() *strings.Replacer    { return strings.NewReplacer() }
func cyrillic() *strings.Replacer { return strings.NewReplacer("é", "ж", "É", "Ж", "ü", "я") }

// newSite has the tables of testdata, made by owner, and the program's role is that of runner.
func newSite(t *testing.T, owner, runner *pgtest.DB, alphabet *strings.Replacer) *site {
	s := &site{t: t, db: runner, url: runner.URL, dir: t.TempDir(), alphabet: alphabet}
	owner.Exec(s.spell(s.contents("testdata/schema.sql")))
	s.write("pgdifflog.yaml", s.contents("testdata/pgdifflog.yaml"))
	return s
}

func (s *site) spell(text string) string { return s.alphabet.Replace(text) }

func (s *site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) contents(path string) string {
	s.t.Helper()
	text, err := os.ReadFile(path)
	s.must(err)
	return string(text)
}

func (s *site) path(name string) string { return filepath.Join(s.dir, s.spell(name)) }

func (s *site) write(name, text string) {
	s.t.Helper()
	s.must(errors.Join(os.MkdirAll(filepath.Dir(s.path(name)), 0o700), os.WriteFile(s.path(name), []byte(s.spell(text)), 0o600)))
}

// command takes arguments that have no blanks.
func (s *site) command(line string) *exec.Cmd {
	command := exec.CommandContext(s.t.Context(), "pgdifflog", append(strings.Fields(s.spell(line)), "--db", s.url)...)
	command.Dir = s.dir
	return command
}

// run runs a command, which must succeed and print something that matches each pattern.
func (s *site) run(line string, patterns ...string) {
	s.t.Helper()
	s.exits(0, line, patterns...)
}

func (s *site) exits(code int, line string, patterns ...string) {
	s.t.Helper()
	command := s.command(line)
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != code {
		s.t.Fatalf("%s: %v, want exit code %d\n%s", line, err, code, output)
	}
	s.matches(line, string(output), patterns...)
}

func (s *site) matches(what, text string, patterns ...string) {
	s.t.Helper()
	for _, pattern := range patterns {
		if pattern = s.spell(pattern); !regexp.MustCompile(pattern).MatchString(text) {
			s.t.Errorf("%s: nothing matches %s in\n%s", what, pattern, text)
		}
	}
}

func (s *site) rows(query string) []string {
	s.t.Helper()
	return s.db.Rows(s.spell(query))
}

// want checks the rows of a query, in any order.
func (s *site) want(query string, rows ...string) {
	s.t.Helper()
	var want []string
	for _, row := range rows {
		want = append(want, s.spell(row))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(s.rows(query)))); diff != "" {
		s.t.Fatalf("%s (-want +got):\n%s", query, diff)
	}
}

func (s *site) lastRun() string {
	s.t.Helper()
	return s.db.Value("SELECT max(id) FROM difflog.run")
}
