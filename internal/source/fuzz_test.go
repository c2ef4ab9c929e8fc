package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"runtime/metrics"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// checkInvariants reads a file and checks what holds for any input. It returns the last batch.
func checkInvariants(t *testing.T, name, content string, reading spec.Reading, columns string, mostBytes uint64) (last pgtext.Batch) {
	defer func(before uint64) {
		if used := allocated() - before; used > mostBytes+2000*uint64(len(content)) {
			t.Errorf("%d bytes made it allocate %d", len(content), used)
		}
	}(allocated())
	in, _ := Resolve(t.Context(), stream(name, content))
	defer in.Close()
	reader, err := open(t, in, reading, columns)
	if err != nil {
		return last
	}
	defer reader.Close()
	const mostBatches = 4 // run-length encoding can truly hold billions of rows
	var previous int64
	for range mostBatches {
		var batch pgtext.Batch
		if err := reader.Next(t.Context(), &batch); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return batch
		}
		if len(batch.Spans) != batch.Len()*len(reader.Fields()) {
			t.Fatalf("%d values in %d lines of %d fields", len(batch.Spans), batch.Len(), len(reader.Fields()))
		}
		for _, line := range batch.Lines {
			if line <= previous {
				t.Fatalf("line %d follows %d", line, previous)
			}
			previous = line
		}
		for _, span := range batch.Spans {
			if !span.IsNull() && (!utf8.Valid(batch.Value(span)) || bytes.IndexByte(batch.Value(span), 0) >= 0) {
				t.Fatalf("Postgres cannot store %q", batch.Value(span))
			}
		}
		last = batch
	}
	return last
}

const fuzzBytes = 32 << 20

func FuzzDelimited(f *testing.F) {
	f.Add("a,b\r\n1,\"x\"\"\ny\"\n,\n\"\"z,12\" pipe", byte(0))
	f.Add("\ufeffsep=;\nTitle\na;;b\n\"\\\"\";;\\\n", byte(1))
	f.Add("\xff\xfea\x00\r\x001\x00", byte(2))
	f.Add("1|\xcc\n\"2\"|3", byte(3))
	f.Add("pgdifflog_line,pgdifflog_reason,a\n1,x,'=1\n2\n", byte(0))
	f.Fuzz(func(t *testing.T, content string, choice byte) {
		readings := []spec.Reading{{}, {Escape: `\`}, {Quote: "none"}, {Fields: lines("a", "b"), Encoding: "cp1251"}}
		checkInvariants(t, "f.csv", content, readings[int(choice)%len(readings)], "a b", fuzzBytes)
	})
}

// FuzzJSON also compares one line with encoding/json.
func FuzzJSON(f *testing.F) {
	f.Add(`{"a":"\u00e9\ud83d\ude00\n","b":[1,{"c":null}],"c":-1.5e+3}`)
	f.Add("{\"a\":true}\n{\"b\":1,\"a\":false}\n{\n")
	f.Add(`[{"a":"}"} , {}]`)
	f.Add(`{"pgdifflog_line":1,"pgdifflog_reason":"x","a":1}` + "\n" + `{"pgdifflog_reason":"x",`)
	f.Fuzz(func(t *testing.T, content string) {
		batch := checkInvariants(t, "f.jsonl", content, spec.Reading{}, "", fuzzBytes)
		if !strings.HasPrefix(content, `{"a"`) || strings.Contains(content, "\n") || !utf8.ValidString(content) {
			return
		}
		var members map[string]json.RawMessage
		if err := json.Unmarshal([]byte(content), &members); err != nil {
			if batch.Len() > 0 {
				t.Fatalf("accepted, though %v", err)
			}
			return
		}
		if batch.Len() == 0 {
			if !strings.Contains(content, `\u`) && strings.Count(content, ":") == len(members) && members[""] == nil {
				t.Fatal("refused")
			}
			return
		}
		want := string(members["a"])
		if want == "null" {
			return
		}
		_ = json.Unmarshal(members["a"], &want) // only a string changes it
		if got := string(batch.Value(batch.Spans[0])); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

// FuzzValues also checks that a clean value is left as it is, on which reloading a rejects file depends.
func FuzzValues(f *testing.F) {
	types := lines("int8", "numeric(12,2)", "date", "timestamp", "timestamptz", "time", "text[]", "jsonb[]", "daterange", "bool")
	for i, value := range lines("-1'000.0e1", "1 234,567", "Sat 31st Jan 2026 BC", "1/31/2026 9:05:01.5 PM", "20260131T093000+03",
		"9:30", `[["a\"",null]]`, `[{"a":[1]}]`, "[2026-01-31,)", " Y") {
		f.Add(value, byte(i))
	}
	f.Fuzz(func(t *testing.T, value string, choice byte) {
		clean := func(value string) pgtext.Batch {
			content := "v\n\"" + strings.ReplaceAll(value, `"`, `""`) + `"`
			return checkInvariants(t, "f.csv", content, spec.Reading{}, "v:"+types[int(choice)%len(types)], fuzzBytes)
		}
		first := clean(value)
		if first.Len() == 0 || first.Spans[0].IsNull() {
			return
		}
		if second := clean(showRow(&first, 0)); second.Len() == 0 || showRow(&second, 0) != showRow(&first, 0) {
			t.Fatalf("%q became %q, which is not clean", value, showRow(&first, 0))
		}
	})
}

func FuzzXLSX(f *testing.F) {
	f.Add(sampleSheet, sampleStrings, `000\-0`)
	f.Add(sampleSheet, "<sst/>", `[h]:mm "x"`)
	f.Fuzz(func(t *testing.T, sheet, shared, format string) {
		file := sourcetest.Zip(workbookMembers(sheet, shared, strings.Replace(sampleStyles, `000\-0`, strings.ReplaceAll(format, `"`, "&quot;"), 1))...)
		checkInvariants(t, "f.xlsx", file, spec.Reading{}, "", fuzzBytes)
	})
}

func FuzzDBF(f *testing.F) {
	f.Add(streetsDBF(), "")
	fox, memo := foxProDBF()
	f.Add(fox, memo)
	notes := sourcetest.DBF{Version: 0x8B, Fields: []dbfField{{Name: "M", Kind: 'M', Width: 10}}}
	f.Add(notes.File(notes.Record("2"), notes.Record("3")), strings.Repeat("\x00", 20)+"\x0b\x00\xff\xff\x08\x00\x0b\x00\x00\x00abcde\x1a")
	f.Fuzz(func(t *testing.T, table, memo string) {
		checkInvariants(t, "f.zip", sourcetest.Zip("f.dbf", table, "f.fpt", memo, "f.dbt", memo), spec.Reading{}, "", fuzzBytes)
	})
}

func FuzzParquet(f *testing.F) {
	f.Add(parquetFile(sampleScalars(), parquet.DataPageVersion(1)))
	f.Add(parquetFile(sampleNested(), parquet.Compression(&parquet.Lz4Raw)))
	f.Add(parquetFile([]struct{ A *int32 }{{}, {new(int32)}}, parquet.Compression(&parquet.Snappy)))
	f.Fuzz(func(t *testing.T, content string) {
		checkInvariants(t, "f.parquet", content, spec.Reading{}, "bytes:bytea", 1<<30) // where the footer agrees, a page may truly have 33 million values
	})
}
