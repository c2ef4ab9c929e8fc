package triggers_test

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// fixture is a database with the schema installed.
type fixture struct {
	*pgtest.DB
	t         pgtest.TB
	superuser *pgtest.DB
}

// installed runs the setup after installing, as the database's owner, who is no superuser.
func installed(t *testing.T, setup string) fixture {
	t.Parallel()
	f := ownedByUser(t, pgtest.New(t))
	f.install()
	f.Exec(setup)
	return f
}

func ownedByUser(t pgtest.TB, admin *pgtest.DB) fixture {
	owner := admin.Role("log_owner")
	admin.Exec("ALTER DATABASE " + admin.Name + " OWNER TO log_owner; ALTER SCHEMA public OWNER TO log_owner")
	return fixture{owner, t, admin}
}

func (f fixture) as(role string) fixture { return fixture{f.superuser.Role(role), f.t, f.superuser} }

func (f fixture) admin() fixture { return fixture{f.superuser, f.t, f.superuser} }

func (f fixture) inTx(work func(context.Context, pgx.Tx) error) error {
	ctx := context.Background()
	return pg.InTx(ctx, f.Pool, func(tx pgx.Tx) error { return work(ctx, tx) })
}

func (f fixture) install() {
	f.t.Helper()
	f.must(f.inTx(func(ctx context.Context, tx pgx.Tx) error {
		_, err := triggers.Install(ctx, tx)
		return err
	}))
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		where := ""
		if serverErr := pg.ServerError(err); serverErr != nil {
			where = serverErr.Where
		}
		f.t.Fatalf("%v\n%s", err, where)
	}
}

func (f fixture) want(query string, want ...string) {
	f.t.Helper()
	if diff := cmp.Diff(want, f.Rows(query), cmpopts.EquateEmpty()); diff != "" {
		f.t.Fatalf("%s (-want +got):\n%s", query, diff)
	}
}

func (f fixture) wantError(query, part string) {
	f.t.Helper()
	if _, err := f.Try(query); err == nil || !strings.Contains(err.Error(), part) {
		f.t.Fatalf("%s: got error %v, want one with %q", query, err, part)
	}
}

// now returns the server's time as a literal.
func (f fixture) now() string { return f.Value("SELECT quote_literal(clock_timestamp())") }

func (f fixture) read(query spec.LogQuery) (changes []spec.Change) {
	f.t.Helper()
	f.must(pg.ReadOnly(context.Background(), f.Pool, func(tx pgx.Tx) (err error) {
		changes, err = triggers.Read(context.Background(), tx, query)
		return err
	}))
	return changes
}

// begin opens a transaction that the test ends itself.
func (f fixture) begin(statements string) func(string) {
	f.t.Helper()
	conn, err := f.Pool.Acquire(context.Background())
	f.must(err)
	f.t.Cleanup(conn.Release)
	exec := func(statements string) {
		f.t.Helper()
		_, err := conn.Exec(context.Background(), statements)
		f.must(err)
	}
	exec(statements)
	return exec
}

// wantProblem checks what status would say of the only log.
func (f fixture) wantProblem(want string) {
	f.t.Helper()
	var logs []spec.LogStatus
	f.must(f.inTx(func(ctx context.Context, tx pgx.Tx) (err error) {
		logs, err = triggers.Logs(ctx, tx)
		return err
	}))
	if len(logs) != 1 || logs[0].Problem != want {
		f.t.Fatalf("got logs %+v, want one with problem %q", logs, want)
	}
}
