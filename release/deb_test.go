//go:build release

package main

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// checkPackage installs, upgrades and purges with the real dpkg, in a root of its own.
func checkPackage(t *testing.T, candidate, dist string) {
	root, db := t.TempDir(), pgtest.New(t)
	dpkg := "dpkg --root=" + root + " --log=/dev/null --force-script-chrootless,not-root,bad-path --refuse-downgrade "
	binary := filepath.Join(root, "usr/bin/pgdifflog")

	sh(t, root, "mkdir -p var/lib/dpkg/updates; touch var/lib/dpkg/status")
	sh(t, candidate, dpkg+"--install pgdifflog_0.9.0~rc.1_"+runtime.GOARCH+".deb")
	checkVersion(t, binary, "v0.9.0-rc.1")
	const modes = "755 etc/pgdifflog\n600 etc/pgdifflog/env\n644 etc/pgdifflog/pgdifflog.yaml\n644 usr/share/doc/pgdifflog/copyright\n"
	if got := sh(t, root, "stat -c '%a %n' etc/pgdifflog{,/*} usr/share/doc/pgdifflog/*"); got != modes {
		t.Errorf("the modes are\n%s", got)
	}
	unit := inRoot(root, read(t, root, "usr/lib/systemd/system/pgdifflog.service"))
	checkUnit(t, root, unit)

	// As a user would: name the database, and uncomment the sample job.
	db.Exec("CREATE TABLE street (code text PRIMARY KEY)")
	write(t, root, "etc/pgdifflog/env", read(t, root, "etc/pgdifflog/env")+"DATABASE_URL='"+db.URL+"'\n")
	sh(t, root, `sed -i '/^#jobs/,$s/^#//' etc/pgdifflog/pgdifflog.yaml`)

	sh(t, dist, dpkg+"--install pgdifflog_0.9.0_"+runtime.GOARCH+".deb")
	checkVersion(t, binary, "v0.9.0")
	if changed := sh(t, root, dpkg+"--verify pgdifflog"); strings.Count(changed, "\n") != 2 || strings.Count(changed, " c /etc/") != 2 {
		t.Errorf("just the two edited conffiles should differ from the package:\n%s", changed)
	}
	migrate, _, _ := strings.Cut(example(t, "docs/install.md", "pgdifflog migrate"), "\n")
	sh(t, root, "PATH="+root+"/usr/bin:$PATH; "+inRoot(root, migrate))
	checkServes(t, unit)
	checkDemo(t, sh(t, root, binary+" demo"))
	checkSync(t, binary)

	sh(t, root, dpkg+"--remove pgdifflog; test ! -e "+binary+"; test -s etc/pgdifflog/env")
	if left := sh(t, root, dpkg+"--purge pgdifflog >/dev/null; find . -path ./var/lib/dpkg -prune -o -name '*pgdifflog*' -print"); left != "" {
		t.Errorf("the purge left\n%s", left)
	}
}

func inRoot(root, text string) string {
	return strings.NewReplacer("/etc/", root+"/etc/", "/usr/bin/", root+"/usr/bin/").Replace(text)
}

func setting(unit, name string) string {
	return regexp.MustCompile(`(?m)^` + name + `=(.*)$`).FindStringSubmatch(unit)[1]
}

// start is a script that does what systemd would, but for the sandbox and on a free port.
func start(unit string) string {
	return "unset DATABASE_URL; set -a; . " + setting(unit, "EnvironmentFile") + "; exec " + setting(unit, "ExecStart") + " --listen 127.0.0.1:0"
}

func checkUnit(t *testing.T, root, unit string) {
	folder := t.TempDir()
	write(t, folder, "pgdifflog.service", unit)
	// It reports an unknown key and still succeeds, and it reports on the machine's own units too.
	if report := sh(t, folder, "systemd-analyze verify ./pgdifflog.service"); strings.Contains(report, "pgdifflog") {
		t.Error(report)
	}
	want := "DATABASE_URL.*\nexit " + setting(unit, "RestartPreventExitStatus") + "\n"
	if got := sh(t, root, "("+start(unit)+") || echo exit $?"); !regexp.MustCompile(want).MatchString(got) {
		t.Errorf("with no database named, the service should say so and stay down:\n%s", got)
	}
}

func checkServes(t *testing.T, unit string) {
	service := exec.CommandContext(t.Context(), "bash", "-c", start(unit))
	service.Env = append(os.Environ(), "PGDIFFLOG_DB=", "PGDIFFLOG_TOKEN=")
	journal, err := service.StderrPipe()
	check(t, err)
	check(t, service.Start())
	line, _ := bufio.NewReader(journal).ReadString('\n')
	page := regexp.MustCompile(`page=(\S+/) .*jobs=1`).FindStringSubmatch(line)
	if page == nil {
		t.Fatalf("the service logged %q", line)
	}
	for path, want := range map[string]int{"healthz": http.StatusOK, "": http.StatusUnauthorized} {
		response, err := http.Get(page[1] + path)
		check(t, err)
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("/%s answers %s", path, response.Status)
		}
	}
	check(t, service.Process.Signal(syscall.SIGTERM))
	check(t, service.Wait())
}
