package pgtest_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestRowsTellNullFromEmpty(t *testing.T) {
	db := pgtest.NewEncoded(t, "LATIN1")
	for _, got := range []string{db.Value("SELECT '', NULL, true, 'é'"), db.Value("SELECT '', NULL, true, $1::text", "é")} {
		if got != "|NULL|t|é" {
			t.Errorf("got %q", got)
		}
	}
}

func TestRoleHasNoRights(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE secret (); SELECT 1")
	role := db.Role("visitor")
	if got := role.Value("SELECT current_user, has_table_privilege('secret', 'SELECT')"); got != "visitor|f" {
		t.Errorf("got %q", got)
	}
}
