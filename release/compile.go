package main

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const mainPackage = "./cmd/pgdifflog"

type target struct{ os, arch string }

func parseTargets(names []string) (targets []target, err error) {
	for _, name := range names {
		if !slices.Contains(strings.Fields(allTargets), name) {
			return nil, fmt.Errorf("there is no target %q; choose among %s", name, allTargets)
		}
		system, arch, _ := strings.Cut(name, "/")
		targets = append(targets, target{system, arch})
	}
	return targets, nil
}

func (t target) String() string { return t.os + "/" + t.arch }

// goTool runs the go command for the target. Without cgo the binary needs no C library, and the builder's own flags
// must not reach it.
func (t target) goTool(args ...string) (string, error) {
	return output([]string{
		"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOWORK=off", "GOFLAGS=-trimpath",
	}, "go", args...)
}

// build is a binary and the papers that must travel with it.
type build struct {
	target
	version   string // without the v
	committed time.Time

	binary, licence, notices file
}

func compile(target target) (*build, error) {
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return nil, fmt.Errorf("%w; run this at the top of the clone", err)
	}
	folder, err := os.MkdirTemp("", "pgdifflog-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	b := &build{target: target, binary: file{name: "pgdifflog", mode: 0o755}, licence: file{"LICENSE", 0o644, licence}}
	if target.os == "windows" {
		b.binary.name += ".exe"
	}
	path := filepath.Join(folder, b.binary.name)
	if _, err := target.goTool("build", "-buildvcs=true", "-ldflags=-s -w", "-o", path, mainPackage); err != nil {
		return nil, err
	}
	if err := b.readStamp(path); err != nil {
		return nil, err
	}
	if b.binary.content, err = os.ReadFile(path); err != nil {
		return nil, err
	}
	b.notices, err = notices(target)
	return b, err
}

// readStamp takes the version from where --version does, so that a file's name and its binary cannot disagree.
func (b *build) readStamp(path string) error {
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return err
	}
	b.version = strings.TrimPrefix(info.Main.Version, "v")
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			b.committed, err = time.Parse(time.RFC3339, setting.Value)
			return err
		}
	}
	return errors.New("the version comes from git, and this folder is no git clone")
}
