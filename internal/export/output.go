package export

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/spec"
)

// output is one file. It is written under a hidden name beside its own, unless it is a pipe, a device or the
// caller's writer.
type output struct {
	path string // as the user gave it
	// finalPath is the regular file to create or replace, past any links. It is empty for the other kinds.
	finalPath string
	replaces  fs.FileInfo

	writer      io.Writer
	file        *os.File
	rows, bytes int64
	// syncing runs at most one Sync beside the writes, so that little is left to wait for at the end.
	syncing errgroup.Group
}

func newOutput(path string) (*output, error) {
	out := &output{path: path}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return nil, spec.Usagef("cannot write %s: there is no folder %s", path, filepath.Dir(path))
		}
		out.finalPath, err = path, nil
	case err != nil:
	case info.IsDir():
		return nil, spec.Usagef("%s is a folder; name a file in it", path)
	case info.Mode().IsRegular():
		out.replaces = info
		out.finalPath, err = filepath.EvalSymlinks(path)
	}
	return out, err
}

func (o *output) open() (err error) {
	if o.writer != nil {
		return nil
	}
	const create = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	hidden := filepath.Join(filepath.Dir(o.finalPath), ".pgdifflog-"+rand.Text()+".tmp")
	switch {
	case o.finalPath == "":
		o.file, err = os.OpenFile(o.path, os.O_WRONLY, 0)
	case o.replaces == nil:
		o.file, err = os.OpenFile(hidden, create, 0o666)
	default: // a private file stays private
		if o.file, err = os.OpenFile(hidden, create, o.replaces.Mode().Perm()); err == nil {
			_ = o.file.Chmod(o.replaces.Mode().Perm()) // only undoes the umask, and some file systems have no modes
		}
	}
	o.writer = o.file
	o.syncing.SetLimit(1)
	return o.explain(err)
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.writer.Write(data)
	o.bytes += int64(n)
	if o.finalPath != "" {
		o.syncing.TryGo(o.file.Sync)
	}
	return n, o.explain(err)
}

// close returns once the bytes are on the disk, so that no crash can leave a part of them under the name.
func (o *output) close() error {
	if o.file == nil {
		return nil
	}
	if o.finalPath != "" {
		if err := cmp.Or(o.file.Sync(), o.syncing.Wait()); err != nil {
			return o.explain(err)
		}
	}
	return o.explain(o.file.Close())
}

func (o *output) publish() error {
	if o.finalPath == "" {
		return nil
	}
	return os.Rename(o.file.Name(), o.finalPath)
}

func (o *output) discard() {
	if o.file == nil {
		return
	}
	_ = o.file.Close() // it is closed already, or has failed
	if o.finalPath != "" {
		_ = os.Remove(o.file.Name()) // it is gone if it was published
	}
}

// explain names the user's file in place of the hidden one.
func (o *output) explain(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("writing %s: %w", o.path, pathErr.Err)
	}
	return err
}
