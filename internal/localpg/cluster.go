package localpg

import (
	"bufio"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

//go:embed supervise.sh
var superviseScript string

// The orders that supervise.sh takes.
const (
	keepData   = "keep\n"
	deleteData = "\n"
)

// cluster is a data folder and the server process on it.
type cluster struct {
	dir      string // holds the data and the socket; only the server's account can enter it
	binaries string
	settings map[string]string
	account  *syscall.SysProcAttr

	supervisor *exec.Cmd
	orders     io.WriteCloser
}

func newCluster(ctx context.Context, options Options) (*cluster, error) {
	dir, account, err := privateFolder()
	if err != nil {
		return nil, err
	}
	c := &cluster{dir: dir, binaries: Installed(ctx), settings: options.Settings, account: account}
	if c.binaries == "" {
		c.binaries, err = download(ctx, options.Download, filepath.Join(dir, "postgres"))
	}
	if err == nil {
		err = c.initialize(ctx)
	}
	if err == nil {
		err = c.start(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return c, nil
}

func (c *cluster) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = c.dir
	command.SysProcAttr = c.account
	// The user's PGPORT, PGDATA and the like are meant for another server.
	command.Env = []string{"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "TZ=UTC", "PGDATA=" + filepath.Join(c.dir, "data")}
	return command
}

func (c *cluster) initialize(ctx context.Context) error {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	output, err := c.command(ctx, filepath.Join(c.binaries, "initdb"), "--username=postgres", "--auth=trust",
		"--encoding=UTF8", "--locale="+locale, "--lc-messages=C", "--no-sync").CombinedOutput()
	if err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

func (c *cluster) start(ctx context.Context) error {
	args := []string{"-c", superviseScript, "supervise", c.dir, filepath.Join(c.binaries, "postgres"), "-h", "", "-k", c.dir}
	for name, value := range c.settings {
		args = append(args, "-c", name+"="+value)
	}
	c.supervisor = c.command(context.WithoutCancel(ctx), "/bin/sh", args...)
	log, err := c.supervisor.StderrPipe()
	if err != nil {
		return err
	}
	if c.orders, err = c.supervisor.StdinPipe(); err != nil {
		return err
	}
	if err := c.supervisor.Start(); err != nil {
		return err
	}
	if err := awaitReady(log); err != nil {
		return errors.Join(err, c.stop(deleteData))
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // only keeps the server from blocking on its log
	return nil
}

// awaitReady reads the server's log until it accepts connections. If it ends instead, the log is the error.
func awaitReady(log io.Reader) error {
	var seen []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.Contains(lines.Text(), "ready to accept") {
			return nil
		}
		seen = append(seen, lines.Text())
	}
	return fmt.Errorf("the server stopped:\n%s", strings.Join(seen, "\n"))
}

func (c *cluster) stop(order string) error {
	_, err := io.WriteString(c.orders, order)
	return errors.Join(err, c.supervisor.Wait())
}
