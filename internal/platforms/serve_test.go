package platforms

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
)

// serve has two runners share the schedule and the consumers.
func (s *site) serve() {
	page, stopFirst := s.startRunner()
	defer stopFirst()
	_, stopSecond := s.startRunner()
	defer stopSecond()
	s.db.Await(s.spell("count(*) >= 2 FROM écho"))
	s.want("SELECT error FROM difflog.run WHERE job = 'tick' AND status NOT IN ('applied', 'running')")

	address, token, _ := strings.Cut(page, "/?token=")
	for path, pattern := range map[string]string{
		"/": "relevés", "/runs/1": "thé.csv", "/consumers": "événements", "/metrics": `consumer="épuré"`, "/healthz": "",
		"/log?table=" + url.QueryEscape(s.spell("dépot.thé")): "Thé Vért",
	} {
		s.matches(path, s.get(address+path, token), pattern)
	}
}

func (s *site) startRunner() (page string, stop func()) {
	s.t.Helper()
	runner := s.command("serve --listen 127.0.0.1:0 --json")
	var log strings.Builder
	runner.Env, runner.Stderr = append(os.Environ(), "PGDIFFLOG_TOKEN="), &log
	stdout, err := runner.StdoutPipe()
	s.must(errors.Join(err, runner.Start()))
	var first struct{ Page string }
	if err := json.NewDecoder(stdout).Decode(&first); err != nil {
		s.t.Fatalf("%v, %v\n%s", err, runner.Wait(), &log)
	}
	return first.Page, func() {
		if err := errors.Join(runner.Process.Signal(os.Interrupt), runner.Wait()); err != nil || s.t.Failed() {
			s.t.Errorf("serve: %v\n%s", err, &log)
		}
	}
}

func (s *site) get(address, token string) string {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, address, nil)
	s.must(err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if s.must(err); response.StatusCode != http.StatusOK {
		s.t.Errorf("%s answers %s: %s", address, response.Status, body)
	}
	return string(body)
}
