package export

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/draft"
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
	draft       *draft.File
	device      *os.File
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
	switch {
	case o.writer != nil:
		return nil
	case o.finalPath == "":
		o.device, err = os.OpenFile(o.path, os.O_WRONLY, 0)
		o.writer = o.device
		return draft.Explain(o.path, err)
	case o.replaces == nil:
		o.draft, err = draft.Create(o.finalPath, 0o666)
	default: // a private file stays private
		if o.draft, err = draft.Create(o.finalPath, o.replaces.Mode().Perm()); err == nil {
			_ = o.draft.Chmod(o.replaces.Mode().Perm()) // only undoes the umask, and some file systems have no modes
		}
	}
	o.writer = o.draft
	o.syncing.SetLimit(1)
	return draft.Explain(o.path, err)
}

func (o *output) Write(data []byte) (int, error) {
	n, err := o.writer.Write(data)
	o.bytes += int64(n)
	if o.draft != nil {
		o.syncing.TryGo(o.draft.Sync)
	}
	return n, draft.Explain(o.path, err)
}

// close returns once the bytes are on the disk, so that no crash can leave a part of them under the name.
func (o *output) close() (err error) {
	if o.draft != nil {
		err = cmp.Or(o.draft.Sync(), o.syncing.Wait())
	} else if o.device != nil {
		err = o.device.Close()
	}
	return draft.Explain(o.path, err)
}

func (o *output) publish() error {
	if o.draft == nil {
		return nil
	}
	return o.draft.Publish()
}

// withdraw removes a published file.
func (o *output) withdraw() error {
	if o.draft == nil {
		return nil
	}
	return os.Remove(o.finalPath)
}

func (o *output) discard() {
	if o.draft != nil {
		o.draft.Discard()
	} else if o.device != nil {
		_ = o.device.Close() // it is closed already, or has failed
	}
}
