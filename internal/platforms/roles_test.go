package platforms

import (
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

// asOwner is a site whose role owns the database, and is no superuser.
func asOwner(t *testing.T, admin *pgtest.DB, alphabet *strings.Replacer) *site {
	owner := admin.Role("shop_owner")
	admin.Exec("ALTER DATABASE " + admin.Name + " OWNER TO shop_owner")
	return newSite(t, owner, owner, alphabet)
}

// asPlainRole is a site whose role has just what docs/serve.md grants, in a database that gives the public nothing.
func asPlainRole(t *testing.T, admin *pgtest.DB, alphabet *strings.Replacer) *site {
	owner, runner := admin.Role("app_owner"), admin.Role("app_runner")
	admin.Exec(strings.ReplaceAll(`
		REVOKE TEMPORARY ON DATABASE shop FROM PUBLIC; REVOKE CREATE ON SCHEMA public FROM PUBLIC;
		GRANT CREATE ON DATABASE shop TO app_owner; GRANT CREATE ON SCHEMA public TO app_owner;
		DO $$ BEGIN GRANT app_owner TO app_runner; EXCEPTION WHEN unique_violation THEN END $$;
		GRANT CREATE, TEMPORARY ON DATABASE shop TO app_runner`, "shop", admin.Name))
	s := newSite(t, owner, runner, alphabet)
	admin.Exec("REVOKE CREATE ON DATABASE " + admin.Name + " FROM app_owner; REVOKE CREATE ON SCHEMA public FROM app_owner")
	return s
}

func TestAsTheOwnerInLatin1(t *testing.T) {
	t.Parallel()
	asOwner(t, pgtest.NewEncoded(t, "LATIN1"), latin()).mainFlows()
}

func TestAsAPlainRoleInWin1251(t *testing.T) {
	t.Parallel()
	asPlainRole(t, pgtest.NewEncoded(t, "WIN1251"), cyrillic()).mainFlows()
}
