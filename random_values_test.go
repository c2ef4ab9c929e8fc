package pgdifflog_test

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"pgregory.net/rapid"
)

const randomTypesSQL = `CREATE EXTENSION citext;
CREATE TYPE mood AS ENUM ('sad', 'ok', 'OK', 'very happy');
CREATE TYPE pair AS (n numeric, word text);
CREATE DOMAIN price AS numeric(7,1) CHECK (VALUE >= 0)`

// spellings are ways to write one value, or values so near that a careless comparison would confuse them. All are
// ones that COPY reads too. None is NULL.
type spellings []string

type columnType struct {
	sql    string
	values *rapid.Generator[spellings]
	// keyable says that the type has equality and an order.
	keyable bool
}

// among draws from groups, each of which has its spellings between bars.
func among(groups ...string) *rapid.Generator[spellings] {
	return rapid.Map(rapid.SampledFrom(groups), func(group string) spellings { return strings.Split(group, "|") })
}

func columnTypes() []columnType {
	integers := rapid.Map(rapid.Int16(), func(n int16) spellings {
		return spellings{fmt.Sprint(n), fmt.Sprintf("%+d", n), fmt.Sprintf("%07d", n), fmt.Sprintf(" %d ", n)}
	})
	decimals := rapid.OneOf(among("0|-0|0.0|-0.00|.0", "NaN|nan", "1.005|1.01|1.0049", "1e2|100|100.0|1E+2"),
		rapid.Map(rapid.IntRange(-99999, 99999), func(n int) spellings {
			f := float64(n) / 100
			return spellings{fmt.Sprint(f), fmt.Sprintf("%.2f", f), fmt.Sprintf("%+.4f", f), fmt.Sprintf("%.1f", f), fmt.Sprintf("%e", f)}
		}))
	floats := rapid.OneOf(decimals, among("Infinity|inf|+Infinity", "-Infinity|-inf", "0.1|0.10000000000000001|0.100000001"),
		rapid.Map(rapid.Float32(), func(f float32) spellings {
			return spellings{fmt.Sprint(f), strconv.FormatFloat(float64(f), 'e', -1, 64)}
		}))
	texts := rapid.OneOf(among("| ", "NULL|null", `\N|\.|\`, "NA", "007|7", "a|A|a ", "é|É|e\u0301", "a,b", `"|""|12" pipe`, "a\nb|a\r\nb|a\tb"),
		rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune("ab ,\"'\\\n\tЖ😀;")), 0, 5, -1), func(text string) spellings {
			return spellings{text, strings.ToUpper(text)}
		}))
	times := func(layouts ...string) *rapid.Generator[spellings] {
		return rapid.Custom(func(t *rapid.T) (all spellings) {
			at := time.Unix(rapid.Int64Range(-3e9, 4e9).Draw(t, "second"), rapid.SampledFrom([]int64{0, 5e8, 123456000, 999999500}).Draw(t, "part"))
			for _, layout := range layouts {
				all = append(all, at.UTC().Format(layout))
				if strings.Contains(layout, "07") {
					all = append(all, at.In(time.FixedZone("", 5*3600+1800)).Format(layout))
				}
			}
			return all
		})
	}
	const plain, iso = "2006-01-02 15:04:05.999999999", "2006-01-02T15:04:05.000000"
	documents := among(`{"a":1,"b":2}|{"b": 2, "a": 1}|{"a":1.0,"b":2}|{"a":0,"a":1,"b":2}`, "null", `"é"|"\u00e9"`, "[1,2]|[1, 2]| [1,2e0]", "{}|{ }")
	return []columnType{
		{"integer", integers, true}, {"smallint", integers, true},
		{"bigint", rapid.OneOf(integers, among("9223372036854775807", "-9223372036854775808")), true},
		{"numeric", decimals, true}, {"numeric(9,2)", decimals, true}, {"price", among("1|1.0|1.04|0.95", "2.5|2.50", "0"), true},
		{"real", floats, true}, {"double precision", floats, true},
		{"text", texts, true}, {"varchar(8)", texts, true}, {"char(8)", texts, true}, {"citext", texts, true}, {`text COLLATE "C"`, texts, true},
		{"boolean", among("t|true|TRUE|yes|Y|on|1| t ", "f|false|no|N|off|0"), true},
		{"date", rapid.OneOf(times(time.DateOnly, "20060102", "2 Jan 2006"), among("infinity", "0044-03-15 BC")), true},
		{"timestamp", times(plain, iso), true}, {"timestamp(0)", times(plain, iso), true},
		{"timestamptz", times(time.RFC3339Nano, plain+"-0700", plain), true}, {"time", times("15:04:05.999999", "15:04"), true},
		{"interval", among("1 day|24 hours|P1D", "1 mon|30 days", "01:30:00|90 minutes"), true},
		{"uuid", among("a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11|A0EEBC999C0B4EF8BB6D6BB9BD380A11|{a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11}",
			"00000000-0000-0000-0000-000000000000", "ffffffff-0000-0000-0000-00000000000f"), true},
		{"bytea", among(`\x6162|ab|\141b`, `\x00ff|\x00FF`, `\x`), true},
		{"inet", among("192.0.2.1|192.0.2.1/32", "2001:db8::1|2001:DB8:0::1", "192.0.2.1/24"), true},
		{"mood", among("sad", "ok|OK", "very happy"), true},
		{"int4range", among("[1,3)|[1,2]|(0,3)", "empty|[1,1)"), true},
		{"jsonb", documents, true}, {"json", documents, false}, {"point", among("(1,2)|(1.0, 2)|1,2", "(0,0)|(-0,0)"), false},
		{"integer[]", among("{1,2}|{ 1, 2 }|[0:1]={1,2}|{{1,2}}", "{}|{NULL}|{null}"), true},
		{"numeric[]", among("{1.0}|{1.00}|{1}", "{}"), true},
		{"text[]", among(`{a,b}|{"a","b"}|{"a,b"}`, `{NULL}|{"NULL"}|{""}|{}`), true},
		{"pair", among("(1.0,a)|(1.00,a)|(1.0,\"a\")", `(,)|(,"")`), true},
	}
}
