package migrations_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/schedule"
	"github.com/pgdifflog/pgdifflog/internal/status"
	"github.com/pgdifflog/pgdifflog/migrations"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

// What these expect follows from reading testdata/story/make.sh, and holds for the dump of every format.
func TestEveryFormatUpgradesWholeAndGoesOn(t *testing.T) {
	t.Parallel()
	for format := 1; format <= migrations.Latest(); format++ {
		t.Run(fmt.Sprint(format), func(t *testing.T) {
			t.Parallel()
			s := restored(t, fmt.Sprintf("testdata/format%d.sql", format))
			s.want("SELECT version FROM difflog.version", fmt.Sprint(format))
			s.same("the steps", s.migrate(), migrations.After(format)...)

			s.hasItsLogs()
			s.hasItsRuns()
			s.hasItsConsumers()
			s.hasItsSchedules()

			s.consumersGoOn()
			s.jobsGoOn()
			s.writesAndRevertsGoOn()
			s.isAsANewInstall()
		})
	}
}

func (s story) hasItsLogs() {
	s.want(`SELECT op, ro, rn, changed, actor, erased FROM difflog.changes(NULL::client) WHERE op = 'update' OR NOT erased AND (rn).id = 2`,
		"update|(1,Ann,low,)|(1,Ann,low,)|{code}|billing|f",
		"insert|NULL|(2,Bob,low,)|{id,mood,full_name}|NULL|f",
		"update|(1,Ann,low,)|(1,Anna,low,)|{full_name}|NULL|f")
	s.want(`SELECT op, erased FROM difflog.changes(NULL::client)`, "insert|f", "insert|t", "update|f", "delete|t", "insert|f", "update|f")
	s.want(`SELECT table_name, key_columns, changes FROM difflog.erasure`, "public.client|{id}|2")
	s.want(`SELECT op, ro, rn, position IS NULL FROM difflog.changes(NULL::reading)`,
		"insert|NULL|(1,1.0)|f", "insert|NULL|(11,2.50)|f", "delete|(1,1.0)|NULL|f", "insert|NULL|(12,1.0)|f",
		"truncate|NULL|NULL|f", "delete|(11,2.50)|NULL|f", "delete|(12,1.0)|NULL|f", "insert|NULL|(2,3)|t")
	s.want(`SELECT run, string_agg(op, ' '), count(DISTINCT position) FROM difflog.changes(NULL::price) GROUP BY run ORDER BY run`,
		"1|insert insert|1", "2|update|1", "3|update|1", "6|delete insert|1", "NULL|insert insert update|0")
	s.want(`SELECT count(*), count(DISTINCT rn -> 'id') FROM difflog."item$log"`, "1010|1010")

	const asOf = `SELECT * FROM difflog.as_of(NULL::%s, (SELECT at FROM moment WHERE name = '%s')) ORDER BY 1`
	s.want(fmt.Sprintf(asOf, "client", "two clients"), "1|Ann|low|NULL", "2|Bob|low|NULL")
	s.want(fmt.Sprintf(asOf, "reading", "two readings"), "11|2.50", "12|1.0")
	_, err := s.Try(`SELECT difflog.as_of(NULL::client, (SELECT min(at) FROM difflog."client$log"))`)
	pgtest.WantError(s.t, err, "forget has erased changes")

	s.same("what a reader sees", s.auditor.Rows(`SELECT count(*) FROM difflog."client$log"`), "6")
	_, err = s.auditor.Try(`TABLE difflog."price$log"`)
	pgtest.WantError(s.t, err, "permission denied")

	s.wantLog(spec.LogQuery{Table: "item", Key: id("1007")}, "update id=1007")
	s.wantLog(spec.LogQuery{Table: "item", Key: id("7")}, "update id=7")
	s.wantLog(spec.LogQuery{Table: "item", Column: "b"}, "update id=1005")
	s.wantLog(spec.LogQuery{Table: "client", Key: id("1")}, "update id=1", "update id=1", "insert id=1")
	s.wantLog(spec.LogQuery{Table: "client", Key: id("3")})
	s.wantLog(spec.LogQuery{Table: "scrap"}, "insert id=7")

	var logs []string
	for _, log := range s.status().Logs {
		logs = append(logs, fmt.Sprint(log.Table, " ", log.Active, " ", log.Keep.Hours()/24, " ", log.Exclude, log.Readers, log.Problem))
	}
	s.same("the logs", logs, "public.client true 36500 [code pin] [fixture_auditor]", "public.item true 0 [] []", "public.price true 0 [] []",
		"public.reading true 0 [] []", "public.scrap false 0 [] []", "public.stock true 0 [] []", "public.town true 0 [] []")
}

func id(value string) []spec.Constant { return []spec.Constant{{Column: "id", Value: &value}} }

func (s story) wantLog(query spec.LogQuery, want ...string) {
	s.t.Helper()
	changes, err := pgdifflog.Log(s.t.Context(), s.Pool, query)
	pgtest.Must(s.t, err)
	var got []string
	for _, change := range changes {
		got = append(got, fmt.Sprint(change.Op, " ", change.Key))
	}
	s.same("the log of "+query.Table, got, want...)
}

func (s story) status() *status.Report {
	s.t.Helper()
	report, err := status.Read(s.t.Context(), s.Pool, nil, time.Now())
	pgtest.Must(s.t, err)
	return report
}

func (s story) hasItsRuns() {
	runs, err := pgdifflog.Runs(s.t.Context(), s.Pool, spec.RunFilter{Before: 10})
	pgtest.Must(s.t, err)
	var got []string
	for _, run := range runs {
		line := fmt.Sprint(run.ID, " ", run.Kind, " ", run.Job, " ", run.Status, " ", run.Guard)
		if total := spec.Total(run.Tables); run.Status == spec.Applied {
			line += fmt.Sprintf(" +%d ~%d -%d", total.Inserted, total.Updated, total.Deleted)
		}
		if run.RevertedBy != nil {
			line += fmt.Sprint(" reverted by ", *run.RevertedBy)
		}
		if run.Status == spec.Failed && !strings.Contains(run.Error, "many") {
			s.t.Errorf("run %d has the error %q", run.ID, run.Error)
		}
		got = append(got, strings.Join(append(strings.Fields(line), run.Unlogged...), " "))
	}
	s.same("the runs", got, "9 job stock partial", "8 job deliveries applied +1 ~0 -0 public.delivery",
		"7 job deliveries applied +1 ~0 -0 public.delivery", "6 sync applied +1 ~0 -1", "5 sync refused max_delete", "4 sync failed",
		"3 revert applied +0 ~1 -0", "2 sync applied +0 ~1 -0 reverted by 3", "1 sync applied +2 ~0 -0")
}

func (s story) wantConsumers(want ...string) {
	s.t.Helper()
	var got []string
	for _, c := range s.status().Consumers {
		got = append(got, fmt.Sprintf("%s: lag %d, letters %d, backfilling %t, stopped %t", c.Consumer, c.Lag, c.DeadLetters, c.Backfilling, c.Error != ""))
	}
	s.same("the consumers", got, want...)
}

func (s story) hasItsConsumers() {
	s.wantConsumers("events: lag 7, letters 0, backfilling false, stopped false", "items: lag 610, letters 0, backfilling false, stopped true",
		"labels: lag 7, letters 0, backfilling false, stopped false", "picky: lag 1, letters 1, backfilling false, stopped false",
		"towns: lag 0, letters 0, backfilling true, stopped true")
}

func (s story) hasItsSchedules() {
	pgtest.Must(s.t, pg.ReadOnly(s.t.Context(), s.Pool, func(tx pgx.Tx) error {
		for job, willRetry := range map[string]bool{"tick": false, "flaky": true} {
			standing, err := schedule.ReadStanding(s.t.Context(), tx, job)
			if err != nil {
				return err
			}
			if wait := standing.Last.For.Sub(standing.Since); standing.Since.IsZero() || wait < 0 || wait > 10*time.Second || standing.WillRetry() != willRetry {
				s.t.Errorf("job %s stands at %+v", job, standing)
			}
		}
		return nil
	}))
}

func (s story) process() []postprocess.Result {
	s.t.Helper()
	results, err := pgdifflog.Process(s.t.Context(), s.Pool, pgdifflog.ProcessOptions{Consumers: s.config.Consumers, Retry: true})
	pgtest.Must(s.t, err)
	return results
}

func (s story) consumersGoOn() {
	s.Exec("TRUNCATE shut; DELETE FROM seen WHERE consumer IN ('events', 'picky')")
	for _, result := range s.process() {
		if result.Consumer == "labels" && result.Backfilled > 0 {
			s.t.Error("derive took its unchanged rules for new ones")
		}
	}
	s.want(`SELECT change FROM seen WHERE consumer = 'events' ORDER BY n`, "update (a,1) (a,10)", "update (a,10) (a,1)",
		"delete (b,2)", "insert (c,3)", "insert (d,4)", "insert (e,5)", "update (d,4) (d,40)")
	s.want(`SELECT change FROM seen WHERE consumer = 'picky' ORDER BY n`, "update (1,Anna,low,)", "insert (2,Bob,low,)")
	s.want(`SELECT consumer, count(*), count(DISTINCT change) FROM seen WHERE consumer IN ('items', 'towns') GROUP BY 1 ORDER BY 1`,
		"items|1010|1010", "towns|5|5")
	s.want(`TABLE price_label ORDER BY 1`, "a|A", "c|C", "d|D", "e|E")
}

// jobsGoOn wants the one file that is new, and the three rows that were left.
func (s story) jobsGoOn() {
	folder := filepath.Dir(s.config.Path)
	pgtest.Must(s.t, os.Rename(filepath.Join(folder, "later/3.csv"), filepath.Join(folder, "inbox/3.csv")))
	var got []string
	for _, job := range s.config.Jobs {
		results, err := pgdifflog.Run(s.t.Context(), s.Pool, job, spec.RunOptions{})
		pgtest.Must(s.t, err)
		for _, result := range results {
			got = append(got, fmt.Sprint(job.Name, " ", result.Status, " +", spec.Total(result.Tables).Inserted))
		}
	}
	s.same("the new runs", got, "deliveries applied +1", "stock applied +3")
	s.want(`SELECT run, count(*) FROM difflog."stock$log" GROUP BY 1 ORDER BY 1`, "9|2", "13|3")
	s.want(`SELECT relname FROM pg_class WHERE relnamespace = 'difflog_staging'::regnamespace`)
}

func (s story) writesAndRevertsGoOn() {
	s.Exec("TRUNCATE seen")
	_, err := pgdifflog.Revert(s.t.Context(), s.Pool, spec.Revert{Run: 6}, spec.Options{})
	pgtest.Must(s.t, err)
	s.want(`TABLE price ORDER BY 1`, "a|1", "b|2", "d|40", "e|5")
	s.Exec(`UPDATE client SET code = 'secret again', mood = 'glad' WHERE id = 2; INSERT INTO reading VALUES (13, 4); UPDATE item SET a = 3`)
	s.process()
	s.want(`SELECT change FROM seen WHERE consumer <> 'items' ORDER BY 1`, "delete (c,3)", "insert (b,2)", "update (2,Bob,glad,)")
	s.want(`SELECT FROM difflog."client$log" l WHERE l::text ~ 'secret|Cyril'`)
	s.wantLog(spec.LogQuery{Table: "reading", Limit: 1}, "insert id=13")
	s.wantLog(spec.LogQuery{Table: "item", Key: id("1007")}, "update id=1007", "update id=1007")
}
