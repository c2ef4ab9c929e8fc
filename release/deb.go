package main

import (
	"crypto/md5"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// debianPackage builds a .deb from a build and the files in release/deb.
func debianPackage(b *build) (file, error) {
	// Only after a tilde does a pre-release sort before its release.
	version := strings.ReplaceAll(b.version, "-", "~")
	members, err := debianMembers(b, version)
	if err != nil {
		return file{}, err
	}
	folder, err := os.MkdirTemp("", "pgdifflog-deb-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(folder)
	tree, name := filepath.Join(folder, "tree"), fmt.Sprintf("pgdifflog_%s_%s.deb", version, b.arch)
	if err := writeTree(tree, members); err != nil {
		return file{}, err
	}
	_, err = output([]string{fmt.Sprint("SOURCE_DATE_EPOCH=", b.committed.Unix())},
		"dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", tree, filepath.Join(folder, name))
	if err != nil {
		return file{}, err
	}
	content, err := os.ReadFile(filepath.Join(folder, name))
	return file{name, 0o644, content}, err
}

func debianMembers(b *build, version string) ([]file, error) {
	members := []file{
		{name: "DEBIAN/control", mode: 0o644},
		{name: "DEBIAN/postinst", mode: 0o755},
		{name: "DEBIAN/prerm", mode: 0o755},
		{name: "DEBIAN/postrm", mode: 0o755},
		{name: "etc/pgdifflog/env", mode: 0o600},            // systemd reads it as root
		{name: "etc/pgdifflog/pgdifflog.yaml", mode: 0o644}, // the service reads it as a user made at its start
		{name: "usr/lib/systemd/system/pgdifflog.service", mode: 0o644},
	}
	for i, member := range members {
		var err error
		if members[i].content, err = os.ReadFile(filepath.Join("release", "deb", path.Base(member.name))); err != nil {
			return nil, err
		}
	}
	members = append(members,
		file{"usr/bin/pgdifflog", 0o755, b.binary.content},
		file{"usr/share/doc/pgdifflog/copyright", 0o644, fmt.Appendf(nil, "%s\n\n%s", b.licence.content, b.notices.content)})

	var conffiles, sums []byte
	size := 0
	for _, member := range members {
		size += len(member.content)
		switch top, _, _ := strings.Cut(member.name, "/"); top {
		case "etc":
			conffiles = fmt.Appendf(conffiles, "/%s\n", member.name)
		case "usr":
			sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(member.content), member.name) // for dpkg --verify
		}
	}
	control := &members[0].content
	*control = fmt.Appendf(*control, "Version: %s\nArchitecture: %s\nInstalled-Size: %d\n", version, b.arch, size/1024+1)
	return append(members, file{"DEBIAN/conffiles", 0o644, conffiles}, file{"DEBIAN/md5sums", 0o644, sums}), nil
}

// writeTree gives the folders their usual mode whatever the umask, as the package installs them too.
func writeTree(tree string, members []file) error {
	for _, member := range members {
		if err := member.writeIn(tree); err != nil {
			return err
		}
	}
	return filepath.WalkDir(tree, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return os.Chmod(name, 0o755)
	})
}
