package manual

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// reader follows one page, in a folder and a database of its own.
type reader struct {
	t       *testing.T
	folder  string
	db      *pgtest.DB
	logins  []string // a variable for each role, such as AS_LOADER, with a URL
	site    *httptest.Server
	printed string // by the last step
}

func newReader(t *testing.T) *reader {
	r := &reader{t: t, folder: t.TempDir(), db: pgtest.New(t)}
	for _, role := range []string{"app", "app_owner", "auditor", "loader"} {
		r.logins = append(r.logins, "AS_"+strings.ToUpper(role)+"="+r.db.Role(role).URL)
	}
	site := http.NewServeMux()
	site.Handle("GET /", http.FileServer(http.Dir(r.folder)))
	site.HandleFunc("POST /", func(_ http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err := errors.Join(err, r.write("posted.json", string(body))); err != nil {
			t.Error(err)
		}
	})
	r.site = httptest.NewServer(site)
	t.Cleanup(r.site.Close)
	return r
}

func (r *reader) follow(page Page, data *txtar.Archive) error {
	hidden := map[string][]Step{}
	for _, file := range data.Files {
		if name, isStep := strings.CutPrefix(file.Name, "hidden/"); isStep {
			name, language, _ := strings.Cut(name, ".")
			hidden[name] = append(hidden[name], Step{Language: language, Text: string(file.Data)})
		} else if err := r.write(file.Name, string(file.Data)); err != nil {
			return err
		}
	}
	steps := page.Steps
	if hidden["setup"] != nil {
		steps = append([]Step{{Hidden: "setup"}}, steps...)
	}
	for _, step := range steps {
		blocks := []Step{step}
		if step.Hidden != "" {
			if blocks = hidden[step.Hidden]; blocks == nil {
				return fmt.Errorf("line %d: the test data has no hidden step %s", step.Line, step.Hidden)
			}
			delete(hidden, step.Hidden)
		}
		for _, block := range blocks {
			if err := r.take(block); err != nil {
				return fmt.Errorf("line %d: %s: %w", step.Line, path.Join(step.Hidden, block.Language), err)
			}
		}
	}
	for name := range hidden {
		return fmt.Errorf("the page never calls the hidden step %s", name)
	}
	return nil
}

func (r *reader) take(block Step) error {
	if block.NotRun != "" {
		return nil
	}
	switch block.Language {
	case "text", "json", "csv":
		return r.compare(block.Text)
	}
	text, err := r.localize(block.Text)
	if err != nil {
		return err
	}
	switch block.Language {
	case "sh":
		return r.run(r.folder, "bash", "-euo", "pipefail", "-c", text)
	case "console":
		if err := r.run(r.folder, "bash", "-c", transcribing(text)); err != nil {
			return err
		}
		return r.compare(text)
	case "sql":
		rows, err := r.db.Try(text)
		r.printed = strings.Join(rows, "\n")
		return err
	case "yaml":
		return errors.Join(r.write("pgdifflog.yaml", text), r.run(r.folder, "pgdifflog", "migrate", "--dry-run", "--prune"))
	case "go":
		return r.runGo(text)
	}
	return errors.New("this block was not run; give it a language that is, or put <!-- not run: REASON --> above it")
}

var (
	exampleSite = regexp.MustCompile(`https://(\w+\.)?example\.org`)
	exampleDB   = regexp.MustCompile(`postgres://[\w@.]*/shop\b`)
	address     = regexp.MustCompile(`\w+://`)
)

// localize puts this test's database and site in place of the page's, and lets a block reach no other.
func (r *reader) localize(text string) (string, error) {
	if address.MatchString(exampleSite.ReplaceAllString(exampleDB.ReplaceAllString(text, ""), "")) {
		return "", errors.New("an example may name only postgres://localhost/shop and https://example.org")
	}
	text = exampleSite.ReplaceAllLiteralString(text, r.site.URL)
	text = exampleDB.ReplaceAllLiteralString(text, "'"+r.db.URL+"'")
	return strings.ReplaceAll(text, "DATABASE shop", "DATABASE "+r.db.Name), nil
}

// transcribing returns a script that prints each command of a console block, and then what that prints.
func transcribing(console string) (script string) {
	for line := range strings.Lines(console) {
		if command, isCommand := strings.CutPrefix(line, "$ "); isCommand {
			// The subshell gives $? back its value, for a command that shows it.
			script += "code=$?; cat <<'SHOWN'\n" + line + "SHOWN\n(exit $code)\n" + command
		}
	}
	return script + "exit 0"
}

func (r *reader) runGo(source string) error {
	if err := r.write("main.go", source); err != nil {
		return err
	}
	program := filepath.Join(r.folder, "main")
	if err := r.run(top, "go", "build", "-ldflags=-s -w", "-o", program, program+".go"); err != nil {
		return err
	}
	return r.run(r.folder, program)
}

func (r *reader) run(folder, program string, args ...string) error {
	command := exec.CommandContext(r.t.Context(), program, args...)
	command.Dir = folder
	command.Env = append(command.Environ(), "PGDIFFLOG_DB="+r.db.URL, "DATABASE_URL="+r.db.URL, "ALERT_URL="+r.site.URL,
		"CRM_SECRET=made-up", "PGDIFFLOG_CONFIG=", "PGDIFFLOG_TOKEN=", "TZ=UTC", "GORACE=atexit_sleep_ms=0")
	command.Env = append(command.Env, r.logins...)
	output, err := command.CombinedOutput()
	if r.printed = string(output); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}

func (r *reader) write(name, content string) error {
	name = filepath.Join(r.folder, name)
	return errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(content), 0o644))
}
