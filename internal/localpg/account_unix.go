//go:build unix

package localpg

import (
	"cmp"
	"os"
	"syscall"
)

// nobody is the unprivileged user and group that Linux reserves.
const nobody = 65534

// privateFolder makes a folder for the server and says how to run it: never as root, which Postgres refuses, and
// in a process group of its own, so that Ctrl-C reaches only this process.
func privateFolder() (string, *syscall.SysProcAttr, error) {
	account := &syscall.SysProcAttr{Setpgid: true}
	parent := os.Getenv(FolderVariable)
	if os.Geteuid() != 0 {
		dir, err := os.MkdirTemp(parent, "pgdifflog-")
		return dir, account, err
	}
	account.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	dir, err := os.MkdirTemp(cmp.Or(parent, "/tmp"), "pgdifflog-") // root's TMPDIR may be closed to others
	if err != nil {
		return "", nil, err
	}
	return dir, account, os.Chown(dir, nobody, nobody)
}
