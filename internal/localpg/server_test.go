package localpg

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

func TestRestartKeepsDataAndCloseDeletesIt(t *testing.T) {
	t.Parallel()
	server, err := Start(t.Context(), Options{Settings: Disposable()})
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(server.Exec(t.Context(), "CREATE TABLE kept ()"), server.Restart(t.Context()),
		server.Exec(t.Context(), "TABLE kept"), server.Close())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(server.cluster.dir); !os.IsNotExist(err) {
		t.Errorf("the folder is still there: %v", err)
	}
}

func TestFailedStartShowsTheLog(t *testing.T) {
	t.Parallel()
	_, err := Start(t.Context(), Options{Settings: map[string]string{"no_such_setting": "1"}})
	if err == nil || !strings.Contains(err.Error(), `unrecognized configuration parameter "no_such_setting"`) {
		t.Errorf("got %v", err)
	}
}

func TestServerDiesWithItsParent(t *testing.T) {
	t.Parallel()
	if os.Getenv("LOCALPG_PARENT") != "" {
		server, err := Start(t.Context(), Options{Settings: Disposable()})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Println(server.cluster.dir)
		time.Sleep(time.Minute)
		return
	}
	parent := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	parent.Env = append(os.Environ(), "LOCALPG_PARENT=1")
	output, err := parent.StdoutPipe()
	if err := errors.Join(err, parent.Start()); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	socket := filepath.Join(strings.TrimSpace(line), ".s.PGSQL.5432")
	_, err = os.Stat(socket)
	if err := errors.Join(err, parent.Process.Kill()); err != nil {
		t.Fatal(err)
	}
	_ = parent.Wait() // reports the kill
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(filepath.Dir(socket)); os.IsNotExist(err) {
			return
		}
	}
	t.Error("the server's folder outlived its parent")
}

func TestDownloadIsCopiedForAnotherAccount(t *testing.T) {
	cache, target, released := t.TempDir(), filepath.Join(t.TempDir(), "postgres"), false
	err := errors.Join(os.Mkdir(filepath.Join(cache, "bin"), 0o700),
		os.WriteFile(filepath.Join(cache, "bin", "initdb"), []byte("#!/bin/sh\n"), 0o700))
	if err != nil {
		t.Fatal(err)
	}
	binaries, err := download(t.Context(), embeddedpostgres.ProviderFunc(
		func(context.Context, embeddedpostgres.BinaryRequest) (*embeddedpostgres.Installation, error) {
			return &embeddedpostgres.Installation{Dir: cache, Release: func() error { released = true; return nil }}, nil
		}), target)
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.Stat(filepath.Join(binaries, "initdb"))
	if err != nil || program.Mode().Perm()&0o005 != 0o005 || !released {
		t.Errorf("got %v, %v, released %v", program, err, released)
	}
}

func TestFailedDownloadNamesTheWaysOut(t *testing.T) {
	_, err := download(t.Context(), embeddedpostgres.ProviderFunc(
		func(context.Context, embeddedpostgres.BinaryRequest) (*embeddedpostgres.Installation, error) {
			return nil, io.ErrUnexpectedEOF
		}), t.TempDir())
	if !errors.Is(err, io.ErrUnexpectedEOF) || !strings.Contains(err.Error(), BinariesVariable) {
		t.Errorf("got %v", err)
	}
}
