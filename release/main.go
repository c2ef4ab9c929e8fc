// Command release builds what a release publishes: for each target an archive with a static binary, for Linux also a
// Debian package, and their checksums. Run it at the top of a git clone, whose tag gives the version:
//
//	go run ./release [-o FOLDER] [OS/ARCH...]
//
// It needs git, and dpkg-deb for the packages. One commit and one Go version always give the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const allTargets = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	folder := flag.String("o", "dist", "write the files to this `FOLDER`")
	flag.Parse()
	names := flag.Args()
	if len(names) == 0 {
		names = strings.Fields(allTargets)
	}
	if err := release(names, *folder); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(names []string, folder string) error {
	targets, err := parseTargets(names)
	if err != nil {
		return err
	}
	// Everything is built before anything is written, as a new file in the clone would mark the version as dirty.
	var artifacts []file
	for _, target := range targets {
		fmt.Fprintln(os.Stderr, "building", target)
		built, err := artifactsOf(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		artifacts = append(artifacts, built...)
	}
	artifacts = append(artifacts, checksums(artifacts))
	for _, artifact := range artifacts {
		if err := artifact.writeIn(folder); err != nil {
			return err
		}
		fmt.Println(filepath.Join(folder, artifact.name))
	}
	return nil
}

func artifactsOf(target target) ([]file, error) {
	build, err := compile(target)
	if err != nil {
		return nil, err
	}
	packed, err := archive(build)
	if err != nil || target.os != "linux" {
		return []file{packed}, err
	}
	deb, err := debianPackage(build)
	return []file{packed, deb}, err
}

// checksums is in the form that sha256sum --check reads.
func checksums(artifacts []file) file {
	var lines []byte
	for _, artifact := range artifacts {
		lines = fmt.Appendf(lines, "%x  %s\n", sha256.Sum256(artifact.content), artifact.name)
	}
	return file{"SHA256SUMS", 0o644, lines}
}

// file is an artifact, or a member of one.
type file struct {
	name    string
	mode    os.FileMode
	content []byte
}

func (f file) writeIn(folder string) error {
	path := filepath.Join(folder, f.name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path, f.content, f.mode); err != nil {
		return err
	}
	return os.Chmod(path, f.mode) // whatever the umask
}

// output runs a program with further variables, and lets its messages through.
func output(variables []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), variables...), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", program, err)
	}
	return string(printed), nil
}
