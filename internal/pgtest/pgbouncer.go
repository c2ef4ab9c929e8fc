//go:build tools

package pgtest

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// BehindPgBouncer returns a URL that leads to the database through PgBouncer, in transaction mode with a pool of one.
func (db *DB) BehindPgBouncer() string {
	db.t.Helper()
	dir, err := os.MkdirTemp("/tmp", "pgdifflog-pooler-")
	db.check(err)
	db.t.Cleanup(func() { os.RemoveAll(dir) })
	server, config := db.Pool.Config().ConnConfig, filepath.Join(dir, "pgbouncer.ini")
	db.check(os.WriteFile(config, fmt.Appendf(nil, `[databases]
%s = host='%s' port=%d user='%s' password='%s'
[pgbouncer]
unix_socket_dir = %s
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = 1
`, db.Name, server.Host, server.Port, server.User, cmp.Or(server.Password, "none"), dir), 0o600))

	pooler := exec.Command("pgbouncer", config)
	if os.Geteuid() == 0 { // which PgBouncer refuses to run as
		const nobody = 65534
		db.check(errors.Join(os.Chown(dir, nobody, nobody), os.Chown(config, nobody, nobody)))
		pooler = exec.Command("pgbouncer", "--user=nobody", config)
	}
	log, err := pooler.StderrPipe()
	db.check(errors.Join(err, pooler.Start()))
	db.t.Cleanup(func() { _, _ = pooler.Process.Kill(), pooler.Wait() })
	var seen []string
	for lines := bufio.NewScanner(log); lines.Scan(); seen = append(seen, lines.Text()) {
		if strings.Contains(lines.Text(), "process up") {
			go io.Copy(io.Discard, log) //nolint:errcheck // only keeps it from blocking on its log
			return "postgres://anyone@/" + db.Name + "?host=" + dir
		}
	}
	db.t.Fatalf("PgBouncer stopped:\n%s", strings.Join(seen, "\n"))
	return ""
}
