//go:build linux && tools

package faults_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

const noSpace = "[Nn]o space left on device"

// disk is a small file system. It needs no root, as a shell mounts it in namespaces of its own, and others reach it
// as that shell's working folder.
type disk struct {
	t       *testing.T
	path    string
	orders  io.Writer
	answers *bufio.Scanner
}

// newDisk makes a disk for the owner of a folder.
func newDisk(t *testing.T, folder string) *disk {
	shell := exec.Command("unshare", "--user", "--map-root-user", "--mount", "sh")
	info, err := os.Stat(folder)
	pgtest.Must(t, err)
	if owner := info.Sys().(*syscall.Stat_t); int(owner.Uid) != os.Geteuid() {
		shell.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: owner.Uid, Gid: owner.Gid}}
	}
	shell.Dir, shell.Stderr = "/", os.Stderr
	orders, err := shell.StdinPipe()
	pgtest.Must(t, err)
	answers, err := shell.StdoutPipe()
	pgtest.Must(t, err)
	pgtest.Must(t, shell.Start())
	t.Cleanup(func() { _, _ = orders.Close(), shell.Wait() })
	d := &disk{t: t, path: fmt.Sprintf("/proc/%d/cwd", shell.Process.Pid), orders: orders, answers: bufio.NewScanner(answers)}
	d.run("mount -t tmpfs -o size=32m,mode=700 tmpfs /tmp && cd /tmp")
	return d
}

func (d *disk) run(order string) {
	d.t.Helper()
	_, _ = fmt.Fprintln(d.orders, order+"; echo $?") // a shell that has gone gives no answer
	if !d.answers.Scan() || d.answers.Text() != "0" {
		d.t.Fatalf("in a user namespace, which this test needs, this failed: %s", order)
	}
}

func (d *disk) fill() { d.run("! cat /dev/zero >filler 2>/dev/null") }
func (d *disk) free() { d.run("rm filler") }

func TestFullDiskOnTheServer(t *testing.T) {
	t.Parallel()
	for _, c := range commands {
		if !commits(c) {
			continue
		}
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			server := shared(t)
			d := newDisk(t, socketFolder(t, server))
			pgtest.Must(t, server.Exec(t.Context(), "CREATE TABLESPACE "+c.name+" OWNER app LOCATION '"+d.path+"'"))
			t.Cleanup(func() { pgtest.Must(t, server.Exec(context.Background(), "DROP TABLESPACE "+c.name)) })
			r := newTrial(t, server, c, "TABLESPACE "+c.name)
			r.db.Exec("CHECKPOINT") // or the copy's own pages would find no room, and fail the other tests' checkpoints
			r.startToGate()
			d.fill()
			r.openGate()
			r.child.wait()
			d.free()
			r.stops(noSpace)
		})
	}
}

// onSmallDisk moves the program's folder.
func (r *trial) onSmallDisk() *disk {
	d := newDisk(r.t, r.folder)
	r.moveTo(d.path)
	return d
}

func TestFullDiskUnderAnExport(t *testing.T) {
	strike(t, func(r *trial) {
		d := r.onSmallDisk()
		r.startToGate()
		d.fill()
		r.openGate()
		r.ends("wrote no file: writing out/000..csv: "+noSpace, failed)
		d.free()
		r.recovers()
	}, named("export"))
}

func TestFullDiskUnderTheCopyOfAnInput(t *testing.T) {
	strike(t, func(r *trial) {
		d := r.onSmallDisk()
		d.fill()
		r.child = r.prepare("sync item - --mode mirror --ignore filler")
		r.child.Stdin = strings.NewReader(tooLongForMemory())
		r.launch(r.child)
		r.ends("TMPDIR.*"+noSpace, failed)
		d.free()
		r.recovers()
	}, named("sync"))
}

func TestFullDiskUnderTheRejectsFile(t *testing.T) {
	strike(t, func(r *trial) {
		d := r.onSmallDisk()
		r.write("bad.csv", csvOf(11, 2010, 2)+"2011,bad\n")
		d.fill()
		r.child = r.launch(r.prepare("sync item bad.csv --mode mirror --rejects rejects.csv"))
		r.ends("writing the rejects file rejects.csv: "+noSpace, failed)
		d.free()
		r.recovers()
	}, named("sync"))
}
