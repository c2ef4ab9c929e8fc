package source

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

// File is a file that a glob matches.
type File struct {
	Name string
	// ModTime is the latest of its own and its memo files'.
	ModTime time.Time
}

// IsGlob reports whether a path is a pattern. A file that is really called report[1].csv is not.
func IsGlob(path string) bool {
	if IsURL(path) || !strings.ContainsAny(path, "*?[") {
		return false
	}
	_, err := os.Lstat(path)
	return err != nil
}

// List returns the files that a glob matches, in name order. As in a shell, * does not match a hidden file, such as
// one that rsync is still writing.
func List(glob string) ([]File, error) {
	paths, err := filepath.Glob(glob)
	if err != nil {
		return nil, spec.Usagef("%q is not a valid glob", glob)
	}
	slices.Sort(paths)
	var files []File
	for _, path := range paths {
		if isHidden(path) && !isHidden(glob) {
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if info.IsDir() {
			continue
		}
		file := File{Name: path, ModTime: info.ModTime()}
		for _, memo := range memosBeside(path) {
			if memo.ModTime.After(file.ModTime) {
				file.ModTime = memo.ModTime
			}
		}
		files = append(files, file)
	}
	return files, nil
}

// isHidden is also true of the lock file that Excel keeps beside an open workbook.
func isHidden(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$")
}

func resolveGlob(ctx context.Context, glob string, choice spec.Files) (*Input, error) {
	if choice != spec.FilesLatest && choice != spec.FilesTogether {
		return nil, spec.Usagef("%q is a glob; say which files to load with files: latest, together or (in a job) each", glob)
	}
	files, err := List(glob)
	if err != nil {
		return nil, err
	}
	if choice == spec.FilesLatest && len(files) > 1 {
		files = files[len(files)-1:]
	}
	return ResolveFiles(ctx, glob, files)
}

// ResolveFiles returns files that a glob matched as the parts of one image.
func ResolveFiles(ctx context.Context, glob string, files []File) (*Input, error) {
	if len(files) == 0 {
		return nil, fmt.Errorf("no file matches %s", glob)
	}
	in := newInput(ctx, glob)
	if len(files) == 1 {
		in.name = files[0].Name
	}
	for _, file := range files {
		p, err := filePart(file.Name)
		if err != nil {
			return nil, errors.Join(err, in.Close())
		}
		in.parts = append(in.parts, p)
	}
	return in, nil
}
