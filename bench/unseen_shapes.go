package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// tickets is the shape that every feature is timed on: an application's table, with long texts of several lines, an
// enum, a domain, a foreign key and three indexes.
func tickets() shape {
	return shape{name: "tickets", about: "long texts, an enum, a domain and a foreign key", rows: 100_000, key: idColumn,
		before: `CREATE TYPE stage AS ENUM ('open', 'waiting', 'solved', 'closed');
			CREATE DOMAIN email AS text CHECK (VALUE LIKE '%@%');
			CREATE TABLE account AS SELECT g AS id, 'Account ' || g AS name FROM generate_series(0, 999) g;
			ALTER TABLE account ADD PRIMARY KEY (id)`,
		rest: []column{
			{"account_id", "integer", func(_ int, r *rand.Rand) string { return strconv.Itoa(r.IntN(1000)) }},
			choiceColumn("stage", "stage", "open", "waiting", "solved", "closed"),
			{"reporter", "email", func(_ int, r *rand.Rand) string { return word(r) + "@example.org" }},
			localTimeColumn("opened", "timestamp"), proseColumn("subject", 6), proseColumn("body", 70),
			arrayColumn("labels"), jsonColumn("fields"), countColumn("replies"),
		},
		after: "ALTER TABLE item ADD FOREIGN KEY (account_id) REFERENCES account; CREATE INDEX ON item (account_id); CREATE INDEX ON item (stage, opened)"}
}

func unseenShapes() []shape {
	var sparse []column
	for n := range 120 {
		sparse = append(sparse, mostlyNull([]func(string) column{textColumn, countColumn, priceColumn}[n%3]("answer"+strconv.Itoa(n))))
	}
	return []shape{
		tickets(),
		{name: "documents", about: "texts of 8 kB and bytea, stored out of line", rows: 10_000, key: []column{uuidColumn("id", "%08x-%04x-4%03x-a%03x-%012x")},
			rest: []column{{"thumbnail", "bytea", func(_ int, r *rand.Rand) string { return fmt.Sprintf(`\x%x`, prose(r, 40)) }}, proseColumn("content", 1300)}},
		{name: "pairs", about: "three small numbers", rows: 300_000,
			key: []column{
				{"reader", "integer", func(i int, _ *rand.Rand) string { return strconv.Itoa(i / 20) }},
				{"book", "integer", func(i int, r *rand.Rand) string { return strconv.Itoa(i%20*1000 + r.IntN(1000)) }},
			}, rest: []column{countColumn("page")}},
		{name: "sparse", about: "122 columns, mostly NULL", rows: 100_000, key: idColumn, rest: append(sparse, countColumn("version"))},
		{name: "types", about: "inet, interval, a range, time, citext, char and real", rows: 100_000, before: "CREATE EXTENSION citext",
			key: []column{{"host", "citext", func(i int, _ *rand.Rand) string { return fmt.Sprintf("Node-%d.example.org", i) }}},
			rest: []column{
				numberedColumn("address", "inet", "10.%d.%d.7", 256), numberedColumn("lease", "interval", "%d days %d minutes", 59),
				numberedColumn("ports", "int4range", "[%d,1%03d]", 999), numberedColumn("window_start", "time", "%d:%02d", 24),
				choiceColumn("country", "char(3)", "NO", "DE", "USA"), numberedColumn("load", "real", "%d.%d", 1000), countColumn("restarts"),
			}},
		{name: "local", about: "times with no offset, in a database at Europe/Berlin", rows: 100_000, key: idColumn,
			timeZone: "Europe/Berlin",
			rest:     []column{localTimeColumn("arrived", "timestamptz"), localTimeColumn("left_at", "timestamptz"), textColumn("gate"), countColumn("load")}},
		{name: "partitions", about: "64 hash partitions with two indexes each", rows: 100_000, key: idColumn,
			layout: `PARTITION BY HASH (id); DO $$ BEGIN FOR p IN 0..63 LOOP
				EXECUTE format('CREATE TABLE item_%s PARTITION OF item FOR VALUES WITH (MODULUS 64, REMAINDER %1$s)', p); END LOOP; END $$`,
			rest:  []column{textColumn("name"), timeColumn("seen", 0), flagColumn("active"), priceColumn("price")},
			after: "CREATE INDEX ON item (name)"},
	}
}

func mostlyNull(c column) column {
	return column{c.name, c.kind, func(i int, r *rand.Rand) string {
		if r.IntN(12) > 0 {
			return ""
		}
		return c.value(i, r)
	}}
}

func choiceColumn(name, kind string, choices ...string) column {
	return column{name, kind, func(_ int, r *rand.Rand) string { return choices[r.IntN(len(choices))] }}
}

// numberedColumn fills a format with two numbers below limit.
func numberedColumn(name, kind, format string, limit int) column {
	return column{name, kind, func(_ int, r *rand.Rand) string { return fmt.Sprintf(format, r.IntN(limit), r.IntN(limit)) }}
}

func localTimeColumn(name, kind string) column {
	return column{name, kind, func(_ int, r *rand.Rand) string {
		return time.Unix(1_600_000_000+r.Int64N(2e8), 0).UTC().Format(time.DateTime)
	}}
}

func proseColumn(name string, words int) column {
	return column{name, "text", func(_ int, r *rand.Rand) string { return prose(r, words/2+r.IntN(words)) }}
}

func prose(r *rand.Rand, words int) string {
	common := []string{"the", "order", "wasn't", "Zoë,", "again.\n", `"urgent"`, "printer", "and", "invoice", "please", "Straße", "of"}
	text := make([]string, words)
	for i := range text {
		if text[i] = common[r.IntN(len(common))]; i%4 == 0 {
			text[i] = strconv.FormatInt(r.Int64N(1<<31), 36)
		}
	}
	return strings.Join(text, " ")
}
