package pgtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

// Pooler is a database as seen through PgBouncer in transaction mode.
type Pooler struct {
	*DB
	// Size is how many server connections its clients share.
	Size int

	dir string
}

// With round robin, each transaction of a client goes to another server connection than its last.
const poolerConfig = `[databases]
%s = host='%s' port=%d user='%s' password='%s'
[pgbouncer]
unix_socket_dir = %s
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = %d
server_round_robin = 1
log_connections = 0
`

// BehindPgBouncer starts a PgBouncer, which must outlive the test. Tests that call it have the build tag tools.
func (db *DB) BehindPgBouncer(size int) *Pooler {
	db.t.Helper()
	dir, err := os.MkdirTemp("/tmp", "pgdifflog-pooler-")
	db.check(err)
	db.t.Cleanup(func() { os.RemoveAll(dir) })
	server, config := db.Pool.Config().ConnConfig, filepath.Join(dir, "pgbouncer.ini")
	db.check(os.WriteFile(config, fmt.Appendf(nil, poolerConfig,
		db.Name, server.Host, server.Port, server.User, cmp.Or(server.Password, "none"), dir, size), 0o600))

	process := exec.Command("pgbouncer", config)
	if os.Geteuid() == 0 { // which PgBouncer refuses to run as
		const nobody = 65534
		db.check(errors.Join(os.Chown(dir, nobody, nobody), os.Chown(config, nobody, nobody)))
		process = exec.Command("pgbouncer", "--user=nobody", config)
	}
	var log strings.Builder
	process.Stderr = &log
	db.check(process.Start())
	pooler := &Pooler{Size: size, dir: dir}
	db.t.Cleanup(func() {
		_, err := pooler.console("SHOW VERSION")
		if _, _ = process.Process.Kill(), process.Wait(); err != nil {
			db.t.Fatalf("PgBouncer has died:\n%s", &log)
		}
	})
	Eventually(db.t, "PgBouncer listens", func() bool {
		_, err := pooler.console("SHOW VERSION")
		return err == nil
	})
	pooled := *db
	pooled.URL = "postgres://anyone@/" + db.Name + "?host=" + dir
	pooler.DB = pooled.connected()
	return pooler
}

// AwaitQueue returns once a client waits for a server connection.
func (p *Pooler) AwaitQueue() {
	p.t.Helper()
	Eventually(p.t, "a client is queued", func() bool {
		clients, err := p.console("SHOW CLIENTS")
		p.check(err)
		const state = 3
		return slices.ContainsFunc(clients, func(client [][]byte) bool { return string(client[state]) == "waiting" })
	})
}

func (p *Pooler) console(command string) (rows [][][]byte, err error) {
	ctx := context.Background()
	conn, err := pgconn.Connect(ctx, "postgres://anyone@/pgbouncer?host="+p.dir)
	if err != nil {
		return nil, err
	}
	defer conn.Close(ctx)
	results, err := conn.Exec(ctx, command).ReadAll()
	if err != nil {
		return nil, err
	}
	return results[0].Rows, nil
}
