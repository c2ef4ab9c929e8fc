package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// memosBeside returns the memo files of what may be a DBF table. Their bytes are as much a part of it as its own.
func memosBeside(path string) (memos []File) {
	if isPacked(path) {
		path = withoutExtension(path)
	}
	if format := formatOf(path); format != "dbf" && format != "" {
		return nil
	}
	folder, stem := filepath.Split(withoutExtension(path))
	for _, extension := range []string{".dbt", ".fpt"} {
		if memo, found := findInAnyCase(folder, stem, extension); found {
			memos = append(memos, memo)
		}
	}
	return memos
}

// findInAnyCase tries the usual spellings, as listing the folder for each of its files would take quadratic time.
func findInAnyCase(folder, stem, extension string) (File, bool) {
	for _, stem := range slices.Compact([]string{stem, strings.ToLower(stem), strings.ToUpper(stem)}) {
		for _, extension := range []string{extension, strings.ToUpper(extension)} {
			if info, err := os.Stat(folder + stem + extension); err == nil && info.Mode().IsRegular() {
				return File{Name: folder + stem + extension, ModTime: info.ModTime()}, true
			}
		}
	}
	return File{}, false
}
