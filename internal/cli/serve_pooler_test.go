//go:build tools

package cli

import (
	"net/http"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// The role has just the rights that docs/serve.md grants.
func TestServeAsAPlainRoleInLatin1ThroughAPoolOfOne(t *testing.T) {
	t.Parallel()
	admin := pgtest.NewEncoded(t, "LATIN1")
	admin.Role("serve_owner")
	db := admin.Role("serve_runner")
	admin.Exec(`GRANT serve_owner TO serve_runner; GRANT CREATE, TEMPORARY ON DATABASE ` + admin.Name + ` TO serve_runner;
		CREATE TABLE often (n int); ALTER TABLE often OWNER TO serve_owner;
		CREATE TABLE heard (n int); ALTER TABLE heard OWNER TO serve_owner`)
	pooled := *admin
	pooled.URL = db.BehindPgBouncer(1).URL
	f := newFleet(t, &pooled, "jobs:\n"+tickJob("often", "@every 1s", 0.1)+
		"consumers:\n  ear: {table: often, every_change: true, sql: INSERT INTO heard SELECT (rn).n FROM changes}\n")
	p := f.start("a")
	defer f.stop(p)
	defer f.stop(f.start("b"))
	f.await("SELECT FROM heard HAVING count(*) >= 3")
	f.expectNone("failed", "SELECT error FROM difflog.run WHERE status = 'failed'")

	address, token, _ := strings.Cut(p.page, "/?token=")
	for _, path := range []string{"/", "/runs/1", "/log?table=public.often", "/consumers", "/metrics", "/healthz"} {
		if code := statusOf(t, address+path, token); code != http.StatusOK {
			t.Errorf("%s answers %d", path, code)
		}
	}
}
