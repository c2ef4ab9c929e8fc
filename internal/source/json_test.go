package source

import (
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestJSONLines(t *testing.T) {
	deep := func(depth int) string {
		return `{"doc":` + strings.Repeat("[", depth-1) + strings.Repeat("]", depth-1) + "}"
	}
	runCases(t, "f.NDJSON", "n:int8 x:numeric doc:jsonb tags:text[] d:date", []readCase{
		{name: "lacking", content: "\ufeff{\"a\":\"1\",\"b\":null}\r\n\n{ \"b\" : \"\" }\n{}", want: lines("a|b", "1|NULL", "LACKING|", "LACKING|LACKING")},
		{name: "exact numbers", content: `{"x":12345678901234567890.10,"n":1.000,"a":1e3}` + "\n" + `{"x":"1.234","n":1.5e3,"a":true}`,
			want: lines("x|n|a", "12345678901234567890.10|1|1e3", "1.234|1500|true")},
		{"numbers ignore decimal", `{"x":1.234}` + "\n" + `{"x":"1,234"}`, spec.Reading{Decimal: ","}, lines("x", "1.234", "1.234")},
		{name: "nested", content: `{"doc":{"k": [1, "}"]},"tags":["a",null],"a":[1]}` + "\n" + `{"doc":"a\n","tags":"{b}","a":{}}`,
			want: lines("doc|tags|a", `{"k": [1, "}"]}|{"a",NULL}|[1]`, `"a\n"|{b}|{}`)},
		{name: "escapes", content: `{"\u0061":"\"\\\/\t\u00e9\ud83d\ude00"}`, want: lines("a", "\"\\/\té😀")},
		{name: "cleaned strings", content: `{"d":"31.01.2026","n":""}`, want: lines("d|n", "2026-01-31|NULL")},
		{name: "bad lines", content: `{"a":1}
{"a":"\u0000"}
{"a":"\ud83d"}
{"a":1,"a":2}
{"b":01}
[1]
{"a":1}{"a":2}
{"a":"cut`, want: lines("a", "1", "bad f.NDJSON:2: *NUL*", "bad f.NDJSON:3: *half*", `bad f.NDJSON:4: has the member "a" twice`,
			`bad f.NDJSON:5: *from "1}" on`, "bad f.NDJSON:6: *", "bad f.NDJSON:7: *", "bad f.NDJSON:8: is not a whole JSON object")},
		{name: "not JSON", content: "a,b\n1,2\n", want: lines("error f.NDJSON:1: is not a valid JSON object*")},
		{name: "deep", content: deep(1000), want: lines("doc", "[[[*")},
		{name: "too deep", content: deep(1001), want: lines("error f.NDJSON:1: passes the limit of JSON nested 1,000 deep")},
		{name: "too wide", content: "{" + repeatf(1600, `"m%d":1,`) + `"a":1}`, want: lines("error f.NDJSON:1: passes the limit of 1,600 fields")},
	})
}

func TestJSONArray(t *testing.T) {
	runCases(t, "f.json", "n:int4", []readCase{
		{name: "pretty", content: "[\n {\n  \"n\": 1,\n  \"a\": \"}\"\n },\n {\n  \"n\": 1.5\n }\n]\n", want: lines("n|a", "1|}", "bad f.json:6: *fraction*")},
		{name: "on one line", content: `[{"n":1},{"n":2},{"n":0.5}]`, want: lines("n", "1", "2", "bad f.json:3: *")},
		{name: "empty", content: "[ ]", want: lines("")},
		{name: "cut between objects", content: `[{"n":1},{"n":2}`, want: lines("error f.json: is cut off*")},
		{name: "cut in an object", content: `[{"n":1},{"n":2`, want: lines("error f.json:1: is not a whole JSON object")},
		{name: "not objects", content: `[{"n":1},2]`, want: lines("error f.json:1: is not a JSON array of objects*")},
		{name: "two arrays", content: `[{"n":1}][{"n":2}]`, want: lines("error f.json:1: is not a JSON array of objects*")},
	})
}

func TestLateJSONMembers(t *testing.T) {
	const count = 30000
	for name, content := range map[string]string{
		"f.jsonl": repeatf(count, `{"a":"%d}}}}"}`+"\n") + `{"b":1}` + "\n" + repeatf(count, `{"a":"%d}}}}"}`+"\n") + `{"c":2}`,
		"f.json":  "[" + repeatf(count, `{"a":"%d}}}}"},`) + `{"b":1},` + repeatf(count, `{"a":"%d}}}}"},`) + `{"c":2}]`,
	} {
		got := read(t, stream(name, content), spec.Reading{}, "")
		if len(got) != 2*count+3 {
			t.Fatalf("%s: %d lines, starting with %s", name, len(got), got[0])
		}
		expect(t, lines(got[0], got[count], got[count+1], got[2*count+2]), "a|b|c", "29999}}}}|LACKING|LACKING", "LACKING|1|LACKING", "LACKING|LACKING|2")
	}
}
