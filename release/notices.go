package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// linkedPackages has go list print each package that is not ours: its module, the module's folder and its own.
const linkedPackages = `{{if .Standard}}Go{{"\t"}}{{.Root}}{{"\t"}}{{.Dir}}` +
	`{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Version}}{{"\t"}}{{.Module.Dir}}{{"\t"}}{{.Dir}}{{end}}`

var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// notices gathers the licences of all code in the target's binary, most of which ask to be passed on with it.
func notices(target target) (file, error) {
	listing, err := target.goTool("list", "-deps", "-f", linkedPackages, mainPackage)
	if err != nil {
		return file{}, err
	}
	paths := map[string]string{} // by heading
	for line := range strings.Lines(listing) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		module, root, folder := fields[0], fields[1], fields[2]
		found, err := noticesAbove(root, folder)
		if err != nil {
			return file{}, err
		}
		if len(found) == 0 {
			return file{}, fmt.Errorf("%s has no licence file in %s", module, root)
		}
		for _, path := range found {
			paths[module+": "+filepath.ToSlash(path[len(root)+1:])] = path
		}
	}
	text := []byte("The pgdifflog binary contains the following software, under these terms.\n")
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		terms, err := os.ReadFile(paths[heading])
		if err != nil {
			return file{}, err
		}
		text = fmt.Appendf(text, "\n\n==== %s\n\n%s", heading, terms)
	}
	return file{"THIRD-PARTY-NOTICES", 0o644, text}, nil
}

// noticesAbove looks in each folder from a package's up to its module's, as borrowed code keeps a licence of its own.
func noticesAbove(root, folder string) (paths []string, err error) {
	for ; len(folder) >= len(root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && noticeName.MatchString(entry.Name()) {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths, nil
}
