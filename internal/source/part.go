package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"sync/atomic"

	"github.com/pgdifflog/pgdifflog/internal/spool"
)

// part is one file of an Input.
type part struct {
	name string
	// path has the extension that chooses the format.
	path  string
	store store
	// memos are the files beside it that hold a DBF table's long values.
	memos   []*part
	isQuery bool
}

// store holds a part's bytes.
type store interface {
	io.Closer
	// Await waits for this many bytes, or for the end, and returns how many there are.
	Await(canceled <-chan struct{}, size int64) (int64, error)
	io.ReaderAt
	KnownSize() int64
}

// withMemos lists the part and those that belong to it.
func (p *part) withMemos() []*part { return append([]*part{p}, p.memos...) }

// verify fails if the bytes are no longer those that were found.
func (p *part) verify() (err error) {
	for _, file := range p.withMemos() {
		if onDisk, ok := file.store.(*fileStore); ok {
			err = cmp.Or(err, onDisk.verify())
		}
	}
	return err
}

func (p *part) close() (err error) {
	for _, file := range p.withMemos() {
		err = errors.Join(err, file.store.Close())
	}
	return err
}

func filePart(path string) (*part, error) {
	if path == "-" {
		return streamPart(path, os.Stdin), nil
	}
	p, err := openPart(path)
	if err != nil {
		return nil, err
	}
	for _, file := range memosBeside(path) {
		memo, err := openPart(file.Name)
		if err != nil {
			return nil, errors.Join(err, p.close())
		}
		p.memos = append(p.memos, memo)
	}
	return p, nil
}

func openPart(path string) (*part, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && info.IsDir() {
		err = fmt.Errorf("%s is a folder; name a file, or a glob such as *.csv", path)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	if !info.Mode().IsRegular() {
		return &part{name: path, path: path, store: spool.From(file, func() { _ = file.Close() })}, nil
	}
	return &part{name: path, path: path, store: &fileStore{File: file, found: info}}, nil
}

func streamPart(path string, in io.Reader) *part {
	p := &part{name: path, path: path}
	if cmp.Or(path, "-") == "-" {
		p.name = "stdin"
	}
	if file, ok := in.(*os.File); ok { // redirected from a file, which needs no copy
		offset, seekErr := file.Seek(0, io.SeekCurrent)
		if info, err := file.Stat(); err == nil && seekErr == nil && offset == 0 && info.Mode().IsRegular() {
			p.store = &fileStore{File: file, found: info, borrowed: true}
			return p
		}
	}
	p.store = spool.From(in, nil)
	return p
}

type fileStore struct {
	*os.File
	found    os.FileInfo
	borrowed bool
}

func (f *fileStore) Await(<-chan struct{}, int64) (int64, error) { return f.found.Size(), nil }
func (f *fileStore) KnownSize() int64                            { return f.found.Size() }

var errChanged = errors.New("the file changed while it was read; wait until it is whole, " +
	"or have it written under another name and renamed")

func (f *fileStore) verify() error {
	now, err := f.Stat()
	if err == nil && (now.Size() != f.found.Size() || !now.ModTime().Equal(f.found.ModTime())) {
		return errChanged
	}
	return err
}

func (f *fileStore) Close() error {
	if f.borrowed {
		return nil
	}
	return f.File.Close()
}

// view reads a store for one Reader.
type view struct {
	store    store
	canceled <-chan struct{}
	count    *atomic.Int64 // of bytes read; may be nil
}

func (p *part) view(canceled <-chan struct{}, count *atomic.Int64) view {
	return view{store: p.store, canceled: canceled, count: count}
}

func (v view) ReadAt(dst []byte, offset int64) (int, error) {
	select {
	case <-v.canceled:
		return 0, context.Canceled
	default:
	}
	size, err := v.store.Await(v.canceled, offset+int64(len(dst)))
	if err != nil {
		return 0, err
	}
	count, err := io.NewSectionReader(v.store, 0, size).ReadAt(dst, offset)
	if v.count != nil {
		v.count.Add(int64(count))
	}
	return count, err
}

func (v view) reader() io.Reader { return io.NewSectionReader(v, 0, math.MaxInt64) }

// whole waits for the end of a stream.
func (v view) whole() (*io.SectionReader, error) {
	size, err := v.store.Await(v.canceled, math.MaxInt64)
	return io.NewSectionReader(v, 0, size), err
}
