package migrations_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestFrozenFilesStayAsTheyAre(t *testing.T) {
	t.Parallel()
	sums, err := os.ReadFile("testdata/frozen.sha256")
	if err != nil {
		t.Fatal(err)
	}
	var now strings.Builder
	for format := 1; format <= migrations.Latest(); format++ {
		up, _ := filepath.Glob(fmt.Sprintf("%04d_*.up.sql", format))
		if len(up) != 1 {
			t.Fatalf("format %d needs one migration, and has %q", format, up)
		}
		for _, name := range append(up, fmt.Sprintf("testdata/format%d.sql", format)) {
			content, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&now, "%x  %s\n", sha256.Sum256(content), name)
		}
	}
	if now.String() != string(sums) {
		t.Errorf("a frozen file was edited, or a new one is not listed; see docs/upgrading.md\nlisted:\n%s\nfound:\n%s", sums, &now)
	}
}

// isAsANewInstall finds what a migration forgot: an object of a tracked table, or a function that is no longer used.
func (s story) isAsANewInstall() {
	objects, err := os.ReadFile("testdata/objects.sql")
	pgtest.Must(s.t, err)
	fresh := restored(s.t, "testdata/story/schema.sql")
	fresh.migrate()
	fresh.Exec("ALTER TABLE client RENAME name TO full_name; ALTER TABLE client RENAME pin TO code")
	s.same("the objects", s.Rows(string(objects)), fresh.Rows(string(objects))...)
}

func TestAProgramRefusesAFormatThatIsNotItsOwn(t *testing.T) {
	t.Parallel()
	s := restored(t, "testdata/story/schema.sql")
	s.migrate()
	s.Exec("INSERT INTO price VALUES ('a', 1)")
	ctx, pool, none := t.Context(), s.Pool, spec.Options{}
	verbs := map[string]func() error{
		"migrate": func() error { return second(pgdifflog.Migrate(ctx, pool, spec.Migration{}, none)) },
		"track":   func() error { return second(pgdifflog.Track(ctx, pool, []spec.Track{{Table: "tick"}}, none)) },
		"run":     func() error { return second(pgdifflog.Run(ctx, pool, s.config.Jobs[1], spec.RunOptions{})) },
		"revert":  func() error { return second(pgdifflog.Revert(ctx, pool, spec.Revert{Run: 1}, none)) },
		"forget": func() error {
			return second(pgdifflog.Forget(ctx, pool, spec.Forget{Table: "client", Key: id("1")}, none))
		},
		"sync": func() error {
			return second(pgdifflog.Sync(ctx, pool, spec.Load{Table: "tick", Mode: spec.Upsert, From: spec.From{Query: "SELECT 1 AS id"}}, none))
		},
		"process": func() error {
			return second(pgdifflog.Process(ctx, pool, pgdifflog.ProcessOptions{Consumers: s.config.Consumers}))
		},
	}
	s.Exec("UPDATE difflog.version SET version = version + 1")
	for name, verb := range verbs {
		if err := verb(); spec.StatusOf(err) != spec.Refused || !strings.Contains(err.Error(), "upgrade pgdifflog") {
			t.Errorf("%s gave %v", name, err)
		}
	}
	s.Exec("UPDATE difflog.version SET version = -1") // an earlier one, as 0 means none
	delete(verbs, "migrate")
	for _, verb := range verbs {
		pgtest.WantError(s.t, verb(), "run: pgdifflog migrate")
	}
	s.want("SELECT count(*) FROM difflog.run UNION ALL SELECT count(*) FROM seen", "0", "0")
}

func second[T any](_ T, err error) error { return err }

func TestAConsumerStopsWhenTheFormatChangesUnderIt(t *testing.T) {
	t.Parallel()
	s := restored(t, "testdata/story/schema.sql")
	s.config.Consumers = []spec.Consumer{{Name: "c", Table: "price", BatchSize: 1,
		SQL: "INSERT INTO seen (change) SELECT (rn).code FROM changes; UPDATE difflog.version SET version = version + 1"}}
	s.migrate()
	s.Exec("INSERT INTO price VALUES ('a', 1), ('b', 2)")
	_, err := pgdifflog.Process(t.Context(), s.Pool, pgdifflog.ProcessOptions{Consumers: s.config.Consumers})
	pgtest.WantError(s.t, err, "upgrade pgdifflog")
	s.want("SELECT change FROM seen", "a")
}
