package source

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/internal/spool"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestPacked(t *testing.T) {
	const text, jsonl = "a\n1\n", `{"a":1}`
	gzip, zstd, zip := sourcetest.Gzip, sourcetest.Zstd, sourcetest.Zip
	book := workbook(false, testSheet{name: "A", rows: [][]any{{"a"}, {1}}})
	for name, content := range map[string]string{
		"f.CSV.GZ": gzip(text), "joined.gz": gzip("a\n") + gzip("1\n"), "-": gzip(text), "unpacked.csv.gz": text,
		"f.jsonl.zst": zstd(jsonl), "f.xlsx.gz": gzip(book), "book.zip": zip("f.xlsx", book),
		"f.zip":       zip("d/", "", "d/f.jsonl", jsonl, "README.txt", "hello", "__MACOSX/d/._f.jsonl", "junk"),
		"twice.zip":   zip("f.jsonl.gz", gzip(jsonl)),
		"parquet.zip": zip("f.parquet", parquetFile([]struct{ A int }{{1}})),
	} {
		t.Run(name, func(t *testing.T) { expect(t, read(t, stream(name, content), spec.Reading{}, "a")[1:], "1") })
	}
	two := zip("d/ONE.csv", text, "two.csv", "a\n2\n,3\n")
	runCases(t, "f.zip", "a", []readCase{
		{name: "no member", content: two, want: lines(`error f.zip holds "d/ONE.csv", "two.csv"; pass --member*`)},
		{"member", two, spec.Reading{Member: "one.csv"}, lines("a", "1")},
		{"place", two, spec.Reading{Member: "two.csv"}, lines("a", "2", "bad f.zip/two.csv:3: *")},
		{"wrong member", two, spec.Reading{Member: "tow.csv"}, lines(`error *did you mean "two.csv"?`)},
		{"no archive", text, spec.Reading{Member: "x"}, lines("error member is for a zip archive*")},
	})
}

func TestEveryCutOfAnArchiveIsAnError(t *testing.T) {
	text := "a\n" + repeatf(30, "%d\n")
	for name, whole := range map[string]string{"f.gz": sourcetest.Gzip(text), "f.zst": sourcetest.Zstd(text), "f.zip": sourcetest.Zip("f.csv", text)} {
		for length := range len(whole) {
			expect(t, read(t, stream(name, whole[:length]), spec.Reading{}, "a"), "error "+name+": *cut off*")
		}
	}
}

func TestBrokenStream(t *testing.T) {
	broken := io.MultiReader(strings.NewReader("a\n1\n"), iotest.ErrReader(errors.New("wire cut")))
	expect(t, read(t, spec.From{Reader: broken}, spec.Reading{}, "a"), "error stdin: wire cut")
}

func TestStalledStreamGivesWayToItsContext(t *testing.T) {
	out, in := io.Pipe()
	defer in.Close()
	go func() { _, _ = io.WriteString(in, "a\n"+strings.Repeat("1\n", pgtext.BatchBytes*3/4)) }()
	input, _ := Resolve(t.Context(), spec.From{Reader: out})
	defer input.Close()
	reader, err := open(t, input, spec.Reading{}, "a")
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	ctx, cancel := context.WithCancel(t.Context())
	var batch pgtext.Batch
	if err := reader.Next(ctx, &batch); err != nil {
		t.Fatal(err)
	}
	go cancel()
	if err := reader.Next(ctx, &batch); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func TestFileThatGrows(t *testing.T) {
	folder := t.TempDir()
	in, _ := Resolve(t.Context(), spec.From{Path: writeFile(t, folder, "f.csv", "a\n1\n")})
	defer in.Close()
	writeFile(t, folder, "f.csv", "a\n1\n2\n")
	if _, err := show(t, in, spec.Reading{}, "a"); !errors.Is(err, errChanged) {
		t.Errorf("read: %v", err)
	}
	if _, err := in.Checksum(); !errors.Is(err, errChanged) {
		t.Errorf("checksum: %v", err)
	}
}

func TestChecksumFollowsTheBytes(t *testing.T) {
	checksum := func(from spec.From) string {
		in, _ := Resolve(t.Context(), from)
		defer in.Close()
		sum, err := in.Checksum()
		if err != nil {
			t.Fatal(err)
		}
		return sum
	}
	text := strings.Repeat("x", spool.MemoryBytes+100)
	file := checksum(spec.From{Path: writeFile(t, t.TempDir(), "f", text)})
	if file != checksum(stream("g", text)) || file == checksum(stream("f", text+"x")) {
		t.Error("the checksum depends on something else")
	}
}

func TestRecordLimit(t *testing.T) {
	path := writeFile(t, t.TempDir(), "f.csv", "a\n1\n\"")
	sourcetest.Must(os.Truncate(path, 1<<30)) // a hole, which takes no space
	expect(t, read(t, spec.From{Path: path}, spec.Reading{}, "a"), "error *f.csv:3: passes the limit of 256 MiB a record*")
}

func TestGlobs(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"1.csv": "a,d\nx,03/04/2026\n", "2.csv": "D;A\n\n31/01/2026;y\nshort\n", ".3.csv": "partial", "odd[1].txt": "a\nz\n",
		"1.tsv": "a\n1\n", "2.tsv": "a\tb\n1\t2\n", "1.jsonl": "", "2.jsonl": `{"a":1}`, "3.jsonl": `{"b":2}`,
	} {
		writeFile(t, ".", name, content)
	}
	sourcetest.Must(os.Mkdir("9.csv", 0o700))
	glob := func(pattern string, files spec.Files) []string {
		return read(t, spec.From{Path: pattern, Files: files}, spec.Reading{}, "a d:date")
	}
	expect(t, glob("*.csv", spec.FilesTogether), "a|d", "x|2026-04-03", "y|2026-01-31", "bad 2.csv:4: *")
	expect(t, glob("*.csv", spec.FilesLatest), "D|A", "31/01/2026|y", "bad 2.csv:4: *")
	expect(t, glob("*.jsonl", spec.FilesTogether), "a|b", "1|LACKING", "LACKING|2")
	expect(t, glob("*.tsv", spec.FilesTogether), `error 2.tsv: has the fields "a", "b", but the first file has "a"`)
	expect(t, glob("*.csv", ""), "error *say which files*")
	expect(t, glob("*.dbf", spec.FilesLatest), "error no file matches *")
	expect(t, glob("odd[1].txt", ""), "a", "z")
}

func TestSettled(t *testing.T) {
	in, _ := Resolve(t.Context(), stream("f.csv", "x\td\te\n1,5\t31.01.2026\t2026-01-31\n"))
	defer in.Close()
	reader, err := open(t, in, spec.Reading{}, "x:numeric d:date e:date")
	sourcetest.Must(err)
	defer reader.Close()
	sourcetest.Must(reader.Next(t.Context(), new(pgtext.Batch)))
	if diff := cmp.Diff(spec.Reading{Delimiter: "tab", Decimal: ",", DateFormat: "DD/MM/YYYY"}, reader.Settled()); diff != "" {
		t.Error(diff)
	}
}

func TestAnotherDatabase(t *testing.T) {
	db := pgtest.NewEncoded(t, "LATIN1")
	db.Exec("ALTER DATABASE " + db.Name + " SET DateStyle = 'SQL, DMY'")
	query := func(sql string) []string {
		return read(t, spec.From{DB: db.URL, Query: sql}, spec.Reading{Decimal: ","}, "x:numeric d:date")
	}
	expect(t, query(`VALUES (1.234, date '2026-04-03', E'é\r\n'), (NULL, NULL, NULL), (1, NULL, '') -- rows`)[1:], "1.234|2026-04-03|é\r\n", "NULL|NULL|NULL", "1|NULL|")
	expect(t, query("SELECT 1.234 AS x;\n"), "x", "1.234")
	expect(t, query("SELECT NULL AS x"), "x", "NULL")
	expect(t, query("SELECT 1 / (100000 - i) AS x FROM generate_series(1, 100000) i"), "error query on *division by zero*")
}
