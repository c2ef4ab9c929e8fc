// Package draft writes a file under a hidden name beside its own, so that it appears only when it is whole.
package draft

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const prefix, suffix = ".pgdifflog-", ".tmp"

// File is a draft. It stays open until Publish or Discard, which tells it from one whose process has died.
type File struct {
	*os.File
	path string
}

// Create starts a draft of the file at path, and removes the drafts that killed processes have left in its folder.
func Create(path string, mode fs.FileMode) (*File, error) {
	folder := filepath.Dir(path)
	sweep(folder)
	for {
		file, err := os.OpenFile(filepath.Join(folder, prefix+rand.Text()+suffix), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return nil, err
		}
		if hold(file) {
			return &File{File: file, path: path}, nil
		}
		_ = file.Close() // another process's sweep was quicker
	}
}

// Publish gives the draft its name. Sync it first, or a crash can leave a part of it under that name.
func (f *File) Publish() error { return closeAs(f.File, f.path) }

// Discard leaves the path as it was. After Publish it does nothing.
func (f *File) Discard() {
	_ = f.Close()
	_ = os.Remove(f.Name())
}

// Explain names the user's file in an error of writing, in place of the hidden one.
func Explain(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("writing %s: %w", name, pathErr.Err)
	}
	return err
}

// sweep leaves what it may not list or remove.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if name := entry.Name(); entry.Type().IsRegular() && strings.HasPrefix(name, prefix) && strings.HasSuffix(name, suffix) {
			removeUnlessHeld(filepath.Join(folder, name))
		}
	}
}
