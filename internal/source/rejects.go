package source

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/draft"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/clean"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Rejects writes bad lines to a file that can be mended and loaded again with the same options.
type Rejects struct {
	reader *Reader
	path   string
	file   *draft.File
	out    *bufio.Writer
	// picks has one pick for each picked field, in the order of the fields.
	picks []int
	count int
}

// CreateRejects starts a rejects file. Until Close, whatever is at path stays, so that may be the file being read.
// It refuses to replace anything but an earlier rejects file.
func (r *Reader) CreateRejects(path string) (*Rejects, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := checkReplaceable(path); err != nil {
		return nil, err
	}
	file, err := draft.Create(path, 0o666)
	if err != nil {
		return nil, fmt.Errorf("create the rejects file %s: %w", path, errors.Unwrap(err))
	}
	return &Rejects{reader: r, path: path, file: file, out: bufio.NewWriter(file), picks: r.pickOfEachField()}, nil
}

func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().IsRegular() && info.Size() == 0 {
		return nil //nolint:nilerr // creating the file will say what is wrong
	}
	start := make([]byte, 64)
	if info.Mode().IsRegular() {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		_, _ = io.ReadFull(file, start) // what cannot be read is no rejects file
		_ = file.Close()
	}
	if !isRejects(start) {
		return spec.Usagef("%s exists and is not a rejects file; give rejects another name", path)
	}
	return nil
}

// pickOfEachField prefers a field's pick as text, which has the value as it stood.
func (r *Reader) pickOfEachField() []int {
	chosen := slices.Repeat([]int{-1}, len(r.Fields()))
	for i, pick := range r.picks {
		if chosen[pick.Field] < 0 || pick.Type.Category == pgtext.String {
			chosen[pick.Field] = i
		}
	}
	return slices.DeleteFunc(chosen, func(pick int) bool { return pick < 0 })
}

// Write adds a bad line of the Reader's latest batch.
func (w *Rejects) Write(bad pgtext.BadLine) error {
	fault := w.reader.Explain(bad)
	reason := bad.Reason
	if fault.Field != "" {
		reason = fmt.Sprintf("field %q: %s", fault.Field, reason)
	}
	if len(w.reader.in.parts) > 1 {
		reason = fault.Place.File + ": " + reason
	}
	line := strconv.FormatInt(fault.Place.Line, 10)
	var text []byte
	if w.reader.mayLack {
		text = w.appendJSON(text, line, reason, bad)
	} else {
		if w.count == 0 {
			text = appendCSV(text, lineField, reasonField, w.header())
		}
		text = appendCSV(text, line, reason, w.values(bad))
	}
	w.count++
	_, err := w.out.Write(text)
	return w.explain(err)
}

func (w *Rejects) explain(err error) error { return draft.Explain("the rejects file "+w.path, err) }

func (w *Rejects) header() []*string {
	header := make([]*string, len(w.picks))
	for i, pick := range w.picks {
		header[i] = &w.reader.Fields()[w.reader.picks[pick].Field]
	}
	return header
}

func (w *Rejects) isMisshapen(bad pgtext.BadLine) bool { return w.reader.badRows[bad.Line] == nil }

// values returns one value for each field of the file.
func (w *Rejects) values(bad pgtext.BadLine) []*string {
	if w.isMisshapen(bad) {
		return bad.Values
	}
	values := make([]*string, len(w.picks))
	for i, pick := range w.picks {
		values[i] = bad.Values[pick]
		if values[i] != nil && w.reader.request.reading.Decimal == "," && clean.IsNumber(w.reader.picks[pick].Type) &&
			!slices.Contains(bad.Faulty, pick) && isPlainNumber(*values[i]) {
			values[i] = new(strings.Replace(*values[i], ".", ",", 1)) // the option will apply again
		}
	}
	return values
}

// Close puts the file in its place. With no lines, it removes an earlier one instead.
func (w *Rejects) Close() error {
	defer w.Discard()
	if w.count == 0 {
		if err := os.Remove(w.path); !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return nil
	}
	if err := cmp.Or(w.out.Flush(), w.file.Sync()); err != nil {
		return w.explain(err)
	}
	return w.file.Publish()
}

// Discard drops what was written and leaves the path as it was. After Close it does nothing.
func (w *Rejects) Discard() { w.file.Discard() }
