//go:build release

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/manual"
)

// sh runs a script that must succeed. go stamps versions as it does by default, and keeps the caller's other flags,
// for which its cache is warm.
func sh(t *testing.T, folder, script string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "bash", "-eo", "pipefail", "-c", script)
	command.Dir = folder
	command.Env = append(command.Environ(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -buildvcs=auto", "GOWORK=off")
	printed, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s\n%v\n%s", script, err, printed)
	}
	return string(printed)
}

// copyOfCheckout is a repository whose one commit has the checkout's files as they are now.
func copyOfCheckout(t *testing.T) string {
	clone := t.TempDir()
	sh(t, "..", "git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -xo -C "+clone)
	sh(t, clone, `git init -q; git config user.name test; git config user.email test@example.org
		git config commit.gpgSign false; git config tag.gpgSign false; git add .; git commit -qm copy`)
	return clone
}

// example returns a page's first block that has the words.
func example(t *testing.T, path, words string) string {
	t.Helper()
	page, err := manual.Parse(read(t, "..", path))
	check(t, err)
	for _, step := range page.Steps {
		if strings.Contains(step.Text, words) {
			return step.Text
		}
	}
	t.Fatalf("%s has no block with %q", path, words)
	return ""
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	check(t, err)
	return string(content)
}

func write(t *testing.T, folder, name, content string) {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
