package source

import (
	"io"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestValues(t *testing.T) {
	var none spec.Reading
	comma, point := spec.Reading{Decimal: ","}, spec.Reading{Decimal: "."}
	dates := func(format string) spec.Reading { return spec.Reading{DateFormat: format} }
	for _, c := range []struct {
		typeName string
		reading  spec.Reading
		values   string // with | between, as is want
		want     string
	}{
		{"int4", none, `""|  | 12 |+7|−3|007|12.0|1,234|1 234 567|1'000|12,34,567`, "NULL|NULL|12|7|-3|007|12|1234|1234567|1000|1234567"},
		{"int4", none, "1.234|5,00", "1234|5"},
		{"int4", none, "1e3|1.5e1|100e-2|abc|1,23,4", "1000|15|1|abc|1,23,4"},
		{"int4", none, "12.5|1", `1|bad f.csv:2: field "v": "12.5" has a fraction*`},
		{"int8", none, "1.23457E+12|1e99", `bad *lost digits*|bad *out of range*`},
		{"int4", none, "1,234", `error f.csv:2: field "v": "1,234" could be 1234 or 1.234; pass --decimal*`},
		{"int4", none, "1.234|12.5", `error *could be 1.234 or 1234*`},
		{"int4", spec.Reading{NullValues: lines("-")}, " - |1", "NULL|1"},
		{"numeric", none, "1,234|1,5|1 234,50|1\u00a0234,5|-1.234,50|,5|1,5E+03|NaN", "1.234|1.5|1234.50|1234.5|-1234.50|0.5|1.5e+03|NaN"},
		{"float8", none, "1,5|-2,25|-,5|3,|123456789,125|1x5", "1.5|-2.25|-0.5|3|123456789.125|1x5"},
		{"date", none, "01/31/2026|02/03/2026|02/30/2026|02/03/2x26", "2026-01-31|2026-02-03|bad *not a day*|bad *not a date*"},
		{"numeric", none, "1,234|1.234|1,234.50", "1234|1.234|1234.50"},
		{"numeric", none, "0,234|1234,567", "0.234|1234.567"},
		{"numeric", none, "1.234|1.234.567", "1234|1234567"},
		{"numeric", none, "1.234", "error *--decimal*"},
		{"float8", none, "1,5|2|2.5", `error f.csv:4: field "v": "2.5" has a decimal point, but "1,5" has a decimal comma at f.csv:2*`},
		{"float8", none, "2.5|1,5", `error f.csv:3: *at f.csv:2*`},
		{"numeric", comma, "1,234|1.234|1.5", `1.234|1234|bad *"1.5" has a decimal point, but --decimal says a decimal comma`},
		{"numeric", point, "1,234|1.234", "1234|1.234"},
		{"numeric", spec.Reading{Decimal: "comma"}, "1", "error decimal must be*"},
		{"numeric(20,0)", none, "1,5e3|4,08178E+19", "1.5e3|bad *lost digits*"},
		{"money", none, "1,5|-1 234,50|$2,5|(1.000,5)|,5|1,2,3", "1.5|-1234.50|$2.5|(1000.5)|0.5|bad *not an amount*"},
		{"money", none, "-$1,234.50|1,234", "-$1234.50|1234"},
		{"money", none, "1,234", "error *--decimal*"},
		{"money,", none, "1.5|1,234.50 €", "1,5|1234,50 €"},
		{"interval", none, "1 day, 2:00:00|1.5 hours|1,5 hours", "1 day, 2:00:00|1.5 hours|bad *comma inside a number*"},
		{"bool", none, " yes |Y|\u00a0TRUE|\"\"", "yes|Y|TRUE|NULL"},
		{"jsonb", none, `""|1`, "NULL|1"},
		{"text", none, `""| a |1,5`, "| a |1,5"},
		{"date", none, "03.04.2026| 31.01.2026 |1-2-2026|2026/1/5|20260131", "2026-04-03|2026-01-31|2026-02-01|2026-01-05|2026-01-31"},
		{"date", none, "03/04/2026|1/31/2026", "2026-03-04|2026-01-31"},
		{"date", none, "31 Jan 2026|Jan 3, 2026|3-SEPT-2026|Sat, 31st January 2026|3/3/2026", "2026-01-31|2026-01-03|2026-09-03|2026-01-31|2026-03-03"},
		{"date", none, "infinity|0044-03-15 BC|12026-01-31|2026-01-31 00:00:00|2026-01-31T00:00:00.000Z", "infinity|0044-03-15 BC|12026-01-31|2026-01-31|2026-01-31"},
		{"date", none, "03/04/2026", `error f.csv:2: field "v": "03/04/2026" could be 3 April or 4 March; pass --date-format*`},
		{"date", none, "31/01/2026|01/31/2026", `error f.csv:3: *the month first, but "31/01/2026" has the day first at f.csv:2*`},
		{"date", none, "03/04/05|030405|31-Jan-26|45000|31/04/2026", "bad *no four-digit year*|bad *not a date*|bad *no four-digit year*|bad *not a date*|bad *not a day*"},
		{"date", none, "2026-01-31 09:30|2026-01-31T00:00:00+03", "bad *time of day*|bad *offset*"},
		{"date", dates("DD/MM/YYYY"), "03/04/2026|2026-04-03|03042026|1/31/2026", "2026-04-03|2026-04-03|2026-04-03|bad *--date-format says the day first"},
		{"date", dates("%m/%d/%y"), "03/04/05|03/04/70|030405", "2005-03-04|1970-03-04|2005-03-04"},
		{"date", dates("YY-MM-DD"), "03-04-05", "2003-04-05"},
		{"date", dates("iso"), "1", "error date_format must be*"},
		{"timestamp", none, "1/31/2026 9:05 PM|1/2/2026 12:00:01 am|2026-01-31T09:30:00,5|20260131093000|2026-01-31", "2026-01-31 21:05:00|2026-01-02 00:00:01|2026-01-31 09:30:00.5|2026-01-31 09:30:00|2026-01-31"},
		{"timestamp", none, "2026-01-31T09:30:00Z|2026-01-31 09:30:00+03|2026-01-31 09:30 Europe/Paris", "bad *offset*|bad *offset*|bad *offset*"},
		{"timestamptz", none, "31.01.2026 9:30 +03:00|2026-01-31T09:30:00Z|31 Jan 2026 09:30:00 GMT", "2026-01-31 09:30:00+03:00|2026-01-31T09:30:00Z|2026-01-31 09:30:00 GMT"},
		{"timestamptz", none, "2026-01-31 10:00 UTC+3|31 Jan 2026 10:00:00 GMT-0330|2026-01-31 10:00 Etc/GMT+3|2026-01-31+03", "2026-01-31 10:00:00+3|2026-01-31 10:00:00-0330|2026-01-31 10:00:00 Etc/GMT+3|2026-01-31 00:00:00+03"},
		{"timestamptz", none, "31.01.2026 - 10:30|2026-01-31-10:30|2026-01-31 10:00 MSK+3", "bad *not a date*|bad *not a date*|bad *not a date*"},
		{"timetz", none, "10:00 UTC+3|10:00:00-03|9:30 pm", "10:00:00+3|10:00:00-03|21:30:00"},
		{"time", none, "0930|0930 +03|T093000Z", "0930|bad *not a time*|bad *offset*"},
		{"timestamp[]", none, `{"2026-01-31 10:00:00",infinity}|{2026-01-31 10:00+03}`, `{"2026-01-31 10:00:00",infinity}|bad *offset*`},
		{"timestamptz[]", none, `{"0044-03-15 10:00:00+02:30:17 BC"}|{2026-01-31 10:00 UTC+3}`, `{"0044-03-15 10:00:00+02:30:17 BC"}|bad *unclear time*`},
		{"daterange", none, "[2026-01-31 10:00,)", "bad *time of day*"},
		{"time", none, "9:30 pm|allballs|09:30+03|2026-01-31 09:30", "21:30:00|allballs|bad *offset*|bad *has a date*"},
		{"text[]", none, `{a,b}|[0:0]={a}|["a\"", null, "null", 1, {"k": [1]}]|[["a"], ["\u00e9"]]|[]`, `{a,b}|[0:0]={a}|{"a\"",NULL,"null","1","{\"k\": [1]}"}|{{"a"},{"é"}}|{}`},
		{"jsonb[]", none, `["a", [1]]`, `{"\"a\"","[1]"}`},
		{"date[]", none, "{2026-01-31}|{03/04/05}", "{2026-01-31}|bad *start with its year*"},
		{"daterange", none, "[2026-01-31,)|[03/04/05,)", "[2026-01-31,)|bad *start with its year*"},
	} {
		t.Run(c.typeName+" "+c.values, func(t *testing.T) {
			c.reading.Delimiter = ";"
			got := read(t, stream("f.csv", "v\n"+strings.ReplaceAll(c.values, "|", "\n")), c.reading, "v:"+c.typeName)
			if got[0] == "v" {
				got = got[1:]
			}
			expect(t, got, strings.Split(c.want, "|")...)
		})
	}
}

func TestUTF16WithNoMarkSuggestsTheEncoding(t *testing.T) {
	expect(t, read(t, stream("f.csv", "i\x00d\x00\n\x001\x00"), spec.Reading{}, "id"), "error *--encoding utf-16le*")
}

func TestPointIsDecimalBetweenCommas(t *testing.T) {
	runCases(t, "f.csv", "x:numeric n:int4", []readCase{
		{name: "fraction", content: "x,n\n1.234,1\n\"1,234\",2\n", want: lines("x|n", "1.234|1", "1234|2")},
		{name: "integer", content: "x,n\n1,1.234\n", want: lines(`error f.csv:2: field "n": *--decimal*`)},
		{name: "against a comma", content: "x,n\n\"1,5\",1\n1.234,2\n", want: lines(`error f.csv:3: *at f.csv:2*`)},
		{"against the option", "x,n\n1.234,1\n", spec.Reading{Decimal: ","}, lines("x|n", "1234|1")},
	})
}

func TestLastLineOfAStreamSettlesTheFirst(t *testing.T) {
	const count = 250000 // more than a spool keeps in memory
	got := read(t, stream("f.csv", "d;x\n"+strings.Repeat("03/04/2026;1,234\n", count)+"04/13/2026;0,5\n"), spec.Reading{}, "d:date x:numeric")
	expect(t, lines(got[1], got[count], got[len(got)-1]), "2026-03-04|1.234", "2026-03-04|1.234", "2026-04-13|0.5")
}

func TestPicksAndRounding(t *testing.T) {
	in, _ := Resolve(t.Context(), stream("f.csv", "a;skipped;t\n1,005;\x00;2026-01-31 09:30:00.1234567\n1,50000;;\n2e-3;;\n3,5;;\n"))
	defer in.Close()
	reader, err := in.Open(t.Context(), spec.Reading{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	reader.Pick([]Pick{{2, typeNamed("timestamp")}, {0, typeNamed("numeric(12,2)")}, {0, pgtext.Text}})
	var batch pgtext.Batch
	if err := reader.Next(t.Context(), &batch); err != nil {
		t.Fatal(err)
	}
	expect(t, lines(showRow(&batch, 0), showRow(&batch, 3)), "2026-01-31 09:30:00.1234567|1.005|1,005", "NULL|3.5|3,5")
	if got := reader.Rounded(); got[0] != 1 || got[1] != 2 || got[2] != 0 {
		t.Errorf("rounded %v, want [1 2 0]", got)
	}
	if err := reader.Next(t.Context(), &batch); err != io.EOF || reader.BytesRead() != in.Size() { //nolint:errorlint // EOF is never wrapped
		t.Errorf("%v after %d of %d bytes", err, reader.BytesRead(), in.Size())
	}
}
