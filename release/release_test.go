//go:build release

package main

import (
	"archive/zip"
	"debug/buildinfo"
	"debug/elf"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const hostTarget = "linux/" + runtime.GOARCH

// TestRelease publishes a candidate and then its release from a clone outside the checkout, and installs them in each
// way. Of macOS and Windows it builds one processor each, as no code of ours depends on the processor.
func TestRelease(t *testing.T) {
	clone, candidate := copyOfCheckout(t), t.TempDir()
	dist := filepath.Join(clone, "dist")
	sh(t, clone, "git tag v0.9.0-rc.1; go run ./release -o "+candidate+" "+hostTarget)
	sh(t, clone, "git commit -q --allow-empty -m release; git tag v0.9.0; go run ./release darwin/arm64 windows/amd64 "+hostTarget)

	for name, test := range map[string]func(*testing.T){
		"checksums": func(t *testing.T) {
			if checked := sh(t, dist, "sha256sum --check --strict SHA256SUMS"); strings.Count(checked, ": OK") != 4 {
				t.Errorf("want three archives and a package:\n%s", checked)
			}
		},
		"same bytes again": func(t *testing.T) {
			again := sh(t, t.TempDir(), "umask 077; git clone -q "+clone+" .; go run ./release "+hostTarget+" >/dev/null 2>&1; cat dist/SHA256SUMS")
			if first := read(t, dist, "SHA256SUMS"); again == "" || !strings.Contains(first, again) {
				t.Errorf("the checksums were\n%sand now are\n%s", first, again)
			}
		},
		"linux":      func(t *testing.T) { checkStatic(t, checkArchive(t, dist, "linux", runtime.GOARCH)) },
		"macOS":      func(t *testing.T) { checkArchive(t, dist, "darwin", "arm64") },
		"windows":    func(t *testing.T) { checkArchive(t, dist, "windows", "amd64") },
		"package":    func(t *testing.T) { checkPackage(t, candidate, dist) },
		"go install": func(t *testing.T) { checkGoInstall(t, clone); checkLibrary(t, clone) }, // they share a compilation
	} {
		t.Run(name, func(t *testing.T) { t.Parallel(); test(t) })
	}
}

// checkArchive unpacks a target's archive, and returns its binary.
func checkArchive(t *testing.T, dist, system, arch string) (binary string) {
	name, unpacked := "pgdifflog_0.9.0_"+system+"_"+arch, t.TempDir()
	if binary = filepath.Join(unpacked, name, "pgdifflog"); system == "windows" {
		packed, err := zip.OpenReader(filepath.Join(dist, name+".zip"))
		check(t, err)
		defer packed.Close()
		check(t, os.CopyFS(unpacked, packed))
		binary += ".exe"
	} else {
		sh(t, unpacked, "tar -xzf "+filepath.Join(dist, name+".tar.gz")+"; test -x "+binary)
	}
	info, err := buildinfo.ReadFile(binary)
	check(t, err)
	for _, want := range []string{"\tv0.9.0\t", "GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"} {
		if !strings.Contains(info.String(), want) {
			t.Errorf("the binary's stamp lacks %q:\n%s", want, info)
		}
	}
	if read(t, unpacked, name, "LICENSE") != read(t, "..", "LICENSE") {
		t.Error("LICENSE is not ours")
	}
	owed := []string{"Go: LICENSE", "Go: src/vendor/golang.org/x/net/LICENSE", ": zstd/internal/xxhash/LICENSE.txt", ": NOTICE\n"}
	for _, linked := range info.Deps {
		owed = append(owed, "==== "+linked.Path+" "+linked.Version+": ")
	}
	given := read(t, unpacked, name, "THIRD-PARTY-NOTICES")
	for _, want := range owed {
		if !strings.Contains(given, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	return binary
}

func checkStatic(t *testing.T, binary string) {
	program, err := elf.Open(binary)
	check(t, err)
	defer program.Close()
	if slices.ContainsFunc(program.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP || p.Type == elf.PT_DYNAMIC }) {
		t.Error("the binary is linked dynamically")
	}
	checkVersion(t, binary, "v0.9.0")
}

// checkGoInstall gives the README's first command.
func checkGoInstall(t *testing.T, clone string) {
	bin := t.TempDir()
	checkDemo(t, sh(t, clone, "export GOBIN="+bin+" PATH="+bin+":$PATH\n"+example(t, "README.md", "go install")))
	checkVersion(t, filepath.Join(bin, "pgdifflog"), "v0.9.0")
	checkSync(t, filepath.Join(bin, "pgdifflog"))
}

// checkLibrary runs the manual's program as a module of its own, to which internal/ is closed.
func checkLibrary(t *testing.T, clone string) {
	const library = "github.com/pgdifflog/pgdifflog"
	folder, db := t.TempDir(), pgtest.New(t)
	db.Exec("CREATE TABLE client (id int PRIMARY KEY, email text); CREATE TABLE outbox (recipient text)")
	write(t, folder, "main.go", example(t, "docs/library.md", "package main"))
	write(t, folder, "clients.csv", "id,email\n1,ada@example.org\n")
	sh(t, folder, "go mod init example.org/shop; cp "+clone+"/go.sum .; go mod edit -require="+library+"@v0.9.0 -replace="+library+"="+clone+
		"; DATABASE_URL='"+db.URL+"' go run -mod=mod .")
	if got := db.Value("SELECT id, email, recipient FROM client, outbox"); got != "1|ada@example.org|ada@example.org" {
		t.Errorf("got %s", got)
	}
}

func checkVersion(t *testing.T, binary, want string) {
	t.Helper()
	if got := sh(t, "/", binary+" --version"); got != "pgdifflog version "+want+"\n" {
		t.Errorf("got %q, want %s", got, want)
	}
}

func checkDemo(t *testing.T, printed string) {
	t.Helper()
	for _, want := range []string{"unchanged", "street_search.name_norm", "# Next:"} {
		if !strings.Contains(printed, want) {
			t.Errorf("the demo did not print %q:\n%s", want, printed)
		}
	}
}

func checkSync(t *testing.T, binary string) {
	folder, db := t.TempDir(), pgtest.New(t)
	db.Exec("CREATE TABLE town (id int PRIMARY KEY, name text); INSERT INTO town VALUES (1, 'Same'), (2, 'Old'), (3, 'Gone')")
	write(t, folder, "town.csv", "id,name\n1,Same\n2,New\n4,Added\n")
	sh(t, folder, binary+" sync town town.csv --mode mirror --db '"+db.URL+"'")
	if got := db.Rows("TABLE town ORDER BY id"); !slices.Equal(got, []string{"1|Same", "2|New", "4|Added"}) {
		t.Errorf("the table has %v", got)
	}
}
