//go:build unix

package localpg

import (
	"cmp"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"syscall"
)

// nobody looks up the unprivileged account. Its numbers differ between Linux and macOS, and initdb refuses a user
// that the system does not know.
func nobody() (*syscall.Credential, error) {
	account, err := user.Lookup("nobody")
	if err != nil {
		return nil, fmt.Errorf("root cannot run Postgres, so run this as another user: %w", err)
	}
	uid, uidErr := strconv.ParseInt(account.Uid, 10, 64)
	gid, gidErr := strconv.ParseInt(account.Gid, 10, 64)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, cmp.Or(uidErr, gidErr)
}

// privateFolder makes a folder for the server and says how to run it: never as root, which Postgres refuses, and
// in a process group of its own, so that Ctrl-C reaches only this process.
func privateFolder() (string, *syscall.SysProcAttr, error) {
	account := &syscall.SysProcAttr{Setpgid: true}
	parent := os.Getenv(FolderVariable)
	if os.Geteuid() != 0 {
		dir, err := os.MkdirTemp(parent, "pgdifflog-")
		return dir, account, err
	}
	owner, err := nobody()
	if err != nil {
		return "", nil, err
	}
	account.Credential = owner
	dir, err := os.MkdirTemp(cmp.Or(parent, "/tmp"), "pgdifflog-") // root's TMPDIR may be closed to others
	if err != nil {
		return "", nil, err
	}
	return dir, account, os.Chown(dir, int(owner.Uid), int(owner.Gid))
}
