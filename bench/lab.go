package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/sql"
)

// lab is a server, a folder and the programs to time.
type lab struct {
	settings
	verdicts
	server         *localpg.Server
	dir, scratch   string // dir holds the states' files; scratch ends with this run
	tools, program string
	copies         int
	// turns is how often each side of the present case runs.
	turns int
}

func startServer(ctx context.Context) (*localpg.Server, error) {
	return localpg.Start(ctx, localpg.Options{Settings: map[string]string{"shared_buffers": "2GB", "max_wal_size": "8GB"}})
}

// serve keeps a server for runs that have -use, and deletes what they prepared when it ends.
func serve(ctx context.Context, dir string) error {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	server, err := startServer(ctx)
	if err != nil {
		return err
	}
	defer server.Close()
	if err := os.WriteFile(filepath.Join(dir, "url"), []byte(server.URL), 0o600); err != nil {
		return err
	}
	fmt.Println("serving", server.URL)
	<-ctx.Done()
	return nil
}

func openLab(ctx context.Context, s settings) (*lab, error) {
	scratch, err := os.MkdirTemp("", "pgdifflog-bench-")
	if err != nil {
		return nil, err
	}
	l := &lab{settings: s, dir: scratch, scratch: scratch, tools: localpg.Installed(ctx)}
	if err := errors.Join(l.findProgram(ctx), l.findServer(ctx)); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *lab) findProgram(ctx context.Context) (err error) {
	if l.bin != "" {
		l.program, err = filepath.Abs(l.bin)
		return err
	}
	l.program = filepath.Join(l.scratch, "pgdifflog")
	build := exec.CommandContext(ctx, "go", "build", "-o", l.program, "github.com/pgdifflog/pgdifflog/cmd/pgdifflog")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	build.Stderr = os.Stderr
	return build.Run()
}

func (l *lab) findServer(ctx context.Context) (err error) {
	if l.use == "" {
		l.server, err = startServer(ctx)
		return err
	}
	if l.dir, err = filepath.Abs(l.use); err != nil {
		return err
	}
	url, err := os.ReadFile(filepath.Join(l.dir, "url"))
	l.server = &localpg.Server{URL: string(url)}
	return err
}

func (l *lab) close() {
	if l.server != nil {
		l.server.Close()
	}
	os.RemoveAll(l.scratch)
}

func stateName(state *State, rows int) string { return fmt.Sprintf("%s-%d", state.Name, rows) }

// prepare makes a state's database and files, unless an earlier run has.
func (l *lab) prepare(ctx context.Context, state *State, rows int) error {
	name := stateName(state, rows)
	done := filepath.Join(l.dir, name+".done")
	if _, err := os.Stat(done); err == nil {
		return nil
	}
	if state.From != nil {
		if err := l.prepare(ctx, state.From, rows); err != nil {
			return err
		}
	}
	fmt.Fprintln(os.Stderr, "preparing", name)
	env, err := l.create(ctx, name, state, state.From, rows)
	if err != nil {
		return err
	}
	if err := state.Prepare(env); err != nil {
		return err
	}
	return os.WriteFile(done, nil, 0o600)
}

func (l *lab) folder(state *State, rows int) string {
	return filepath.Join(l.dir, stateName(state.root(), rows))
}

// warmFiles reads a folder's files, or the side that goes first would fetch them from the disk for the others.
func warmFiles(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		file, err := os.Open(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		_, err = io.Copy(io.Discard, file)
		if err := errors.Join(err, file.Close()); err != nil {
			return err
		}
	}
	return err
}

// create makes the database name for a state: a copy of the prepared state from, or empty if that is nil.
func (l *lab) create(ctx context.Context, name string, state, from *State, rows int) (*Env, error) {
	template, dir := "template0", l.folder(state, rows)
	if from != nil {
		template = stateName(from, rows)
	}
	database := l.server.Database(name)
	if err := errors.Join(database.Drop(ctx), os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	err := l.server.Exec(ctx, "CREATE DATABASE "+sql.Ident(name)+" TEMPLATE "+sql.Ident(template)+" STRATEGY FILE_COPY")
	if zone := state.root().TimeZone; err == nil && zone != "" {
		err = l.server.Exec(ctx, "ALTER DATABASE "+sql.Ident(name)+" SET TimeZone = "+sql.Literal(zone))
	}
	return &Env{Context: ctx, URL: database.URL, Dir: dir, Rows: rows, lab: l}, err
}

// onCopy runs a step on a fresh copy of a state, whose tables and indexes are in the server's cache.
func (l *lab) onCopy(ctx context.Context, state *State, rows int, step Step) error {
	l.copies++
	name := fmt.Sprintf("%s-%d", filepath.Base(l.scratch), l.copies)
	env, err := l.create(ctx, name, state, state, rows)
	if err != nil {
		return err
	}
	forgetOwnPeak()
	return errors.Join(steps(script("warm.sql", ""), step)(env), l.server.Database(name).Drop(context.WithoutCancel(ctx)))
}
