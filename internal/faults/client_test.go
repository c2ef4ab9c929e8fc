//go:build linux

package faults_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// patience is how long anything may take on a loaded machine before it counts as hung.
const patience = 90 * time.Second

// client is a folder in which the program runs.
type client struct {
	t           *testing.T
	url         string
	folder      string
	lockTimeout string
	// settings are server parameters for its sessions, in the form of PGOPTIONS.
	settings string
}

func newClient(t *testing.T, url string) *client {
	c := &client{t: t, url: url, lockTimeout: "5s"}
	c.moveTo(t.TempDir())
	return c
}

func (c *client) moveTo(folder string) {
	c.folder = folder
	config, err := os.ReadFile("testdata/pgdifflog.yaml")
	pgtest.Must(c.t, err)
	c.write("pgdifflog.yaml", string(config))
	c.write("first.csv", csvOf(1, 2000, 1))
	c.write("second.csv", csvOf(11, 2010, 2))
	c.write("out/0001.csv", csvOf(1, 5, 9)) // an earlier export
	pgtest.Must(c.t, os.Mkdir(filepath.Join(folder, "tmp"), 0o700))
}

func csvOf(first, last, v int) string {
	text := []byte("id,v\n")
	for id := first; id <= last; id++ {
		text = fmt.Appendf(text, "%d,%d\n", id, v)
	}
	return string(text)
}

func (c *client) write(name, text string) {
	path := filepath.Join(c.folder, name)
	pgtest.Must(c.t, os.MkdirAll(filepath.Dir(path), 0o700))
	pgtest.Must(c.t, os.WriteFile(path, []byte(text), 0o600))
}

// child is one run of the program.
type child struct {
	*exec.Cmd
	// ended is closed once output is whole.
	ended  chan struct{}
	output bytes.Buffer
}

// prepare splits the line at spaces.
func (c *client) prepare(line string) *child {
	ctx, cancel := context.WithTimeout(c.t.Context(), 2*patience)
	c.t.Cleanup(cancel)
	args := strings.Fields(strings.ReplaceAll(line, "$LOCK_TIMEOUT", c.lockTimeout))
	p := &child{Cmd: exec.CommandContext(ctx, "pgdifflog", args...), ended: make(chan struct{})}
	p.Dir, p.Stdout, p.Stderr = c.folder, &p.output, &p.output
	p.Env = []string{
		"PGDIFFLOG_DB=" + c.url, "PGDIFFLOG_WORKERS=2", "PGOPTIONS=" + c.settings, "LOCK_TIMEOUT=" + c.lockTimeout, "TMPDIR=tmp",
		"GORACE=atexit_sleep_ms=0 halt_on_error=1", "GOCOVERDIR=" + os.Getenv("GOCOVERDIR"),
	}
	return p
}

func (c *client) launch(p *child) *child {
	pgtest.Must(c.t, p.Start())
	go func() {
		defer close(p.ended)
		_ = p.Wait() // ProcessState has the outcome
	}()
	return p
}

// wait returns the exit code, or -1 after a signal.
func (p *child) wait() int {
	<-p.ended
	return p.ProcessState.ExitCode()
}

func (c *client) succeeds(line string) {
	c.t.Helper()
	if p := c.launch(c.prepare(line)); p.wait() != 0 {
		c.t.Fatalf("%s: %v\n%s", line, p.ProcessState, &p.output)
	}
}
