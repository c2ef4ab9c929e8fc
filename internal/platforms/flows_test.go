package platforms

import (
	"fmt"
	"path/filepath"
	"strings"
)

// mainFlows is a user's whole story. Each step builds on those before it.
func (s *site) mainFlows() {
	s.install()
	s.syncInEachMode()
	s.process()
	s.revert()
	s.forget()
	s.runWithLookups()
	s.runInChunks()
	s.export()
	s.serve()
	s.run("status", `épuré +idle +"dépot"."thé"`, "Nothing in .* needs a person")
	s.reinstall()
}

// The lines of a file for thé, and the rows that they must become.
const (
	header = "clé,libellé,état,jour,durée,poids,sceau,mots\n"
	lineA  = `aé,Thé Vért,prét,2026-03-04,-1 days +02:00:00,0.30000000000000004,\x00ff,"{é,NULL}"` + "\n"
	lineB  = `bü,Émail \ 'é',épuisé,,,,,` + "\n"
	lineB2 = `bü,Émail neüf,prét,,1 year 2 mons,,,` + "\n"
	lineC  = "cé,Café,,,,,,\n"
	lineD  = "dé,Dé,,,,,,\n"

	rowA  = `aé|Thé Vért|prét|2026-03-04|-1 days +02:00:00|0.30000000000000004|\x00ff|{é,NULL}`
	rowB  = `bü|Émail \ 'é'|épuisé|NULL|NULL|NULL|NULL|NULL`
	rowB2 = "bü|Émail neüf|prét|NULL|1 year 2 mons|NULL|NULL|NULL"
	rowC  = "cé|Café|NULL|NULL|NULL|NULL|NULL|NULL"
	rowD  = "dé|Dé|NULL|NULL|NULL|NULL|NULL|NULL"
)

func (s *site) sync(lines, options string, patterns ...string) {
	s.t.Helper()
	s.write("thé.csv", header+lines)
	s.run("sync dépot.thé thé.csv "+options, patterns...)
}

func (s *site) install() {
	s.sync(lineA, "--json", `"run":null,.*"inserted":1,`)
	s.run("migrate --dry-run", "create consumer épuré")
	s.want("SELECT to_regnamespace('difflog')", "NULL")
	s.run("migrate")
	s.run("migrate", "Nothing to do")
	s.run("track mesüre --exclude libellé", `exclude "?libellé`)
	s.want("SELECT count(*) FROM difflog.changes(NULL::mesüre)", "0")
}

func (s *site) syncInEachMode() {
	untouched := s.rows("SELECT xmin, ctid FROM dépot.thé")
	s.sync(lineA+lineB, "--mode insert", "1 inserted")
	s.want("TABLE dépot.thé", rowA, rowB)
	s.sync(lineB2+lineC, "--mode update --dry-run", "Émail .* -> Émail neüf")
	s.sync(lineB2+lineC, "--mode update", "1 updated", "1 unmatched")
	s.want("TABLE dépot.thé", rowA, rowB2)
	s.sync(lineA+lineB+lineC, "--mode upsert --compare server", "1 inserted", "1 updated")
	s.want("TABLE dépot.thé", rowA, rowB, rowC)
	s.sync(lineA+lineB+lineD, "--mode mirror", "1 inserted", "1 deleted")
	s.want("TABLE dépot.thé", rowA, rowB, rowD)
	s.want("SELECT xmin, ctid FROM dépot.thé WHERE clé = 'aé'", untouched...)
	s.want("SELECT run, op, (ro).libellé, (rn).libellé FROM difflog.changes(NULL::dépot.thé)",
		`1|insert|NULL|Émail \ 'é'`, `2|update|Émail \ 'é'|Émail neüf`, `3|update|Émail neüf|Émail \ 'é'`, "3|insert|NULL|Café",
		"4|delete|Café|NULL", "4|insert|NULL|Dé")
	s.run("log dépot.thé --key clé=bü --column durée --run 2", "~ clé=bü", "état +épuisé -> prét", "-> 1 year 2 mons")

	s.write("thé.csv", header+lineA+"eé,,usé,,,,,\n")
	s.exits(1, "sync dépot.thé thé.csv --mode upsert", `thé.csv:3: field "état": .*"usé"`)
	s.run("runs "+s.lastRun(), `Error: thé.csv:3: field "état": .*"usé"`)
	s.run("runs", `(?s)failed.*sync "dépot"."thé" +applied +1 +0 +1`)
}

func (s *site) wantDerived(rows ...string) {
	s.t.Helper()
	s.want("TABLE dépot.thé_index", append(rows, "aé|thé vért|{thé,vért}")...)
}

func (s *site) process() {
	s.run("process", "épuré: .* 3 rows backfilled")
	s.wantDerived(`bü|émail \ 'é'|{émail,é}`, "dé|dé|{dé}")
	s.want("SELECT op, clé FROM dépot.événement", "insert|bü", "insert|dé")

	s.rows("DELETE FROM dépot.événement")
	s.sync(lineA+lineB2+"eé,refusé,,,,,,\n", "--mode mirror")
	s.exits(3, "process", "dead letter of événements: insert clé=eé")
	s.wantDerived("bü|émail neüf|{émail,neüf}", "eé|refusé|{refusé}")
	s.want("SELECT op, clé, libellé, changed @> '{libellé,état,durée}' FROM dépot.événement WHERE op = 'update'", "update|bü|Émail neüf|t")
	s.exits(1, "status", "dead letters of événements")

	s.rows("DELETE FROM dépot.événement; DELETE FROM dépot.thé_index; ALTER TABLE dépot.événement DROP CONSTRAINT événement_libellé_check")
	s.run("process --retry")
	s.want("SELECT op, clé FROM dépot.événement", "insert|eé")
	s.run("process épuré --backfill")
	s.wantDerived("bü|émail neüf|{émail,neüf}", "eé|refusé|{refusé}")
}

func (s *site) revert() {
	s.run("revert " + s.lastRun())
	s.want("TABLE dépot.thé", rowA, rowB, rowD)
	s.sync(lineD, "--mode mirror")
	s.run("revert "+s.lastRun(), "2 inserted")
	s.want("TABLE dépot.thé", rowA, rowB, rowD)
	s.run("process")
	s.wantDerived(`bü|émail \ 'é'|{émail,é}`, "dé|dé|{dé}")
}

func (s *site) forget() {
	const versions = "SELECT count(*) FROM difflog.changes(NULL::dépot.thé) WHERE 'Café' IN ((ro).libellé, (rn).libellé)"
	s.want(versions, "2")
	s.run("forget dépot.thé --key libellé=Café --json", `"changes":2,`)
	s.want(versions, "0")
}

func (s *site) runWithLookups() {
	const statements = "SELECT numéro, siré, désignation, somme, état FROM relevé JOIN société ON id = société_id"
	s.rows("INSERT INTO société (siré, désignation) VALUES ('é1', 'Aürore')")
	s.write("inbox/été.csv", "numéro,siré,désignation,somme\nné1,é1,Other,10.50\nné2,é2,Éclair,7\n")
	s.run("run relevés", `société"?: 1 inserted as missing parent`)
	s.run("run relevés", "nothing new")
	s.run("run régler --set which=né2", "1 updated")
	s.want(statements, "né1|é1|Aürore|10.50|créé", "né2|é2|Éclair|7.00|réglé 7.00")
	s.run("runs --job régler", "régler +applied")
}

const measures = 2000

func (s *site) runInChunks() {
	s.rows(fmt.Sprintf("INSERT INTO mesüre SELECT id, 'é' || id / 2 * 2 FROM generate_series(1, %d / 2) id", measures))
	var file strings.Builder
	for id := 1; id <= measures; id++ {
		fmt.Fprintf(&file, "%d,é%[1]d\n", id)
	}
	s.write("mesüres.csv", "id,libellé\n"+file.String())
	s.run("run mesüres -j 2", "1,000 inserted, 500 updated")
	s.want("SELECT count(*) FROM mesüre WHERE libellé = 'é' || id", fmt.Sprint(measures))
	s.want("SELECT count(DISTINCT xmin::text) > 3 FROM mesüre", "t")
	s.want("SELECT count(*), count((rn).libellé) FROM difflog.changes(NULL::mesüre, of_run => "+s.lastRun()+")", "1500|0")
	s.want("SELECT tablename FROM pg_tables WHERE schemaname = 'difflog_staging'")
}

func (s *site) export() {
	s.run("export mesüre -j 2 -o part-{part}.csv")
	parts, err := filepath.Glob(s.path("part-*.csv"))
	s.must(err)
	var lines []string
	for _, part := range parts {
		lines = append(lines, strings.Fields(s.contents(part))[1:]...)
	}
	s.want("SELECT id || ',' || libellé FROM mesüre", lines...)
	if s.poolOfOne && len(parts) > 1 {
		s.t.Errorf("a pool of one gave %d connections", len(parts))
	}

	for _, file := range []string{"é.csv", "é.jsonl", "é.parquet", "é.xlsx"} {
		s.run("export dépot.thé -o " + file)
		s.run("sync dépot.thé "+file+" --mode mirror --json", `"inserted":0,"updated":0,"deleted":0,"unchanged":3,`)
	}
	s.matches("é.csv", s.contents(s.path("é.csv")), "^"+header, `\Q`+lineA+`\E`)
}

// reinstall meets whatever the first installation has left in sessions that live on.
func (s *site) reinstall() {
	s.rows(`CREATE VIEW dépot.révision AS SELECT at FROM difflog."relevé$log"`)
	s.exits(1, "migrate --down --drop-logs", "used by view .*révision")
	s.rows("DROP VIEW dépot.révision")
	s.run("migrate --down --drop-logs")
	s.want("SELECT nspname FROM pg_namespace WHERE nspname LIKE 'difflog%'")
	s.run("migrate")
	s.sync(lineA+lineC, "--mode mirror")
	s.run("process")
	s.wantDerived("cé|café|{café}")
}
