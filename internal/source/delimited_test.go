package source

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestUntidyTextReadsAsClean(t *testing.T) {
	for name, content := range map[string]string{
		"clean":             "code,name\n1,Zoë\n2,b\n",
		"byte-order mark":   "\ufeffcode,name\n1,Zoë\n2,b\n",
		"UTF-16":            "\xff\xfe" + strings.Join(strings.Split("code\tname\r\n1\tZo\xeb\r\n2\tb\r\n", ""), "\x00") + "\x00",
		"CRLF":              "code,name\r\n1,Zoë\r\n\"2\",\"b\"\r\n",
		"CR":                "code,name\r1,Zoë\r2,b\r",
		"CR CR LF":          "code,name\r\r\n1,Zoë\r\r\n2,b\r\r\n",
		"no final newline":  "code,name\n1,Zoë\n2,b",
		"DOS end of file":   "code,name\r\n1,Zoë\r\n2,b\r\n\x1a",
		"empty rows":        "\ncode,name\n\n1,Zoë\n,\n  \n,,,\n,\r\n,\r\r\r\n2,b\n\n",
		"semicolons":        "code;name\n1;Zoë\n2;b\n",
		"bars":              "code|name\n1|Zoë\n2|b\n",
		"sep line":          "sep=:\r\ncode:name\r\n1:Zoë\r\n2:b\r\n",
		"titles":            "Codes, by name;\nName\n;\ncode;name\n1;Zoë\n2;b\n",
		"all quoted":        "\"code\",\"name\"\n\"1\",\"Zoë\"\n\"2\",\"b\"\n",
		"spaced header":     " code , name\n1,Zoë\n2,b\n",
		"spaced throughout": "code, \"name\"\n1, Zoë\n2, \"b\"\n",
		"empty edges":       ",code,name,\n,1,Zoë,\n,2,b,\n",
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, read(t, stream("f.txt", content), spec.Reading{}, "code name"), "code|name", "1|Zoë", "2|b")
		})
	}
}

func TestDelimited(t *testing.T) {
	var none spec.Reading
	fields := spec.Reading{Fields: lines("code", "name")}
	runCases(t, "f.csv", "code name post_code", []readCase{
		{"other spelling", "Post Code,NAME\n1,a\n", none, lines("Post Code|NAME", "1|a")},
		{"header twice", "code,name,code\n1,a,2\n", none, lines(`error f.csv: two fields are named "code"*`)},
		{"no header", "1,a\n2,b\n", none, lines(`error f.csv:1: no header*"1", "a"*--fields*`)},
		{"a value like a column", "1,a\n2,name\n3,c\n", none, lines(`error f.csv:1: no header*`)},
		{"fields", "1;a,b,c\n2;b\n", fields, lines("code|name", "1|a,b,c", "2|b")},
		{"fields and a header", "Code,Name\n1,a\n", fields, lines("code|name", "1|a")},
		{"fields two ways", "1;a,b\n", fields, lines(`error f.csv: both "," and ";" give 2 fields; pass --delimiter`)},
		{"no bytes", "", none, lines("")},
		{"no rows", "code,name", none, lines("code|name")},
		{"empty and NULL", "code,name\n1,\n2,\"\"\n", none, lines("code|name", "1|NULL", "2|")},
		{"spaces in values", "code,name\n1, a\n", none, lines("code|name", "1| a")},
		{"spaces in some lines", "code, name\n1, a\n2,b\n", none, lines("code|name", "1| a", "2|b")},
		{"NA", "code,name\n007,NA\n", none, lines("code|name", "007|NA")},
		{"null_values", "code,name\n1,NA\n2,\"NA\"\n3,NAM\n", spec.Reading{NullValues: lines("NA")}, lines("code|name", "1|NULL", "2|NULL", "3|NAM")},
		{"quotes", "code,name\n1,\"a,\"\"b\"\"\r\nc\"\n2,12\" pipe\n", none, lines("code|name", "1|a,\"b\"\r\nc", `2|12" pipe`)},
		{"end marker", "code\n\\.\n2\n", none, lines("code", `\.`, "2")},
		{"backslashes", "code,name\n1,\"say \\\"hi\\\"\"\n", none, lines(`error f.csv:2: *--escape*`)},
		{"backslashes at the end", "code,name\n1,\"12\\\"\"\n2,\"13\\\"\"\n", none, lines(`error f.csv:2: *--escape*`)},
		{"escape", "code,name\n1,\"\\\"a\\\\\\n\"\n", spec.Reading{Escape: `\`}, lines("code|name", `1|"a\\n`)},
		{"other quote", "code,name\n1,'a,''b'\n", spec.Reading{Quote: "'"}, lines("code|name", "1|a,'b")},
		{"no quoting", "code\tname\n1\t\"a\n\t\"b\"\n", spec.Reading{Quote: "none", Delimiter: `\t`}, lines("code|name", `1|"a`, `NULL|"b"`)},
		{"wrong width", "code,name\n1,\"a\nb\"\n2\n3,c,d\n", none, lines("code|name", "1|a\nb", "bad f.csv:4: has 1 field*", "bad f.csv:5: has 3 fields*")},
		{"value with no name", "code,name,\n" + repeatf(1, "%d,a,x\n"), none, lines("code|name|field_3", "0|a|x")},
		{"open quote", "code,name\n1,a\n2,\"b\n3,c\n", none, lines("error f.csv:3: a quote opens here and never closes*")},
		{"lost quote", "code,name\n1,\"a\n2,\"b\n3,c\n", none, lines("error f.csv:2: text follows a closing quote*")},
		{"NUL", "code,name\n1,a\x00\n2,b\n", none, lines("code|name", "2|b", `bad f.csv:2: field "name": "a\x00" has a NUL*`)},
		{"not UTF-8", "code,name\n1,a\n2,Zo\xeb\n", none, lines(`error f.csv:3: field "name": "Zo\xeb" is not UTF-8*--encoding*`)},
		{"encoding", "code,name\n1,\xcc\xe8\xf0 ok\n", spec.Reading{Encoding: "WIN1251"}, lines("code|name", "1|Мир ok")},
		{"wrong encoding", "code,name\n1,\x81\n", spec.Reading{Encoding: "shift_jis"}, lines(`error f.csv:2: *not valid shift_jis*`)},
		{"unknown encoding", "", spec.Reading{Encoding: "klingon"}, lines(`error unknown encoding*`)},
		{"long delimiter", "code", spec.Reading{Delimiter: "::"}, lines(`error delimiter must be one*`)},
		{"unknown format", "code", spec.Reading{Format: "parket"}, lines(`error unknown format*"parquet"?`)},
		{"wide header", strings.Repeat("a,", 1600) + "code\n", none, lines("error f.csv:1: passes the limit of 1,600 fields")},
		{"wide line", "code\n" + strings.Repeat("a,", 1600), none, lines("error f.csv:2: passes the limit of 1,600 fields")},
	})
}

func TestQuotedNewlinesAcrossBatches(t *testing.T) {
	const count = 40000
	long := strings.Repeat("é,\n", 400000)
	got := read(t, stream("f.csv", "code,name\n"+repeatf(count, "%d,\"é\n\n\n\"\"\"\n")+`x,"`+long+"\"\nshort\n"), spec.Reading{}, "code name")
	want := lines("code|name")
	for i := range count {
		want = append(want, fmt.Sprintf("%d|é\n\n\n\"", i))
	}
	expect(t, got, append(want, "x|"+long, "bad f.csv:560003: has 1 field*")...)
}

func TestLateValueInAnUnnamedField(t *testing.T) {
	got := read(t, stream("f.csv", "code,\n"+repeatf(60000, "%d,\n")+"x,y\n"), spec.Reading{}, "code")
	expect(t, got[60000:], "59999", `bad f.csv:60002: has "y" in field 2, which the header does not name`)
}
