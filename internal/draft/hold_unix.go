//go:build unix

package draft

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// hold locks a new file until it is closed, and reports whether it still has its name.
func hold(file *os.File) bool {
	_ = syscall.Flock(int(file.Fd()), syscall.LOCK_EX) // where there are no locks, no sweep gets one either
	_, err := os.Lstat(file.Name())
	return !errors.Is(err, fs.ErrNotExist)
}

func removeUnlessHeld(path string) {
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
	if err != nil {
		return
	}
	defer file.Close()
	if syscall.Flock(int(file.Fd()), syscall.LOCK_SH|syscall.LOCK_NB) == nil {
		_ = os.Remove(path)
	}
}

// closeAs renames first, as closing lets go of the lock.
func closeAs(file *os.File, path string) error {
	return cmp.Or(os.Rename(file.Name(), path), file.Close())
}
