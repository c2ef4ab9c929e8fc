package postprocess_test

import (
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

const placeTables = `
	CREATE TABLE place (id int PRIMARY KEY, code text UNIQUE, name text, folded text, size int);
	CREATE TABLE search (code text PRIMARY KEY, plain varchar(20), keywords text[]);
	CREATE TABLE abbreviation (short text, long text);
	INSERT INTO abbreviation VALUES ('ул', 'улица');
	INSERT INTO place VALUES (1, 'a', ' УЛ  Йошкар-Ёлки'), (2, 'b', 'St Étienne');`

func steps(list string) (all []spec.Step) {
	for name := range strings.FieldsSeq(list) {
		all = append(all, spec.Step{Name: name})
	}
	return all
}

func searchConsumer() spec.Consumer {
	return spec.Consumer{Name: "search", Table: "place", WhenChanged: []string{"name"}, Derive: &spec.Derive{Into: "search", Columns: []spec.Rule{
		{Column: "plain", From: "name", Normalize: append(steps("trim squeeze lower unaccent"), spec.Step{Name: "replace", Table: "abbreviation"})},
		{Column: "keywords", From: "name", Normalize: steps("lower words")},
	}}}
}

func TestDeriveKeepsATableInStep(t *testing.T) {
	w := newWorld(t, placeTables+"INSERT INTO search VALUES ('orphan')", searchWith(spec.OrphansDelete))
	const plain = "SELECT code, plain FROM search ORDER BY code"
	wantCounts(t, w.run(), postprocess.Counts{Backfilled: 2})
	w.want("TABLE search ORDER BY code", "a|улица йошкар-елки|{ул,йошкар,ёлки}", "b|st etienne|{st,étienne}")

	w.Exec("UPDATE place SET size = 1")
	wantCounts(t, w.run(), postprocess.Counts{})

	w.Exec("UPDATE place SET code = 'c' WHERE id = 1; UPDATE place SET code = 'a' WHERE id = 2; INSERT INTO place VALUES (3, 'd', NULL), (4, NULL, 'no key')")
	w.run()
	w.want(plain, "a|st etienne", "c|улица йошкар-елки", "d|NULL")

	w.Exec("INSERT INTO abbreviation VALUES ('st', 'saint'); DELETE FROM place WHERE id > 2")
	w.run()
	w.want(plain, "a|saint etienne", "c|улица йошкар-елки")

	w.options.Consumers[0].Derive.Columns[0].Normalize = steps("trim upper")
	w.run()
	w.want(plain, "a|ST ÉTIENNE", "c|УЛ  ЙОШКАР-ЁЛКИ")

	w.Exec("TRUNCATE place; INSERT INTO place VALUES (1, 'x', 'x')")
	w.run()
	w.want(plain, "x|X")
	w.Exec("BEGIN ISOLATION LEVEL REPEATABLE READ; TRUNCATE place; COMMIT")
	w.run()
	w.want(plain)
}

func TestDeriveInPlaceAndChained(t *testing.T) {
	search := spec.Consumer{Name: "search", Table: "place", Derive: &spec.Derive{Into: "search", Columns: []spec.Rule{{Column: "plain", From: "folded"}}}}
	fold := spec.Consumer{Name: "fold", Table: "place", Derive: &spec.Derive{Columns: []spec.Rule{
		{Column: "name", Normalize: steps("trim")},
		{Column: "folded", From: "name", Normalize: steps("trim lower")},
		{Column: "size", SQL: "length(folded)"},
	}}}
	w := newWorld(t, placeTables, search, fold)
	w.run()
	w.Exec("UPDATE place SET name = ' Åre ' WHERE id = 1")
	w.run()
	w.want("SELECT name, size, plain FROM place JOIN search USING (code) ORDER BY id", "Åre|3|åre", "St Étienne|10|st étienne")
	wantCounts(t, w.run(), postprocess.Counts{})
}

func TestDeriveSharesATableByAConstantInTheKey(t *testing.T) {
	into := func(table, id string) spec.Consumer {
		return spec.Consumer{Name: table, Table: table, Derive: &spec.Derive{Into: "everything", Columns: []spec.Rule{
			{Column: "kind", Value: &table}, {Column: "ref", SQL: id},
		}}}
	}
	w := newWorld(t, placeTables+itemTables+`INSERT INTO item VALUES (1, 'thing');
		CREATE TABLE everything (kind text, ref text, name text, PRIMARY KEY (kind, ref))`, into("place", "upper(code)"), into("item", "id * 2"))
	w.run()
	w.Exec("DELETE FROM place WHERE id = 1")
	w.run()
	w.want("TABLE everything ORDER BY 1", "item|2|thing", "place|B|St Étienne")
}

func TestDeriveSetsBadRowsAside(t *testing.T) {
	w := newWorld(t, placeTables, searchConsumer())
	w.run()
	w.Exec("INSERT INTO place VALUES (3, 'c', repeat('x', 21)), (4, 'd', repeat('y', 22)), (5, 'e', 'fine')")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 1, DeadLetters: 2})
	w.Exec("UPDATE place SET name = 'mended' WHERE id = 3")
	w.run()
	if letters := w.letters(); len(letters) != 1 || !strings.Contains(letters[0].Error, "too long") {
		t.Fatalf("got %+v", letters)
	}
	w.Exec("ALTER TABLE search ALTER plain TYPE text")
	wantCounts(t, w.run(retry), postprocess.Counts{Retried: 1})
	w.want("SELECT length(plain) FROM search WHERE code > 'b' ORDER BY code", "6", "22", "4")
}

func TestDeriveMistakesAreFoundAtInstall(t *testing.T) {
	w := newWorld(t, placeTables)
	for want, derive := range map[string]spec.Derive{
		`did you mean "folded"`: {Columns: []spec.Rule{{Column: "foldd", From: "name"}}},
		`did you mean "name"`:   {Columns: []spec.Rule{{Column: "folded", From: "nmae"}}},
		"is its own table":      {Into: "PUBLIC.place", Columns: []spec.Rule{{Column: "folded"}}},
		"no table serch":        {Into: "serch", Columns: []spec.Rule{{Column: "code"}}},
		"from the log alone":    {Into: "search", Columns: []spec.Rule{{Column: "code", Normalize: steps("lower")}}},
	} {
		pgtest.WantError(t, w.install(false, spec.Consumer{Name: "c", Table: "place", Derive: &derive}), want)
	}
}

func TestSecondReleaseOfCommunesHandlesOnlyWhatChanged(t *testing.T) {
	schema, err := os.ReadFile(pgtest.SharedData(t, "communes/schema.sql"))
	if err != nil {
		t.Fatal(err)
	}
	w := newWorld(t, string(schema)+"CREATE TABLE search (typecom text, com text, plain text, PRIMARY KEY (typecom, com))",
		spec.Consumer{Name: "search", Table: "communes", Derive: &spec.Derive{Into: "search", Columns: []spec.Rule{
			{Column: "plain", From: "libelle", Normalize: steps("upper unaccent")},
		}}})
	release := func(name string) postprocess.Result {
		from := spec.From{Path: pgtest.SharedData(t, "communes/"+name+"/communes.csv")}
		w.inTx(func(tx pgx.Tx) error {
			input, err := source.Resolve(t.Context(), from)
			if err != nil {
				return err
			}
			defer input.Close()
			_, err = load.Run(t.Context(), tx, []load.Input{{Load: spec.Load{Table: "communes", Mode: spec.Mirror, From: from}, Source: input}}, load.Options{})
			return err
		})
		return w.run()
	}
	wantCounts(t, release("old"), postprocess.Counts{Backfilled: 37563})
	second := release("new")
	wantCounts(t, second, postprocess.Counts{Changes: 21 + 282 + 40})
	if d := second.Derived; d.Read != 21+282 || d.Inserted != 21 || d.Deleted != 40 {
		t.Errorf("derive did %+v", d)
	}
	w.Exec("CREATE EXTENSION unaccent")
	w.wantSame("SELECT typecom::text, com::text, upper(unaccent(libelle)) FROM communes", "SELECT typecom, com, upper(plain) FROM search")
	w.want("SELECT count(*) FROM search WHERE plain ~ '[a-z]'", "0")
}

func TestDeriveBackfillsAfterRowsChangeOutsideTheLog(t *testing.T) {
	w := newWorld(t, placeTables, searchWith(spec.OrphansDelete))
	w.run()
	for _, step := range []struct {
		event string
		rows  int64
		want  string
	}{
		{"ALTER TABLE place ALTER name TYPE text USING code || 'x'", 2, "ax bx"},
		{"ALTER TABLE place ALTER name TYPE text USING code || 'y'; SELECT difflog.track('place')", 2, "ay by"},
		{"ALTER TABLE place ADD note text; SELECT difflog.track('place')", 0, "ay by"},
		{"ALTER TABLE place DISABLE TRIGGER USER; DELETE FROM place WHERE id = 1; SELECT difflog.track('place')", 1, "by"},
	} {
		w.Exec(step.event)
		wantCounts(t, w.run(), postprocess.Counts{Backfilled: step.rows})
		w.want("SELECT string_agg(plain, ' ' ORDER BY code) FROM search", step.want)
	}
}
