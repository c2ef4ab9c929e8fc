package source_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// mirror returns "read inserted updated deleted", or the error.
func mirror(t *testing.T, db *pgtest.DB, load spec.Load) string {
	load.Mode = spec.Mirror
	result, err := pgdifflog.Sync(t.Context(), db.Pool, load, spec.Options{})
	if err != nil {
		return err.Error()
	}
	table := result.Tables[0]
	return fmt.Sprint(table.Read, table.Inserted, table.Updated, table.Deleted)
}

func from(name, content string) spec.From {
	return spec.From{Path: name, Reader: strings.NewReader(content)}
}

func TestEveryFormatGivesTheSameTable(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE place (code text PRIMARY KEY, full_name text, people int, area numeric(12,3), day date, active bool)")
	var want []string
	for _, p := range source.Places() {
		name := "NULL"
		if p.Name != nil {
			name = *p.Name
		}
		want = append(want, fmt.Sprintf("%s|%s|%d|%.3f|%s|%.1s", p.Code, name, p.People, p.Area, p.Date.Format("2006-01-02"), fmt.Sprint(p.Active)))
	}
	for _, saved := range source.SavedPlaces() {
		step := func(how spec.Compare, counts string) {
			t.Helper()
			if got := mirror(t, db, spec.Load{Table: "place", From: from(saved.Name, saved.Content), Reading: saved.Reading, Compare: how}); got != counts {
				t.Fatalf("%s, compare %s: %s, want %s", saved.Name, how, got, counts)
			}
		}
		if db.Value("SELECT count(*) FROM place") != "0" { // as the file before left it
			step(spec.CompareAuto, "1000 0 0 0")
			step(spec.CompareServer, "1000 0 0 0")
		}
		db.Exec("DELETE FROM place")
		step(spec.CompareAuto, "1000 1000 0 0")
		if diff := cmp.Diff(want, db.Rows("SELECT * FROM place ORDER BY code")); diff != "" {
			t.Fatalf("%s: %.2000s", saved.Name, diff)
		}
	}
}

func TestBANATICWorkbooks(t *testing.T) {
	schema, err := os.ReadFile(pgtest.SharedData(t, "communes/schema.sql"))
	sourcetest.Must(err)
	db := pgtest.New(t)
	db.Exec(string(schema))
	check := func(release, year, want string) {
		load := spec.Load{Table: "commune_siren", From: spec.From{Path: pgtest.SharedData(t, "communes/"+release+"/banatic_siren_insee.xlsx")}}
		if year == "" {
			load.Ignore = []string{"*"}
		} else {
			for _, column := range []string{"ptot", "pmun", "pcap"} {
				load.Columns = append(load.Columns, spec.Rule{Column: column, From: column + "_" + year})
			}
		}
		if got := mirror(t, db, load); got != want {
			t.Fatalf("%s %s: %s, want %s", release, year, got, want)
		}
	}
	check("old", "2023", "34945 34945 0 0")
	check("new", "2024", "34935 3 32741 13")
	db.Exec("TRUNCATE commune_siren")
	check("old", "2023", "34945 34945 0 0")
	check("new", "", "34935 3 130 13")
}

func TestUnfitFilesChangeNothing(t *testing.T) {
	db := pgtest.New(t)
	db.Exec(`CREATE TYPE kind AS ENUM ('a');
		CREATE TABLE item (id int PRIMARY KEY, name varchar(3) NOT NULL DEFAULT '', kind kind, n int CHECK (n > 0), day date);
		INSERT INTO item (id) VALUES (1), (2);
		ALTER DATABASE ` + db.Name + ` SET DateStyle = 'SQL, DMY'`)
	db.Pool.Reset()
	before := db.Rows("SELECT xmin, * FROM item")
	packed := sourcetest.Gzip("id\n1\n2\n")
	for content, want := range map[string]string{
		"":                           "no ",
		"id\n":                       "no ",
		"1\n2\n":                     "--fields",
		"id,nmae\n1,a\n":             `"name"`,
		"id,name,Name\n1,a,b\n":      `"Name"`,
		"id,name\n1,a\n2\n":          "f.csv:3",
		"id,name\n1,\"a\n2,b\n":      "f.csv:2",
		packed[:len(packed)-9]:       "cut off",
		"id,name\n1,a\n2,long\n":     `f.csv:3: field "name"`,
		"id,name\n1,a\n2,\n":         "f.csv:3",
		"id,name\n1,a\n2,\x00\n":     "f.csv:3",
		"id,kind\n1,a\n2,b\n":        `f.csv:3: field "kind"`,
		"id,n\n1,1\n2,0\n":           "f.csv:3",
		"id,n\n1,1\n2,12.5\n":        "fraction",
		"id,n\n1,1\n2,1\n1,2\n":      "f.csv:4",
		"id,day\n1,03/04/2026\n2,\n": "--date-format",
	} {
		if got := mirror(t, db, spec.Load{Table: "item", From: from("f.csv", content)}); !strings.Contains(got, want) {
			t.Errorf("%q: %s, want %s", content, got, want)
		}
	}
	if diff := cmp.Diff(before, db.Rows("SELECT xmin, * FROM item")); diff != "" {
		t.Error(diff)
	}
}

func TestTimesAndRoundingThroughTheServer(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE event (id int PRIMARY KEY, at timestamptz, sum numeric(6,2)); ALTER DATABASE " + db.Name + " SET TimeZone = 'Asia/Tokyo'")
	db.Pool.Reset()
	for zone, want := range map[string]string{"": "00:30:00|1.01", "Europe/Paris": "08:30:00|1.01"} {
		load := spec.Load{Table: "event", From: from("f.csv", "id;at;sum\n1;31.01.2026 9:30;1,0050\n"), Reading: spec.Reading{Timezone: zone}}
		result, err := pgdifflog.Sync(t.Context(), db.Pool, load, spec.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := db.Rows("SELECT (at AT TIME ZONE 'UTC')::time, sum FROM event")[0]; got != want || result.Tables[0].Rounded["sum"] != 1 {
			t.Errorf("zone %q: %s, rounded %v", zone, got, result.Tables[0].Rounded)
		}
	}
}

func TestMoneyAndOffsetsThroughTheServer(t *testing.T) {
	db := pgtest.New(t)
	db.Exec("CREATE TABLE payment (id int PRIMARY KEY, sum money, at timestamptz)")
	load := spec.Load{Table: "payment", From: from("f.csv", "id;sum;at\n1;-1 234,5;31.01.2026 10:00 UTC+3\n")}
	if got := mirror(t, db, load); got != "1 1 0 0" {
		t.Fatal(got)
	}
	if got := db.Value("SELECT sum::numeric, at AT TIME ZONE 'UTC' FROM payment"); got != "-1234.50|2026-01-31 07:00:00" {
		t.Error(got)
	}
}
