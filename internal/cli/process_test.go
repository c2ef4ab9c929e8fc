package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
)

const (
	// An ordinary row trigger is the independent record of what committed.
	followedTables = `
		CREATE TABLE item (id int PRIMARY KEY, name text, version bigserial);
		INSERT INTO item SELECT g, 'Old' FROM generate_series(1, 200, 2) g;
		CREATE TABLE search (id int PRIMARY KEY, plain text);
		CREATE TABLE counted (n serial, id int, old bigint, new bigint);
		CREATE TABLE balance (total bigint); INSERT INTO balance VALUES (0);
		CREATE TABLE truth (id int, old bigint, new bigint);
		CREATE FUNCTION tell() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN INSERT INTO truth VALUES (coalesce(NEW.id, OLD.id), OLD.version, NEW.version); RETURN NULL; END $$;
		CREATE TRIGGER tell AFTER INSERT OR UPDATE OR DELETE ON item FOR EACH ROW EXECUTE FUNCTION tell();`
	followedConfig = `
consumers:
  count:
    table: item
    every_change: true
    batch_size: 40
    sql: INSERT INTO counted (id, old, new) SELECT coalesce((rn).id, (ro).id), (ro).version, (rn).version FROM changes
  search:
    table: item
    batch_size: 40
    derive: {into: search, columns: {plain: {from: name, normalize: [lower]}}}
  balance:
    table: item
    batch_size: 10
    sql: UPDATE balance SET total = total + (SELECT coalesce(sum(coalesce((rn).version, 0) - coalesce((ro).version, 0)), 0) FROM changes)
`
)

func TestFollowersSeeEachChangeOnceThroughKills(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(followedTables)
	config := filepath.Join(t.TempDir(), "pgdifflog.yaml")
	if err := os.WriteFile(config, []byte(followedConfig), 0o600); err != nil {
		t.Fatal(err)
	}
	command := func(ctx context.Context, args ...string) *exec.Cmd {
		return exec.CommandContext(ctx, "pgdifflog", append(args, "--db", db.URL, "--config", config)...)
	}
	run := func(args ...string) {
		if output, err := command(t.Context(), args...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	run("migrate")
	held, err := db.Pool.Begin(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := held.Exec(t.Context(), "INSERT INTO item VALUES (-1, 'Held')"); err != nil {
		t.Fatal(err)
	}

	ctx, stop := context.WithCancel(t.Context())
	var group sync.WaitGroup
	defer func() { stop(); group.Wait() }()
	for seed := range uint64(8) {
		group.Go(func() { writeAtRandom(ctx, db, rand.New(rand.NewPCG(seed, 0))) })
	}
	run("process", "balance", "--backfill")
	for seed := range uint64(2) {
		group.Go(func() {
			random := rand.New(rand.NewPCG(seed, 1))
			for kills := 0; ctx.Err() == nil; kills++ {
				// Lives grow, as a slow machine can take all of a short one to start.
				life, cancel := context.WithTimeout(ctx, time.Duration(50+random.IntN(700)+kills*kills*5)*time.Millisecond)
				_ = command(life, "process", "--follow").Run() // its end is the kill
				cancel()
			}
		})
	}
	time.Sleep(4 * time.Second)
	db.Await("count(*) > 200 FROM counted") // beside the open transaction
	if err := held.Commit(t.Context()); err != nil {
		t.Fatal(err)
	}
	stop()
	group.Wait()
	run("process")

	for what, faults := range map[string]string{
		"lost":         "TABLE truth EXCEPT ALL SELECT id, old, new FROM counted",
		"repeated":     "SELECT id, old, new FROM counted EXCEPT ALL TABLE truth",
		"out of order": "SELECT * FROM (SELECT *, lag(new, 1, old) OVER (PARTITION BY id ORDER BY n) AS last FROM counted) c WHERE last IS DISTINCT FROM old",
		"not derived":  "SELECT * FROM item FULL JOIN search USING (id) WHERE plain IS DISTINCT FROM lower(name)",
		"unbalanced":   "SELECT total FROM balance WHERE total <> (SELECT sum(version) FROM item)",
		"set aside":    "SELECT error FROM difflog.dead_letter",
	} {
		if rows := db.Rows(faults + " LIMIT 5"); len(rows) > 0 {
			t.Errorf("%s: %v", what, rows)
		}
	}
}

// writeAtRandom pauses inside its transactions, so that they commit in another order than they wrote.
func writeAtRandom(ctx context.Context, db *pgtest.DB, random *rand.Rand) {
	forms := []string{
		"INSERT INTO item VALUES (%d, 'New') ON CONFLICT (id) DO UPDATE SET name = 'Again', version = excluded.version;",
		"UPDATE item SET name = 'Name ' || version, version = DEFAULT WHERE id / 4 = %d / 4;",
		"DELETE FROM item WHERE id = %d;",
	}
	for ctx.Err() == nil {
		statements := "SET LOCAL lock_timeout = 50;"
		for range 1 + random.IntN(3) {
			statements += fmt.Sprintf(forms[random.IntN(len(forms))], random.IntN(200)) + fmt.Sprintf("SELECT pg_sleep(%d / 1000.0);", random.IntN(60))
		}
		if random.IntN(5) == 0 {
			statements += "SELECT 1 / 0"
		}
		_, _ = db.Try(statements) // a failure is one more rollback
	}
}
