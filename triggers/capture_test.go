package triggers_test

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	trackedItem = `CREATE TABLE item (id int PRIMARY KEY, name text); SELECT difflog.track('item');`
	itemChanges = `SELECT op, ro, rn FROM difflog.changes(NULL::item)`
)

func TestEachKindOfWriteIsLoggedBeforeAndAfterSealing(t *testing.T) {
	f := installed(t, trackedItem)
	f.Exec(`INSERT INTO item VALUES (1, 'a'), (2, 'b')`)
	f.Exec(`INSERT INTO item VALUES (3, NULL)`)
	middle := f.now()
	f.Exec(`UPDATE item SET name = 'c' WHERE id = 1`)
	f.Exec(`UPDATE item SET name = 'c'`)
	f.Exec(`UPDATE item SET name = name; UPDATE item SET name = name WHERE id = 1; DELETE FROM item WHERE false`)
	f.Exec(`DELETE FROM item WHERE id = 2`)
	f.Exec(`TRUNCATE item`)
	for range 2 {
		f.want(itemChanges, "insert|NULL|(1,a)", "insert|NULL|(2,b)", "insert|NULL|(3,)", "update|(1,a)|(1,c)",
			"update|(2,b)|(2,c)", "update|(3,)|(3,c)", "delete|(2,c)|NULL", "truncate|NULL|NULL", "delete|(3,c)|NULL", "delete|(1,c)|NULL")
		f.want(`SELECT ro -> 'id', ro -> 'name' FROM difflog."item$log" WHERE rn -> 'id' = '1' AND ro IS NOT NULL`, "1|a")
		f.want(`SELECT * FROM difflog.as_of(NULL::item, `+middle+`) ORDER BY id`, "1|a", "2|b", "3|NULL")
		if history := f.read(spec.LogQuery{Table: "item", Key: key("id", "1")}); len(history) != 3 {
			t.Fatalf("the history of row 1 has %d changes, want 3", len(history))
		}
		f.want(`SELECT difflog.seal()`, "6")
	}
}

func key(column, value string) []spec.Constant { return []spec.Constant{{Column: column, Value: &value}} }
