package source

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

func (c *content) unzip(member string) error {
	file, err := c.file()
	if err != nil {
		return err
	}
	archive, err := raw.OpenZip(file)
	if err != nil {
		return err
	}
	chosen, err := chooseMember(c.name, archive.File, member)
	if err != nil {
		return err
	}
	c.name, c.path = c.name+"/"+chosen.Name, chosen.Name
	c.beside = func(extension string) (raw.File, error) {
		index := slices.IndexFunc(archive.File, func(f *zip.File) bool {
			return strings.EqualFold(f.Name, withoutExtension(chosen.Name)+extension)
		})
		if index < 0 {
			return nil, os.ErrNotExist
		}
		unpacked, err := raw.OpenMember(archive.File[index])
		if err != nil {
			return nil, err
		}
		return c.spooled(unpacked)
	}
	unpacked, err := raw.OpenMember(chosen)
	if err == nil {
		c.become(unpacked)
	}
	return err
}

// chooseMember returns the named member, or else the only one in a format that can be read.
func chooseMember(archive string, files []*zip.File, name string) (*zip.File, error) {
	var all []string
	var exact, alike, known, visible []*zip.File
	for _, file := range files {
		if file.FileInfo().IsDir() || isHidden(file.Name) {
			continue
		}
		all, visible = append(all, file.Name), append(visible, file)
		if file.Name == name {
			exact = append(exact, file)
		}
		if strings.EqualFold(file.Name, name) || strings.EqualFold(path.Base(file.Name), name) {
			alike = append(alike, file)
		}
		if formatOf(file.Name) != "" {
			known = append(known, file)
		}
	}
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(alike) == 1:
		return alike[0], nil
	case name != "" && len(alike) == 0:
		return nil, fmt.Errorf("has no member %q%s", name, names.Suggest(name, all))
	case name == "" && len(visible) == 1:
		return visible[0], nil
	case name == "" && len(known) == 1:
		return known[0], nil
	case len(all) == 0:
		return nil, errors.New("is an empty archive")
	case slices.Contains(all, "xl/workbook.xml"):
		return nil, spec.Usagef("%s is a workbook; pass --format xlsx", archive)
	}
	return nil, spec.Usagef("%s holds %s; pass --member with the full name of one", archive, raw.List(all))
}
