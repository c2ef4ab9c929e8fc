package source

import (
	"testing"

	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAClosingTotalIsNoRow(t *testing.T) {
	const rows = "code,name,n\na,Ann,10\nb,Bob,2.5\n"
	none, skip, load := spec.Reading{}, spec.Reading{Totals: "skip"}, spec.Reading{Totals: "load"}
	clean := lines("code|name|n", "a|Ann|10", "b|Bob|2.5")
	refused := lines(`error f.*:4: * could be a row or a total; pass --totals skip, or --totals load*`)
	inBothFormats(t, "code name n", []readCase{
		{"a label", rows + "Total,,\n", none, refused},
		{"with a sum", rows + "TOTAL:,,12.5\n", none, refused},
		{"with a count", rows + "Grand Total,2 rows,7\n", none, refused},
		{"further in", rows + ",Итого,12.5\n", none, refused},
		{"above notes", rows + "Total (all),,12.5\n\nSource: us,,\n", none, refused},
		{"of nothing", "code,name,n\nTotal,,0\n", none, lines("error f.*:2: * or a total*")},
		{"skipped", "code,name,n\na,Ann,10\nSubtotal,,10\nb,Bob,2.5\nTotal,,12.5\nTotal,2\n", skip, clean},
		{"loaded", rows + "Total,,1\n", load, append(clean[:3:3], "Total|NULL|1")},
		{"a full row", rows + "Total,Paris,12.5\n", none, append(clean[:3:3], "Total|Paris|12.5")},
		{"a full row is not skipped", rows + "Total,Paris,12.5\n", skip, append(clean[:3:3], "Total|Paris|12.5")},
		{"a longer name", rows + "Total Energies,,1\n", none, append(clean[:3:3], "Total Energies|NULL|1")},
		{"among the rows", "code,name,n\nTotal,,1\na,Ann,10\n", none, lines("code|name|n", "Total|NULL|1", "a|Ann|10")},
		{"like the others", "code,name,n\nBP,,0\nEni,,0\nTotal,,0\n", none, lines("code|name|n", "BP|NULL|0", "Eni|NULL|0", "Total|NULL|0")},
		{"like the others, and their sum", "code,name,n\nBP,,3\nEni,,-1\nTotal,,2\n", none, refused},
	})
	inBothFormats(t, "code:int4 name n:numeric", []readCase{{"in a typed column", "code,name,n\n1,a,1\n2,b,1\nTotal,,2\n", none, refused}})
	inBothFormats(t, "word", []readCase{{"one field", "word\nsome\ntotal\n", none, lines("word", "some", "total")}})
	expect(t, read(t, stream("f.csv", "code;n\na;1.000,5\nb;2,5\nSumme;1.003,0\n"), none, "code n"), refused...)
	expect(t, read(t, stream("f.csv", "code,n\n"), spec.Reading{Totals: "drop"}, "code n"), "error totals is skip or load*")
}

func TestATotalIsFoundInALongFile(t *testing.T) {
	long := "code,n\n" + repeatf(40_000, "Total,%d\n") + "a,1\nb,2\n"
	if got := read(t, stream("f.csv", long), spec.Reading{}, "code n"); len(got) != 1+40_002 {
		t.Errorf("rows named Total give %d lines, and last %q", len(got), got[len(got)-1])
	}
	expect(t, read(t, stream("f.csv", long+"Total,3\n"), spec.Reading{}, "code n"), "error f.csv:40004: * or a total*")
}
