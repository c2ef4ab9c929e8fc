package export

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// move is one rename of those that publish an export.
type move struct{ do, undo func() error }

// moves takes the old files away and brings the new ones. The first part goes first and comes last, so that it is
// there only beside all of its own export.
func (d *destination) moves() (moves []move) {
	if len(d.outputs) > 1 || len(d.surplus) > 0 { // else one rename replaces all
		for _, path := range d.oldFiles() {
			moves = append(moves, d.moveAside(path))
		}
	}
	for _, out := range slices.Concat(d.outputs[1:], d.outputs[:1]) {
		moves = append(moves, move{do: out.publish, undo: out.withdraw})
	}
	return moves
}

// oldFiles are those that the export replaces, in order.
func (d *destination) oldFiles() (paths []string) {
	for _, out := range d.outputs {
		if isFile(out.finalPath) {
			paths = append(paths, out.finalPath)
		}
	}
	return append(paths, d.surplus...)
}

// asideFolder holds an old file until the new ones have their names. A link may lead to another file system, so it
// lies beside the file.
func (d *destination) asideFolder(path string) string {
	return filepath.Join(filepath.Dir(path), ".pgdifflog-old-"+filepath.Base(d.pattern))
}

func (d *destination) moveAside(path string) move {
	folder := d.asideFolder(path)
	aside := filepath.Join(folder, filepath.Base(path))
	return move{
		do: func() error {
			if err := os.MkdirAll(folder, 0o777); err != nil {
				return err
			}
			return os.Rename(path, aside)
		},
		undo: func() error { return os.Rename(aside, path) },
	}
}

// clearAside calls remove on each folder that may hold old files.
func (d *destination) clearAside(remove func(string) error) {
	if !d.hasParts {
		return
	}
	_ = remove(d.asideFolder(d.pattern)) // the next export tries again
	for _, out := range d.outputs {
		if out.finalPath != "" {
			_ = remove(d.asideFolder(out.finalPath))
		}
	}
}

// carryOut makes all the moves, or takes back those that it has made.
func carryOut(moves []move) error {
	for i, next := range moves {
		cause := next.do()
		if cause == nil {
			continue
		}
		for _, made := range slices.Backward(moves[:i]) {
			if err := made.undo(); err != nil { // the first part must not return to what is left
				return errors.Join(cause, fmt.Errorf("the old parts could not be put back: %w", err))
			}
		}
		return cause
	}
	return nil
}
