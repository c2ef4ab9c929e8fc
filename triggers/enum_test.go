package triggers_test

import (
	"slices"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestHistoryReadsUnderTodaysEnumLabels(t *testing.T) {
	f := installed(t, `CREATE TYPE mood AS ENUM ('sad', 'ok', 'glad'); CREATE DOMAIN temper AS mood;
		CREATE TABLE item (id int, m mood, t temper, ms mood[], note text, PRIMARY KEY (id, m)); SELECT difflog.track('item')`)
	writer := f.begin(`INSERT INTO item VALUES (1, 'sad', 'ok', '[0:2]={glad,NULL,sad}', 'sad')`) // its plans are cached from here on
	middle := f.now()
	f.Exec(`ALTER TYPE mood RENAME VALUE 'sad' TO 'so, so'`)
	writer(`INSERT INTO item VALUES (2, 'so, so')`)
	const rows = `SELECT (rn).* FROM difflog.changes(NULL::item)`
	f.want(rows, `1|so, so|ok|[0:2]={glad,NULL,"so, so"}|sad`, "2|so, so|NULL|NULL|NULL")

	f.Exec(`SELECT difflog.track('item'); ALTER TABLE item RENAME t TO temper; ALTER TYPE mood RENAME VALUE 'so, so' TO 'low';
		ALTER TYPE mood RENAME VALUE 'ok' TO 'x'; ALTER TYPE mood RENAME VALUE 'glad' TO 'ok'; ALTER TYPE mood RENAME VALUE 'x' TO 'glad'`)
	f.Exec(`UPDATE item SET temper = 'ok' WHERE id = 1`)
	f.want(rows, "1|low|glad|[0:2]={ok,NULL,low}|sad", "2|low|NULL|NULL|NULL", "1|low|ok|[0:2]={ok,NULL,low}|sad")
	f.want(`SELECT * FROM difflog.as_of(NULL::item, `+middle+`)`, "1|low|glad|[0:2]={ok,NULL,low}|sad")
	f.Exec(`SELECT difflog.seal()`)
	if history := f.read(spec.LogQuery{Table: "item", Key: slices.Concat(key("id", "1"), key("m", "low"))}); len(history) != 2 {
		t.Fatalf("the row's history has %d changes, want 2", len(history))
	}
}

func TestALabelRenamedInsideAnotherTypeIsAGap(t *testing.T) {
	f := installed(t, `CREATE TYPE mood AS ENUM ('sad', 'ok'); CREATE TYPE day AS (m mood);
		CREATE TABLE item (id int PRIMARY KEY, d day); SELECT difflog.track('item')`)
	f.Exec(`INSERT INTO item VALUES (1, '(sad)')`)
	middle := f.now()
	f.Exec(`ALTER TYPE mood ADD VALUE 'glad'`)
	f.want(`SELECT * FROM difflog.as_of(NULL::item, `+middle+`)`, "1|(sad)")
	f.Exec(`ALTER TYPE mood RENAME VALUE 'sad' TO 'low'`)
	f.wantError(`SELECT difflog.as_of(NULL::item, `+middle+`)`, `an enum label inside column "d" was renamed`)
}
