package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestEverySection(t *testing.T) {
	const day = 24 * time.Hour
	t.Setenv("TEST_DB", "dbname=app")
	t.Setenv("TEST_TOKEN", "s3: {${cret}")
	got, err := config.Read("testdata/full.yaml")
	if err != nil {
		t.Fatal(err)
	}
	place := spec.Load{
		Table: "place", Mode: spec.Mirror, MaxDelete: "5%", MaxUpdate: "500",
		From:    spec.From{Path: "https://example.org/base.zip?a=*", Headers: map[string]string{"Authorization": "Bearer s3: {${cret}"}},
		Reading: spec.Reading{Member: "PLACE.DBF", NullValues: []string{"NULL", "NA", ""}},
		OnAbsent: &spec.Marking{
			Set:     []spec.Constant{{Column: "active", Value: new("false")}, {Column: "note"}},
			Restore: []spec.Constant{{Column: "active", Value: new("true")}},
		},
	}
	invoice := spec.Load{
		Table: "invoice", Mode: spec.Upsert, Rejects: "/var/rejects.csv", CommitEvery: 100000, Key: []string{"client_id", "number"},
		From:    spec.From{Path: filepath.FromSlash("testdata/inbox/*.csv"), Files: spec.FilesEach},
		Reading: spec.Reading{Delimiter: ";", Decimal: "."},
		Columns: []spec.Rule{
			{Column: "number", From: "invoice_number"},
			{Column: "branch", Value: new("007"), Write: spec.WriteOnInsert},
			{Column: "note", SQL: "NULL"},
			{Column: "label", SQL: "'${x}' || number"},
			{Column: "phone", Normalize: []spec.Step{{Name: "digits"}, {Name: "regex", Pattern: "^8(.*)", Replacement: "7${1}"}}},
			{Column: "client_id", Lookup: &spec.Lookup{
				Table: "client", Missing: spec.MissingCreate,
				Match: []spec.Rule{{Column: "inn", From: "client_inn"}}, With: []spec.Rule{{Column: "name", From: "client_name"}},
			}},
		},
	}
	want := &config.Config{
		Path: "testdata/full.yaml", DB: "dbname=app", Notify: spec.Notify{URL: "https://alerts.example.org/s3: {${cret}"},
		Track: []spec.Track{{Table: "Place"}, {Table: "billing.client", Exclude: []string{"password_hash"}, Keep: 400 * day, Readers: []string{"auditor"}}},
		Jobs: []spec.Job{{
			Name: "Weekly.Import", Schedule: "0 3 * * 1", Timezone: "Europe/Moscow", ExpectEvery: 7*day + 12*time.Hour,
			Loads: []spec.Load{place, invoice, {Table: "copy", Mode: spec.Insert, From: spec.From{Query: "TABLE invoice", DB: "dbname=app"}}},
		}},
		Consumers: []spec.Consumer{
			{Name: "search", Table: "place", RenamedFrom: "old-search", WhenChanged: []string{"name"}, Derive: &spec.Derive{
				Into: "place_search", Columns: []spec.Rule{
					{Column: "code", From: "code"},
					{Column: "name_norm", From: "name", Normalize: []spec.Step{{Name: "lower"}, {Name: "replace", Table: "abbreviation"}}},
				},
			}},
			{Name: "crm", Table: "billing.client", EveryChange: true, BatchSize: 50, Webhook: &spec.Webhook{
				URL: "https://crm.example.org/hook", Secret: "s3: {${cret}", Timeout: 5 * time.Second,
			}},
		},
	}
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(spec.Place{})); diff != "" {
		t.Error(diff)
	}
	if _, err := got.Job("weekly-import"); err == nil || !strings.Contains(err.Error(), `did you mean "Weekly.Import"`) {
		t.Errorf("an unknown job gave %v", err)
	}
}

func TestReadDBNeedsNoOtherVariable(t *testing.T) {
	t.Setenv("TEST_DB", "dbname=app")
	if db, err := config.ReadDB("testdata/full.yaml"); db != "dbname=app" || err != nil {
		t.Errorf("got %q, %v", db, err)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	t.Setenv("TEST_EMPTY", "")
	const load = "jobs:\n  j:\n    loads:\n      - table: t\n        mode: mirror\n        "
	const rule = load + "columns:\n          c: "
	for _, c := range []struct {
		yaml string
		line int64
		want string
	}{
		{"db: x\nconsumer: {}", 2, `did you mean "consumers"`},
		{"db: x\ndb: y", 2, "already on line 1"},
		{"\ndb: ${TEST_UNSET}", 2, "TEST_UNSET is not set"},
		{"db: ${TEST_EMPTY}", 1, "db is empty"},
		{"db: ${TEST_EMPTY:-hunter2}", 1, "takes no default"},
		{"db: x\n\nnotify: {url: ${URL}}", 3, "in quotes"},
		{"notify: {url: 'me:hunter2@host'}", 1, "not a valid http"},
		{"db: x\n---\njobs: {}", 2, "one YAML document"},
		{"db: x\njobs:\n\tj: {}", 3, "invalid YAML"},
		{"track: [a]", 1, "must be a mapping"},
		{"track:\n  t: {keep: 400}", 2, "length of time"},
		{"track:\n  t: {keep: 999999999d}", 2, "length of time"},
		{"jobs:\n  j:\n    loads: [{table: t, mode: upsert}]\n    schedule: 61 * * * *", 4, "61"},
		{"jobs:\n  j: {}", 2, `needs "loads"`},
		{"jobs:\n  j:\n    loads: [{table: t}]", 3, `needs "mode"`},
		{"jobs:\n  j:\n    loads: [{table: t, mode: mirorr}]", 3, `did you mean "mirror"`},
		{load + "max-delete: 5", 6, `did you mean "max_delete"`},
		{load + "map: {a: b}", 6, `did you mean "columns"`},
		{load + "max_delete: lots", 6, "neither a share"},
		{load + "from: ${TEST_EMPTY}", 6, "from is empty"},
		{load + "from: in/*.csv", 6, `needs "files"`},
		{load + "headers: {A: b}", 6, "URL"},
		{load + `headers: {A: "hunter2\n"}`, 6, "HTTP does not allow"},
		{load + "timezone: Mars/Olympus", 6, "unknown time zone"},
		{load + "on_absent: {restore: {a: b}}", 6, `needs "set"`},
		{rule + "{from: a, sql: b}", 7, "both from and sql"},
		{rule + "{lookup: p}", 7, `needs "match"`},
		{rule + "{match: {a: b}}", 7, `goes with "lookup"`},
		{rule + "{lookup: p, match: {a: b}, with: {a: b}}", 7, "missing: create"},
		{rule + "\n            normalize:\n              - trim\n              - lowr", 10, `did you mean "lower"`},
		{rule + "{normalize: [{regex: ['(', '']}]}", 7, "missing closing )"},
		{rule + "&a {lookup: p, match: {a: *a, b: *a}}", 7, "anchor contain itself"},
		{"x-a: &a {<<: [*a, *a]}\ntrack: *a", 1, "anchor contain itself"},
		{"consumers:\n  c: {table: t}", 2, "exactly one of"},
		{"consumers:\n  c:\n    table: t\n    webhook: {url: 'http://h'}", 4, `needs "secret"`},
	} {
		path := filepath.Join(t.TempDir(), "pgdifflog.yaml")
		if err := os.WriteFile(path, []byte(c.yaml), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := config.Read(path)
		usage, ok := errors.AsType[*spec.UsageError](err)
		if !ok || usage.Place.Line != c.line || !strings.Contains(usage.Message, c.want) || strings.Contains(usage.Message, "hunter2") {
			t.Errorf("%s\ngave %v, want line %d and %q", c.yaml, err, c.line, c.want)
		}
	}
}

func TestOnlyAnEmptyListLiftsExclusions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pgdifflog.yaml")
	if err := os.WriteFile(path, []byte("track:\n  a: {exclude: []}\n  b: {}\n  c:\n    exclude:\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	got, err := config.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]spec.Track{{Table: "a", Exclude: []string{}}, {Table: "b"}, {Table: "c"}}, got.Track); diff != "" {
		t.Error(diff)
	}
}
