package source

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// rejectAll writes every line of a small source to a rejects file, and returns that file's text.
func rejectAll(t *testing.T, from spec.From, reading spec.Reading, columns, path string) string {
	must := sourcetest.Must
	in, err := Resolve(t.Context(), from)
	must(err)
	defer in.Close()
	reader, err := open(t, in, reading, columns)
	must(err)
	defer reader.Close()
	rejects, err := reader.CreateRejects(path)
	must(err)
	var batch pgtext.Batch
	must(reader.Next(t.Context(), &batch))
	for row := range batch.Len() {
		must(rejects.Write(reader.Rejected(&batch, row, "", "=no")))
	}
	for _, bad := range batch.Bad {
		must(rejects.Write(bad))
	}
	must(rejects.Close())
	text, err := os.ReadFile(path)
	must(err)
	return string(text)
}

func TestRejectsLoadAgainUnderTheSameOptions(t *testing.T) {
	const columns = "=t x:numeric d:date"
	reading := spec.Reading{
		Format: "tsv", Member: "f", Delimiter: ":", Quote: "~", Encoding: "cp1251", Fields: lines("=t", "x", "d"), Decimal: ",", DateFormat: "DD.MM.YYYY",
	}
	content := "=1+1:-1,234:03.04.2026\n'@x:1.234:\n'y \xff:1:\n~~:1:\n~a\n\"b~:1:\nlate:1,5:31.04.2026\n+short\n"
	path := filepath.Join(t.TempDir(), "bad.xlsx")
	text := rejectAll(t, stream("f.zip", sourcetest.Zip("f", content)), reading, columns, path)
	expect(t, strings.Split(text, "\n")[:4], "pgdifflog_line,pgdifflog_reason,'=t,x,d", `1,'=no,'=1+1,"-1,234",2026-04-03`, "2,'=no,''@x,1234,", "3,'=no,'y я,1,")
	good := lines("=t|x|d", "=1+1|-1.234|2026-04-03", "'@x|1234|NULL", "'y я|1|NULL", "|1|NULL", "a\n\"b|1|NULL")

	// Unmended, and written over itself, it stays as it is.
	text = rejectAll(t, spec.From{Path: path}, reading, columns, path)
	expect(t, read(t, spec.From{Path: path}, reading, columns), append(good[:6:6], `bad *:8: field "d"*`, "bad *:9: has 3 fields*")...)

	writeFile(t, "", path, strings.NewReplacer(",31.04.2026\n", ",01.05.2026\n", ",'+short\n", ",'+short,,\n").Replace(text))
	expect(t, read(t, spec.From{Path: path}, reading, columns), append(good[:6:6], "late|1.5|2026-05-01", "+short|NULL|NULL")...)
}

func TestJSONRejectsKeepWhatLacks(t *testing.T) {
	const columns = "n:int4 doc:jsonb tags:text[]"
	content := `{"n":1,"doc":"s","tags":["a"]}` + "\n" + `{"n":1.5,"doc":null}` + "\n" + `{"n":3,}` + "\n"
	path := filepath.Join(t.TempDir(), "bad.csv")
	rejectAll(t, stream("f.jsonl", content), spec.Reading{}, columns, path)
	text := rejectAll(t, spec.From{Path: path}, spec.Reading{}, columns, path)
	writeFile(t, "", path, strings.NewReplacer(`"n":"1.5"`, `"n":2`, ",}\n", "}\n").Replace(text))
	expect(t, read(t, spec.From{Path: path}, spec.Reading{}, columns), "n|doc|tags", `1|"s"|{"a"}`, "2|NULL|LACKING", "3|LACKING|LACKING")
}

func TestRejectsAppearOnlyWhole(t *testing.T) {
	folder := t.TempDir()
	data := writeFile(t, folder, "f.csv", "a\n1\n")
	in, _ := Resolve(t.Context(), spec.From{Path: data})
	defer in.Close()
	reader, _ := open(t, in, spec.Reading{}, "a")
	defer reader.Close()
	if _, err := reader.CreateRejects(data); err == nil {
		t.Error("it would replace the source")
	}
	path := filepath.Join(folder, "bad.csv")
	rejects, err := reader.CreateRejects(path)
	sourcetest.Must(err)
	sourcetest.Must(rejects.Write(pgtext.BadLine{Line: 2}))
	if _, err := os.Stat(path); err == nil {
		t.Error("it appeared before Close")
	}
	rejects.Discard()
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("left %v", entries)
	}
}
