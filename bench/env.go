package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// Env is where a step runs.
type Env struct {
	Context context.Context
	// URL is the database, and Dir the folder of the state's files, in which commands run.
	URL, Dir string
	Rows     int

	lab   *lab
	mutex sync.Mutex
	peak  int64
}

// Tool returns the path of one of the server's programs, such as pgbench.
func (e *Env) Tool(name string) string { return filepath.Join(e.lab.tools, name) }

// Program returns the path of pgdifflog.
func (e *Env) Program() string { return e.lab.program }

// Command prepares a process that runs in Dir and knows the database.
func (e *Env) Command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(e.Context, program, args...)
	command.Dir = e.Dir
	command.Env = append(os.Environ(), "PGDIFFLOG_DB="+e.URL, "BENCH_DIR="+e.Dir)
	return command
}

// Run runs a process to its end, notes its peak memory and returns its standard output. It is safe to call from
// several goroutines.
func (e *Env) Run(command *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	if command.ProcessState != nil {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.peak = max(e.peak, peakMemory(command.ProcessState))
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", filepath.Base(command.Path), err, &stderr)
	}
	return strings.TrimSpace(stdout.String()), nil
}

// PeakMB is the most memory that one process of Run has held.
func (e *Env) PeakMB() int { return int(e.peak / 1e6) }

// Psql runs psql. Input, unless it is empty, names the file in Dir that is its standard input.
func (e *Env) Psql(input string, args ...string) error {
	command := e.psql(args...)
	if input != "" {
		file, err := os.Open(filepath.Join(e.Dir, input))
		if err != nil {
			return err
		}
		defer file.Close()
		command.Stdin = file
	}
	_, err := e.Run(command)
	return err
}

// Query returns the rows of a query as psql -At prints them.
func (e *Env) Query(query string) (string, error) {
	return e.Run(e.psql("--no-align", "--tuples-only", "--command", query))
}

// WantCount checks how many rows a FROM clause gives.
func (e *Env) WantCount(from string, want int) error {
	got, err := e.Query("SELECT count(*) FROM " + from)
	if err == nil && got != strconv.Itoa(want) {
		return fmt.Errorf("%s has %s rows, not %d", from, got, want)
	}
	return err
}

func (e *Env) psql(args ...string) *exec.Cmd {
	return e.Command(e.Tool("psql"), append([]string{"--no-psqlrc", "--quiet", "--dbname", e.URL,
		"--set", "ON_ERROR_STOP=1", "--set", "rows=" + strconv.Itoa(e.Rows)}, args...)...)
}
