package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

func serveCases() []Case {
	// Five runs of a job change every row of a table, and then a sixth changes one in a hundred.
	const config = "serve/pgdifflog.yaml"
	history := &State{Name: "serve", Rows: 1_000_000, Prepare: func(env *Env) error {
		all := []Step{statements("CREATE TABLE item (id int PRIMARY KEY, name text, version int)"), migrate(config)}
		for version := range 6 {
			set := map[string]string{"rows": strconv.Itoa(env.Rows), "version": strconv.Itoa(version)}
			all = append(all, running(config, "items", spec.RunOptions{Set: set}).command)
		}
		return steps(append(all, process(config), vacuum)...)(env)
	}}
	pages := measurePages("/", "/runs", "/runs?job=items", "/runs/1", "/runs/3", "/runs/3?table=public.item&op=update&column=version",
		"/runs/3?table=public.item&op=delete", "/runs/6", "/runs/6?table=public.item&op=update&column=name",
		"/log?table=public.item", "/log?table=public.item&key.id=MIDDLE", "/consumers", "/metrics",
		// The worst case: a column that none of a large run's updates changed.
		"/runs/3?table=public.item&op=update&column=name")
	return []Case{
		{Name: "serve/idle", About: "a job and a consumer with nothing to do", State: history, Rows: history.Rows, Measure: notifying(config, measureIdle)},
		{Name: "serve/pages", About: "each page, over a log of five changes a row", State: history, Measure: notifying(config, pages)},
	}
}

// notifying is serving with a config, to which it adds notify, as watching for trouble is part of being idle.
func notifying(config string, measure func(*Env, *runner) error) Step {
	return func(env *Env) error {
		const extended = "notifying.yaml"
		hook := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
		defer hook.Close()
		base, err := os.ReadFile(source(config))
		if err := errors.Join(err, os.WriteFile(filepath.Join(env.Dir, extended), fmt.Appendf(base, "notify: {url: %q}\n", hook.URL), 0o600)); err != nil {
			return err
		}
		return serving(measure, "--config", extended)(env)
	}
}

func serving(measure func(*Env, *runner) error, args ...string) Step {
	return func(env *Env) error {
		r, err := startRunner(env, args)
		if err != nil {
			return err
		}
		return errors.Join(measure(env, r), r.Process.Signal(syscall.SIGTERM), r.Wait())
	}
}

// runner is a serve process.
type runner struct {
	*exec.Cmd
	address, token string
}

func startRunner(env *Env, args []string) (*runner, error) {
	command := env.Command(env.Program(), append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	command.Env = append(command.Env, "PGDIFFLOG_TOKEN=")
	stdout, err := command.StdoutPipe()
	if err := errors.Join(err, command.Start()); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	address, token, _ := strings.Cut(strings.TrimSpace(line[max(0, strings.Index(line, "http://")):]), "/?token=")
	return &runner{Cmd: command, address: address, token: token}, err
}

func (r *runner) get(env *Env, path string) (string, error) {
	request, err := http.NewRequestWithContext(env.Context, http.MethodGet, r.address+path, nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Authorization", "Bearer "+r.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		return "", fmt.Errorf("%s answers %s", path, response.Status)
	}
	return string(body), err
}

// usage asks the process for its processor seconds and resident megabytes.
func (r *runner) usage(env *Env) (seconds, megabytes float64, err error) {
	metrics, err := r.get(env, "/metrics")
	figures := regexp.MustCompile(`(?ms)^process_cpu_seconds_total (\S+).*^process_resident_memory_bytes (\S+)`).FindStringSubmatch(metrics)
	if figures == nil {
		return 0, 0, errors.Join(err, errors.New("/metrics has no figures for the process"))
	}
	_, err = fmt.Sscan(figures[1]+" "+figures[2], &seconds, &megabytes)
	return seconds, megabytes / 1e6, err
}

func measureIdle(env *Env, r *runner) error {
	const span = 30 * time.Second
	before, _, err := r.usage(env)
	if err != nil {
		return err
	}
	time.Sleep(span)
	after, megabytes, err := r.usage(env)
	percent := 100 * (after - before) / span.Seconds()
	env.lab.judge(fmt.Sprintf("%.2f%% of a core, %.0f MB", percent, megabytes), "1% and 50 MB", percent < 1 && megabytes < 50)
	return err
}

// measurePages times each path, in which MIDDLE stands for the number of the middle row.
func measurePages(paths ...string) func(*Env, *runner) error {
	const target = 200 // ms
	return func(env *Env, r *runner) error {
		for _, path := range paths {
			path = strings.ReplaceAll(path, "MIDDLE", strconv.Itoa(env.Rows/2))
			var took []float64
			for range 5 {
				began := time.Now()
				if _, err := r.get(env, path); err != nil {
					return err
				}
				took = append(took, time.Since(began).Seconds()*1000)
			}
			env.lab.judge(fmt.Sprintf("%-56s %5.0f ms (first %.0f)", path, median(took), took[0]), fmt.Sprint(target, " ms"), median(took) < target)
		}
		return nil
	}
}
