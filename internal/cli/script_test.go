package cli

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestMain(m *testing.M) {
	testscript.Main(pgtest.WithServer{M: m}, map[string]func(){"pgdifflog": func() { os.Exit(Main()) }})
}

// TestScripts runs testdata/*.txtar. Each script has a database of its own in $PGDIFFLOG_DB, named $DATABASE, and
// these commands beside testscript's:
//
//	pgdifflog ARG...        runs the program, which must succeed
//	exits N COMMAND ARG...  runs a command, which must exit with N
//	[!] sql SQL             runs SQL, or a file if SQL ends in .sql; rows go to stdout as a|b, an error to stderr
//	role NAME               creates a login with no rights, and puts its URL in $ROLE_DB
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                "testdata",
		RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			db := pgtest.New(env.T().(testing.TB))
			env.Values[databaseKey{}] = db
			env.Setenv("PGDIFFLOG_DB", db.URL)
			env.Setenv("DATABASE", db.Name)
			env.Setenv("PGDIFFLOG_TEST_DB", pgtest.Server(t).URL)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": runExits, "sql": runSQL, "role": runRole},
	})
}

type databaseKey struct{}

func databaseOf(script *testscript.TestScript) *pgtest.DB {
	return script.Value(databaseKey{}).(*pgtest.DB)
}

func runExits(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		script.Fatalf("usage: exits N COMMAND ARG...")
	}
	code := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	script.Check(err)
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func runSQL(script *testscript.TestScript, negated bool, args []string) {
	statement := strings.Join(args, " ")
	if strings.HasSuffix(statement, ".sql") {
		statement = script.ReadFile(statement)
	}
	rows, err := databaseOf(script).Try(statement)
	stdout := script.Stdout() // replaces the last command's output, even where there are no rows
	for _, row := range rows {
		fmt.Fprintln(stdout, row)
	}
	switch {
	case !negated:
		script.Check(err)
	case err == nil:
		script.Fatalf("the SQL succeeded")
	default:
		fmt.Fprintln(script.Stderr(), err)
	}
}

func runRole(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		script.Fatalf("usage: role NAME")
	}
	script.Setenv("ROLE_DB", databaseOf(script).Role(args[0]).URL)
}
