package export

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	partMark = "{part}"
	// mostParts is the most workers that an export takes. A higher number in a name, such as a year, marks no part.
	mostParts = blocksBudget / blocksPerWorker / leastBlockBytes
)

func hasParts(what spec.Export) bool {
	return what.Writer == nil && strings.Contains(what.Path, partMark)
}

func partPath(pattern string, index int) string {
	return strings.ReplaceAll(pattern, partMark, fmt.Sprintf("%04d", index+1))
}

// destination is all the files of an export.
type destination struct {
	pattern  string
	hasParts bool
	outputs  []*output
	// surplus are the further parts of an earlier export, which a reader would take for rows of this one.
	surplus []string
	force   bool
}

// newDestination checks the names, and creates nothing.
func newDestination(what spec.Export, workers int) (*destination, error) {
	d := &destination{pattern: what.Path, hasParts: hasParts(what), force: what.Force}
	if what.Writer != nil {
		d.outputs = []*output{{path: what.Path, writer: what.Writer}}
		return d, nil
	}
	if what.Path == "" {
		return nil, spec.Usagef("export needs a file to write")
	}
	if strings.Contains(filepath.Dir(what.Path), partMark) {
		return nil, spec.Usagef("%s belongs in the file's name, not in its folder's", partMark)
	}
	parts := 1
	if d.hasParts {
		parts = workers
		for i := parts; i < mostParts; i++ { // past a gap too, as a reader may have taken some away
			if path := partPath(what.Path, i); isFile(path) {
				d.surplus = append(d.surplus, path)
			}
		}
	}
	for i := range parts {
		out, err := newOutput(partPath(what.Path, i))
		if err != nil {
			return nil, err
		}
		d.outputs = append(d.outputs, out)
	}
	return d, d.checkFree()
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func (d *destination) checkFree() error {
	taken := d.surplus
	for _, out := range d.outputs {
		if out.finalPath != "" && isFile(out.finalPath) {
			taken = []string{out.path}
			break
		}
	}
	if len(taken) > 0 && !d.force {
		return spec.Refusef("force", "%s exists; pass --force to replace it", taken[0])
	}
	return nil
}

// publish gives whole files their names.
func (d *destination) publish() error {
	if err := d.checkFree(); err != nil { // someone else may have been quicker
		return err
	}
	if err := carryOut(d.moves()); err != nil {
		d.clearAside(os.Remove) // only if empty: it may have what a killed export put there
		return err
	}
	d.clearAside(os.RemoveAll)
	return nil
}

// discard removes whatever has not been published.
func (d *destination) discard() {
	for _, out := range d.outputs {
		out.discard()
	}
}

// aftermath says what a failure leaves behind, as the end of a clause.
func (d *destination) aftermath() string {
	if d.outputs[0].finalPath == "" {
		return ", and its output is not whole"
	}
	return ", and wrote no file"
}

func (d *destination) files() []spec.ExportedFile {
	files := make([]spec.ExportedFile, len(d.outputs))
	for i, out := range d.outputs {
		files[i] = spec.ExportedFile{Path: out.path, Rows: out.rows, Bytes: out.bytes}
	}
	return files
}
