package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"
)

var idColumn = []column{{"id", "bigint", func(i int, _ *rand.Rand) string { return strconv.Itoa(i + 1) }}}

func shapes() []shape {
	return []shape{
		{name: "uuid", about: "a uuid key, booleans as true, numerics as 1.5", rows: 1_000_000,
			key:  []column{uuidColumn("id", "%08x-%04x-4%03x-a%03x-%012x")},
			rest: []column{uuidColumn("owner", "%08X-%04X-4%03X-A%03X-%012X"), textColumn("name"), flagColumn("active"), priceColumn("price")}},
		{name: "timestamptz", about: "ISO times with Z and with offsets", rows: 1_000_000, key: idColumn,
			rest: []column{timeColumn("created", 0), timeColumn("seen", 3), textColumn("name"), flagColumn("active"), realColumn("score")}},
		{name: "jsonb", about: "compact JSON with unsorted members, and an array", rows: 1_000_000, key: idColumn,
			rest: []column{textColumn("name"), arrayColumn("tags"), jsonColumn("attributes")}},
		{name: "wide", about: "61 columns", rows: 200_000, key: idColumn, rest: wideColumns(10)},
		{name: "composite", about: "a key of three columns", rows: 1_000_000,
			key: []column{
				{"store", "integer", func(i int, _ *rand.Rand) string { return strconv.Itoa(i % 200) }},
				{"sku", "varchar(12)", func(i int, _ *rand.Rand) string { return fmt.Sprintf("SKU-%06d", i/200/30) }},
				{"day", "date", func(i int, _ *rand.Rand) string { return fmt.Sprintf("2026-01-%02d", 1+i/200%30) }},
			},
			rest: []column{countColumn("sold"), flagColumn("promoted"), priceColumn("price")}},
	}
}

func wideColumns(groups int) []column {
	var columns []column
	for group := range groups {
		n := strconv.Itoa(group)
		columns = append(columns, textColumn("text"+n), countColumn("count"+n), flagColumn("flag"+n),
			realColumn("real"+n), timeColumn("time"+n, 0), priceColumn("price"+n))
	}
	return columns
}

func uuidColumn(name, format string) column {
	return column{name, "uuid", func(_ int, r *rand.Rand) string {
		return fmt.Sprintf(format, r.Uint32(), r.IntN(1<<16), r.IntN(1<<12), r.IntN(1<<12), r.Int64N(1<<48))
	}}
}

func word(r *rand.Rand) string { return strconv.FormatInt(r.Int64N(1<<50), 36) }

func decimal(r *rand.Rand, limit int, scale float64) string {
	return strconv.FormatFloat(float64(r.IntN(limit))/scale, 'f', -1, 64)
}

func textColumn(name string) column {
	return column{name, "text", func(_ int, r *rand.Rand) string { return "Item " + word(r) }}
}

func countColumn(name string) column {
	return column{name, "integer", func(_ int, r *rand.Rand) string { return strconv.Itoa(r.IntN(100_000)) }}
}

func flagColumn(name string) column {
	return column{name, "boolean", func(_ int, r *rand.Rand) string { return strconv.FormatBool(r.IntN(4) > 0) }}
}

func priceColumn(name string) column {
	return column{name, "numeric(12,2)", func(_ int, r *rand.Rand) string { return decimal(r, 100_000, 10) }}
}

func realColumn(name string) column {
	return column{name, "float8", func(_ int, r *rand.Rand) string { return fmt.Sprintf("%.6f", float64(r.IntN(1e6))/1e4) }}
}

func timeColumn(name string, offsetHours int) column {
	zone := time.FixedZone("", offsetHours*3600)
	return column{name, "timestamptz", func(_ int, r *rand.Rand) string {
		return time.UnixMilli(1_600_000_000_000 + r.Int64N(2e11)).In(zone).Format("2006-01-02T15:04:05.000Z07:00")
	}}
}

func arrayColumn(name string) column {
	return column{name, "text[]", func(_ int, r *rand.Rand) string { return fmt.Sprintf(`{"%s","t%d"}`, word(r), r.IntN(50)) }}
}

func jsonColumn(name string) column {
	return column{name, "jsonb", func(_ int, r *rand.Rand) string {
		return fmt.Sprintf(`{"vendor":"%s","weight":%s,"size":{"w":%d,"h":%d},"new":%t,"codes":[%d,%d]}`,
			word(r), decimal(r, 10_000, 100), r.IntN(200), r.IntN(200), r.IntN(2) == 0, r.IntN(1000), r.IntN(1000))
	}}
}
