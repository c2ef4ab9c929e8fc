package triggers_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestARowsHistoryIsFoundInStatementsOfEverySize(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int, at timestamptz DEFAULT '2026-01-02 03:04Z', v int, PRIMARY KEY (id, at)); SELECT difflog.track('item')`)
	f.Exec(`INSERT INTO item SELECT generate_series(1, 2500)`)
	f.Exec(`UPDATE item SET v = 1 WHERE id IN (5, 2400)`)
	f.Exec(`UPDATE item SET v = 2 WHERE id = 5; UPDATE item SET v = 2 WHERE id = 2400`)
	f.Exec(`UPDATE item SET v = CASE WHEN id IN (5, 2400) THEN 3 END`)
	f.Exec(`UPDATE item SET id = -id`)
	f.Exec(`TRUNCATE item`)
	for range 2 {
		for id, want := range map[string][]string{
			"5":     {"update [id]", "update [v]", "update [v]", "update [v]", "insert [id at v]"},
			"2400":  {"update [id]", "update [v]", "update [v]", "update [v]", "insert [id at v]"},
			"-2400": {"delete [id at v]", "update [id]"},
			"9999":  nil,
		} {
			var got []string
			for _, change := range f.read(spec.LogQuery{Table: "item", Key: slices.Concat(key("at", "2026-01-02T06:04+03"), key("id", id))}) {
				var columns []string
				for _, cell := range change.Cells {
					columns = append(columns, cell.Column)
				}
				got = append(got, fmt.Sprint(change.Op, " ", columns))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("the history of %s (-want +got):\n%s", id, diff)
			}
		}
		f.Exec(`SELECT difflog.seal()`)
	}
}

func TestPagesGiveEachChangeOnce(t *testing.T) {
	f := installed(t, trackedItem+`INSERT INTO item SELECT generate_series(1, 1500); INSERT INTO item VALUES (1501)`)
	f.Exec(`SELECT difflog.seal(); INSERT INTO item VALUES (1502); INSERT INTO item SELECT generate_series(1503, 2700)`)
	seen := map[string]int{}
	var total int
	for query := (spec.LogQuery{Table: "item", Limit: 399}); ; {
		page := f.read(query)
		if len(page) == 0 {
			break
		}
		for _, change := range page {
			seen[change.Key]++
		}
		total, query.Before = total+len(page), page[len(page)-1].Cursor
	}
	if total != 2700 || len(seen) != 2700 {
		t.Fatalf("got %d changes of %d rows, want 2700 of 2700", total, len(seen))
	}
}

func TestASearchByColumnFindsEachKindOfChange(t *testing.T) {
	f := installed(t, `CREATE TABLE item (id int PRIMARY KEY, a text, b text, pin text); SELECT difflog.track('item', '{pin}')`)
	f.Exec(`INSERT INTO item VALUES (1), (2); UPDATE item SET a = 'x'; UPDATE item SET b = 'y'; UPDATE item SET a = NULL WHERE id = 1;
		UPDATE item SET pin = 'z' WHERE id = 1; DELETE FROM item WHERE id = 2`)
	for _, step := range []string{`SELECT`, `SELECT difflog.seal()`, `ALTER TABLE item DROP b`} {
		f.Exec(step)
		for column, want := range map[string]int{"a": 6, "id": 3, "pin": 1} {
			if got := f.read(spec.LogQuery{Table: "item", Column: column}); len(got) != want {
				t.Fatalf("after %s, column %s has %d changes, want %d", step, column, len(got), want)
			}
		}
	}
}
