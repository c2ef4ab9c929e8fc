package job

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/source"
)

// inbox is the glob of a load with files: each. Files go by the end of their path, so that the inbox may move or be
// mounted elsewhere.
type inbox struct {
	// pattern is the glob from its first wildcard on, and folder the name of the folder that it starts in.
	folder, pattern string
}

func inboxOf(glob string) inbox {
	parts := strings.Split(filepath.ToSlash(absolute(glob)), "/")
	first := len(parts) - 1
	for i := range parts[:first] {
		if source.IsGlob(strings.Join(parts[:i+1], "/")) {
			first = i
			break
		}
	}
	return inbox{folder: parts[max(0, first-1)], pattern: strings.Join(parts[first:], "/")}
}

// split returns the parts of a path that stand where the inbox's folder and pattern do.
func (in inbox) split(path string) (folder, name string) {
	parts := strings.Split(filepath.ToSlash(path), "/")
	first := max(0, len(parts)-1-strings.Count(in.pattern, "/"))
	return parts[max(0, first-1)], strings.Join(parts[first:], "/")
}

func (in inbox) name(path string) string {
	_, name := in.split(path)
	return name
}

// holds is false for a file that --from brought from elsewhere, such as mended rejects: its name says nothing of
// the order of the others.
func (in inbox) holds(path string) bool {
	folder, name := in.split(path)
	matches, _ := filepath.Match(in.pattern, name) // an invalid glob holds nothing
	return matches && folder == in.folder
}

// has is also true of reverted bytes under a new name, which would otherwise stay in the way as a late file.
func (in inbox) has(loaded []ledger.File, path, checksum string) bool {
	return slices.ContainsFunc(loaded, func(file ledger.File) bool {
		return file.Checksum == checksum && in.name(file.Source) == in.name(path)
	}) || latestWith(loaded, []string{checksum}).Reverted
}

// successor returns a loaded file of the inbox that sorts after path.
func (in inbox) successor(loaded []ledger.File, path string) (ledger.File, bool) {
	at := slices.IndexFunc(loaded, func(file ledger.File) bool {
		return !file.Reverted && in.holds(file.Source) && in.name(file.Source) > in.name(path)
	})
	if at < 0 || !in.holds(path) {
		return ledger.File{}, false
	}
	return loaded[at], true
}

// absolute makes a file's path mean the same from any working folder.
func absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil || path == "-" || source.IsURL(path) {
		return path
	}
	return whole
}

func globFinds(glob, path string) bool {
	matches, _ := filepath.Match(absolute(glob), absolute(path)) // listing it reports an invalid glob
	return matches
}
