package source

import (
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

// inBothFormats runs cases as text, and as a sheet of the same cells.
func inBothFormats(t *testing.T, columns string, cases []readCase) {
	t.Run("csv", func(t *testing.T) { runCases(t, "f.csv", columns, cases) })
	for i, c := range cases {
		sheet := testSheet{name: "A"}
		for line := range strings.Lines(c.content) {
			var row []any
			for cell := range strings.SplitSeq(strings.TrimSpace(line), ",") {
				if row = append(row, nil); cell != "" {
					row[len(row)-1] = cell
				}
			}
			sheet.rows = append(sheet.rows, row)
		}
		cases[i].content = workbook(false, sheet)
	}
	t.Run("xlsx", func(t *testing.T) { runCases(t, "f.xlsx", columns, cases) })
}

func TestARepeatedHeaderIsNoRow(t *testing.T) {
	want, none := lines("code|name", "1|a", "2|b"), spec.Reading{}
	inBothFormats(t, "code name", []readCase{
		{"joined", "code,name\n1,a\ncode,name\ncode,name\n2,b\ncode,name\n", none, want},
		{"spelled otherwise", "code,name\n1,a\nCODE,Name\n2,b\n", none, lines(`error f.*:3: "CODE", "Name" could be a row or the header again*--fields code,name *`)},
		{"settled", "code,name\nCODE,Name\ncode,name\n", spec.Reading{Fields: lines("code", "name"), SkipLines: 1}, lines("code|name", "CODE|Name", "code|name")},
		{"spelled otherwise than given", "CODE,Name\n1,a\nCODE,Name\n2,b\n", spec.Reading{Fields: lines("code", "name")}, want},
		{"spelled far from the given", "_Code,na-me.\n1,a\n2,b\n", spec.Reading{Fields: lines("code", "name")}, want},
		{"a row spelled like the given", "1,a\nCODE,Name\n", spec.Reading{Fields: lines("code", "name")}, lines("error f.*:2: * could be a row*")},
		{"with a byte-order mark", "code,name\n1,a\n\ufeffcode,name\n2,b\n", none, want},
		{"beside an unnamed field", ",code,name\n,1,a\n,code,name\n,2,b\n", none, want},
		{"after lines with no header", "1,a\ncode,name\n2,b\n", spec.Reading{Fields: lines("code", "name")}, want},
		{"under one title", "Report,\ncode,name\n1,a\ncode,name\n2,b\n", none, want},
		{"under a title each", "Page 1,\ncode,name\n1,a\nPage 2,\ncode,name\n2,b\n", none, lines("error f.*:5: is the header again*title*")},
		{"in another order", "code,name\n1,a\nname,code\nb,2\n", none, lines("error f.*:3: is the header again, in another order*")},
		{"only partly", "code,name\ncode,code\ncode,\nname,a\n", none, lines("code|name", "code|code", "code|NULL", "name|a")},
	})
	inBothFormats(t, "word", []readCase{
		{"one field", "word\na\nword\n", none, lines(`error f.*:3: "word" could be a row or the header again*`)},
		{"one field, settled", "word\na\nword\n", spec.Reading{Fields: lines("word"), SkipLines: 1}, lines("word", "a", "word")},
		{"one field in another case", "word\na\nWord\n", none, lines("word", "a", "Word")},
	})
	expect(t, read(t, stream("f.csv", "\ufeff\"code\",name\n1,a\n\ufeff\"code\",name\n2,b\n"), none, "code name"), want...)
	page := "code,name\n" + repeatf(30_000, "%d,some name\n")
	if got := read(t, stream("f.csv", page+page+page), none, "code:int4 name"); len(got) != 1+90_000 || got[30_001] != "0|some name" {
		t.Errorf("three long pages give %d lines", len(got))
	}
}

func TestValuesAboveTheHeaderAreNoTitles(t *testing.T) {
	want, none := lines("code|name", "2|b"), spec.Reading{}
	inBothFormats(t, "code name", []readCase{
		{"sorted", "1,a\ncode,name\n2,b\n", none, lines(`error f.*:1: "1", "a" looks like values, but the header is on line 2*--skip-lines 1`)},
		{"below a title", "Report,\nx,a\n\ncode,name\ny,b\n", none, lines(`error f.*:2: "x", "a" looks like values*--skip-lines 3`)},
		{"sparse", "1,\ncode,name\n2,\n", none, lines("error f.*:1: * looks like values*")},
		{"with nothing below", "1,a\ncode,name\n", none, lines("error f.*:1: * looks like values*")},
		{"settled", "1,a\n\ncode,name\n2,b\n", spec.Reading{SkipLines: 2}, want},
		{"a word over numbers", "Account,123\ncode,name\n2,b\n", none, want},
		{"a comment", "# codes, names\ncode,name\nx,b\n", none, lines("code|name", "x|b")},
		{"titles and no header", "Report\n2,b\n", spec.Reading{SkipLines: 1, Fields: lines("code", "name")}, want},
	})
	inBothFormats(t, "word", []readCase{
		{"one field", "apple\nword\nzebra\n", none, lines(`error f.*:1: "apple" looks like values*`)},
		{"one field, set off", "Animals\n\nword\nzebra\n", none, lines("word", "zebra")},
	})
	expect(t, read(t, stream("f.jsonl", "{}"), spec.Reading{SkipLines: 1}, ""), "error skip_lines is for delimited text*")
}
