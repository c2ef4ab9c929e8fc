package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// BinariesVariable names the folder that holds initdb and postgres.
const BinariesVariable = "PGDIFFLOG_PG_BIN"

// Installed returns the folder of this machine's initdb, postgres and psql, or "" where there is none.
func Installed(ctx context.Context) string {
	if dir := os.Getenv(BinariesVariable); dir != "" {
		return dir
	}
	// Client packages bring initdb or pg_config without the server, so the server is what to look for.
	if postgres, err := exec.LookPath("postgres"); err == nil {
		if target, err := filepath.EvalSymlinks(postgres); err == nil {
			return filepath.Dir(target)
		}
	}
	var patterns []string
	if dir, err := exec.CommandContext(ctx, "pg_config", "--bindir").Output(); err == nil {
		patterns = append(patterns, strings.TrimSpace(string(dir)))
	}
	patterns = append(patterns, "/usr/lib/postgresql/[1-9][0-9]/bin", "/usr/pgsql-*/bin",
		"/opt/homebrew/opt/postgresql@*/bin", "/usr/local/opt/postgresql@*/bin")
	for _, pattern := range patterns {
		if found, _ := filepath.Glob(filepath.Join(pattern, "postgres")); found != nil {
			return filepath.Dir(slices.Max(found))
		}
	}
	return ""
}

// download copies a release of Postgres into dir and returns the folder of its programs. The provider's cache is
// private to this user, and the server may have to run as another.
func download(ctx context.Context, provider embeddedpostgres.BinaryProvider, dir string) (string, error) {
	if provider == nil {
		provider = embeddedpostgres.DownloadProvider{}
	}
	installation, err := provider.Acquire(ctx, embeddedpostgres.BinaryRequest{
		Version: embeddedpostgres.V18, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH,
	})
	if err != nil {
		return "", fmt.Errorf("none is installed and the download failed: %w; install Postgres, or set %s or %s",
			err, BinariesVariable, ServerVariable)
	}
	if installation.Release != nil {
		defer installation.Release() //nolint:errcheck // the lease also ends with the process
	}
	if err := os.CopyFS(dir, os.DirFS(installation.Dir)); err != nil {
		return "", err
	}
	return filepath.Join(dir, "bin"), filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chmod(path, 0o755))
	})
}
