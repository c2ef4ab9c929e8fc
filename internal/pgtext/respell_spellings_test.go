package pgtext_test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pgregory.net/rapid"
)

// spelling says what a type's respeller must accept and what it must leave to the server.
type spelling struct {
	typeName  string
	otherZone string
	common    *rapid.Generator[string]
	accepts   []string
	declines  []string
}

func (s spelling) zone() string { return cmp.Or(s.otherZone, "UTC") }

const (
	datePattern   = `(19|20|[0-9][1-9])[0-9]{2}-(0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])`
	minutePattern = `([01]?[0-9]|2[0-3]):[0-5][0-9]`
	timePattern   = minutePattern + `(:[0-5][0-9](\.[0-9]{1,6}0{0,3})?)?`
	offsetPattern = ` ?(Z|z|[+-](0[0-9]|1[0-5])([0-5][0-9]|:[0-5][0-9](:[0-5][0-9])?)?)`
	uuidPattern   = `[0-9a-fA-F]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`
	numberPattern = `[+-]?([0-9]{1,12}(\.[0-9]{0,12})?|\.[0-9]{1,9}|0\.0{1,8}[0-9]0{0,5}|[1-9]0{1,9})([eE][+-]?1?[0-9])?`
	quotedPattern = `"([a-z ,{}é]|\\["\\a]){0,6}"`
)

func spellings() []spelling {
	like := rapid.StringMatching
	words := strings.Fields
	arrayOf := func(element string) *rapid.Generator[string] {
		element = ` ?(` + element + `|NULL|null) ?`
		return like(`\{(` + element + `(,` + element + `){0,4})?\}`)
	}
	return []spelling{
		{typeName: "bool", common: like(`(?i)t|tr|tru|true|y|on|1|f|fa|fal|n|no|of|off|0`),
			accepts: words("yes YE FALSE fals"), declines: []string{"", "o", "2", "01", "truth", "\x11"}},
		{typeName: "int2", common: like(`[+-]?0{0,3}[0-9]{1,4}`), accepts: words("32767 -32768 -0"), declines: words("32768 -32769 - 1.0 0x1F 1_000")},
		{typeName: "int4", common: like(`[+-]?[0-9]{1,9}`), accepts: words("2147483647 -2147483648"), declines: words("2147483648 -2147483649")},
		{typeName: "int8", common: like(`[+-]?[0-9]{1,18}`), accepts: words("9223372036854775807 -9223372036854775808"),
			declines: words("9223372036854775808 -9223372036854775809 18446744073709551617")},
		{typeName: "float4", common: rapid.OneOf(like(numberPattern), like(`[0-9]{1,3}\.[0-9]{4}`)),
			accepts: words("NaN -Infinity inf -0 3.4028235e38 7.038531e-26 16777217"), declines: words("3.5e38 1e-46 0x1p2 1_0 -nan")},
		{typeName: "float8", common: rapid.OneOf(like(numberPattern), rapid.Map(rapid.Float64Range(1e-300, 1e300), shortest)),
			accepts: words("NaN Infinity -inf -0.0 0e999 9007199254740993 1.7976931348623157e308"), declines: words("1e309 1e-400 . e1 1e")},
		{typeName: "numeric", common: like(numberPattern), accepts: words("NaN -0.00 0e5 0e-5 1e999 1e-999 1.50e1"), declines: words("1_0 0b1 1e99999 1.2.3")},
		{typeName: "numeric(12,2)", common: like(`-?0{0,3}[0-9]{1,10}(\.[0-9]{0,2}0{0,3})?`), accepts: words("nan 1e9 125e-2"),
			declines: words("1.005 1e10 Infinity 0.001")},
		{typeName: "numeric(5)", common: like(`-?[0-9]{1,5}(\.0{0,2})?`), declines: words("100000 0.5")},
		{typeName: "numeric(2,-3)", common: like(`-?[0-9]{1,2}000`), accepts: words("0 1e3"), declines: words("1500 100000")},
		{typeName: "numeric(2,5)", common: like(`-?0\.000[0-9]{1,2}`), accepts: words("0"), declines: words("0.001 0.000001")},
		{typeName: "uuid", common: like(uuidPattern + `|\{` + uuidPattern + `\}|[0-9A-F]{32}`)},
		{typeName: "bytea", common: like(`\\x([0-9a-fA-F]{2}){0,9}`), declines: words(`\x1 \X00 \001`)},
		{typeName: "date", common: like(datePattern), accepts: words("0001-01-01 9999-12-31 2000-02-29 infinity -Infinity"),
			declines: words("0000-01-01 1900-02-29 today 01-02-2003 +infinity 2026-01-01T10:00")},
		{typeName: "time", common: like(timePattern), declines: words("23:59:60 10:00:00.1234567 10:00+01 10:00.5")},
		{typeName: "time(0)", common: like(minutePattern + `:[0-5][0-9](\.000)?`), declines: words("10:00:00.5")},
		{typeName: "timestamp", common: like(datePattern + `([ T]` + timePattern + `)?`), accepts: words("infinity -infinity"),
			declines: words("2026-01-01T10:00Z 2026-01-01T10:00+01 now")},
		{typeName: "timestamp(3)", common: like(datePattern + `T` + minutePattern + `:00\.[0-9]{1,3}`), declines: words("2026-01-01T10:00:00.0005")},
		{typeName: "timestamptz", common: like(datePattern + `([ T]` + timePattern + `(` + offsetPattern + `)?)?`),
			declines: []string{"2026-01-01 10:00 EST", "2026-01-01 10:00 Europe/Oslo", "2026-01-01 10:00+16", "2026-01-01 10:00 "}},
		{typeName: "timestamptz", otherZone: "Asia/Kathmandu", common: like(datePattern + `[ T]` + timePattern + offsetPattern),
			declines: words("2026-01-01 2026-01-01T10:00")},
		{typeName: "interval", common: like(`(-?[0-9]{1,3} years? )?([+-]?[0-9] mons? )?(-?[0-9]{1,4} days? )?[+-]?[0-9]{1,4}:[0-5][0-9](:[0-5][0-9](\.[0-9]{1,6})?)?|` +
			`([0-9] weeks )?([0-9]{1,2} Days )?([0-9]{1,3} (hours|hrs?) )?-?[0-9]{1,5} (minutes?|mins?|seconds|secs?)|` +
			`P(-?[0-9]Y)?([0-9]{1,2}M)?([0-9]W)?[0-9]{1,3}D(T([0-9]{1,2}H)?(-?[0-9]M)?[0-9]{1,4}S)?|PT[0-9]{1,3}[HMS]`),
			accepts:  []string{"-00:30", "1 month", "99999999 years", "99999999:59:59"},
			declines: []string{"", "5", "P", "PT", "1.5 days", "1 day ago", "1 day 1 day", "1 hour 01:00", "10:30.5", "999999999 years", "1 s", "P1H"}},
		{typeName: "int4range", common: like(`[\[(](-?[0-9]{1,3})?,([2-9][0-9]{3})?[\])]|empty`), accepts: words("[1,1] [0,2147483647)"),
			declines: words("[1,1) (1,2) [2,1] [0,2147483647] [1,2,3] [1] (,,)")},
		{typeName: "int8range", common: like(`[\[(](-?[0-9]{1,12})?,([2-9][0-9]{13})?[\])]`), declines: words("[0,9223372036854775807]")},
		{typeName: "daterange", common: like(`[\[(](19[0-9]{2}-0[1-9]-2[0-8])?,("20[0-9]{2}-12-31"|2030-01-01)?[\])]`),
			accepts: words("[-infinity,infinity)"), declines: words("(-infinity,) [,infinity]")},
		{typeName: "tsrange", common: like(`[\[(]("19[0-9]{2}-01-02 ` + timePattern + `")?,(20[0-9]{2}-03-04T` + timePattern + `|infinity)?[\])]`)},
		{typeName: "tstzrange", common: like(`[\[(]("19[0-9]{2}-01-02 ` + timePattern + offsetPattern + `")?,(20[0-9]{2}-03-04)?[\])]`)},
		{typeName: "text", common: like(`[a-zé😀 \\"\n]{0,20}`)},
		{typeName: "varchar(5)", common: like(`[aé😀 ]{0,5}`), declines: []string{"éééééé", "abcde "}},
		{typeName: "char(5)", common: like(`[aé😀 ]{0,5}`), declines: []string{"abcdef"}},
		{typeName: "bpchar", common: like(`[aé ]{0,9}`)},
		{typeName: "json", common: jsonValue(3), declines: []string{"", "{", "[1,]", "01", "1.", "tru", "1 2", "\"\n\""}},
		{typeName: "jsonb", common: jsonValue(3), accepts: []string{`{"b":1,"a":2,"b":3,"aa":{"z":-0.0,"":1E+2}}`, wideObject(40)},
			declines: []string{`"\u0000"`, `"\ud83d"`, `"\ude00\ud83d"`, `{"a":1,}`, `{1:2}`, "NaN", "+1", strings.Repeat("[", 1<<20)}},
		{typeName: "int4[]", common: arrayOf(`-?[0-9]{1,9}|"[0-9]"`), declines: words("{{1},{2}} [0:0]={1} {1,} {,} { {1.5}")},
		{typeName: "text[]", common: arrayOf(`[a-zé]{1,3}( [a-z])?|"NULL"|` + quotedPattern), declines: words(`{"a"b} {a"b"} {"a\"}`)},
		{typeName: "varchar(3)[]", common: arrayOf(`[a-zé]{1,3}`), declines: words("{abcd}")},
		{typeName: "char(4)[]", common: arrayOf(`[a-zé]{1,3}|""`)},
		{typeName: "numeric(6,2)[]", common: arrayOf(`[0-9]{1,4}(\.[0-9])?`), declines: words("{1.234}")},
		{typeName: "timestamptz[]", common: arrayOf(`"` + datePattern + ` ` + timePattern + offsetPattern + `"`)},
		{typeName: "uuid[]", common: arrayOf(uuidPattern)},
		{typeName: "jsonb[]", common: arrayOf(`"\{\\"b\\":[0-9],\\"a\\":\[\]\}"|true|"null"`)},
		{typeName: "json[]", common: arrayOf(`"\{\\"b\\":[0-9],\\"a\\":\[\]\}"|1e2`)},
	}
}

func shortest(value float64) string { return strconv.FormatFloat(value, 'g', -1, 64) }

func wideObject(members int) string {
	list := make([]string, members)
	for i := range list {
		list[i] = fmt.Sprintf(`"k%d":%d`, i*7%31, i)
	}
	return "{" + strings.Join(list, ",") + "}"
}

func jsonValue(depth int) *rapid.Generator[string] {
	const space = `[ \n\t\r]?`
	scalar := rapid.StringMatching(space + `(true|false|null|-?(0|[1-9][0-9]{0,20})(\.[0-9]{1,5})?([eE][+-]?[0-9])?|` +
		`"([a-z é\x7f]|\\["\\/bfnrt]|\\u00[0-9a-eA-E][1-9a-f]|\\u2028|\\ud83d\\uDE00){0,6}")` + space)
	if depth == 0 {
		return scalar
	}
	inner, key := jsonValue(depth-1), rapid.StringMatching(space+`"([abé]|\\u0061|\\u00e9|\\/){0,2}"`+space+`:`)
	member := rapid.Custom(func(t *rapid.T) string { return key.Draw(t, "key") + inner.Draw(t, "value") })
	enclose := func(item *rapid.Generator[string], opening, closing string) *rapid.Generator[string] {
		return rapid.Map(rapid.SliceOfN(item, 0, 4), func(items []string) string { return opening + strings.Join(items, ",") + closing })
	}
	return rapid.OneOf(enclose(member, "{", " }"), enclose(inner, "[ ", "]"), scalar)
}
