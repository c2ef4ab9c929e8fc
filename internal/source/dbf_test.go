package source

import (
	"encoding/binary"
	"errors"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

type dbfField = sourcetest.DBFField

func streetsDBF() string {
	table := sourcetest.DBF{Version: 3, CodePage: 0x65, Fields: []dbfField{
		{Name: "NAME", Kind: 'C', Width: 20}, {Name: "N", Kind: 'N', Width: 8, Decimals: 3},
		{Name: "D", Kind: 'D', Width: 8}, {Name: "L", Kind: 'L', Width: 1},
	}}
	deleted := "*" + table.Record("gone", "", "", "")[1:]
	return table.File(table.Record(" \x8c\xa8\xe0", "1.000", "20260131", "Y"), deleted, table.Record("", "", "", "?"), table.Record("a", "1.500", "00000000", "f"))
}

func TestDBF(t *testing.T) {
	file := streetsDBF()
	runCases(t, "f.DBF", "N:int4 D:date L:bool", []readCase{
		{name: "plain", content: file, want: lines("NAME|N|D|L", " Мир|1|2026-01-31|true", "NULL|NULL|NULL|NULL", `bad f.DBF:4: field "N": *fraction*`)},
		{"encoding", file, spec.Reading{Encoding: "latin1"}, lines("*", " Œ¨à|*", "*", "*")},
		{name: "cut off", content: file[:len(file)-38-1], want: lines("error f.DBF: is cut off*")},
		{name: "miscounted", content: file[:4] + "\x03" + file[5:], want: lines("error f.DBF: *more than the 3 records*")},
		{name: "not DBF", content: strings.Repeat("code,name\n", 10), want: lines("error f.DBF: is not a DBF table")},
	})
}

func littleEndian(value any) string {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	sourcetest.Must(err)
	return string(data)
}

func foxProDBF() (table, memo string) {
	const nullable = 2
	fox := sourcetest.DBF{Version: 0x32, CodePage: 0xC9, Fields: []dbfField{
		{Name: "I", Kind: 'I', Width: 4, Flags: nullable}, {Name: "Y", Kind: 'Y', Width: 8}, {Name: "B", Kind: 'B', Width: 8},
		{Name: "T", Kind: 'T', Width: 8}, {Name: "V", Kind: 'V', Width: 4}, {Name: "M", Kind: 'M', Width: 4},
		{Name: "_NullFlags", Kind: '0', Width: 1},
	}}
	zeros := strings.Repeat("\x00", 8)
	return fox.File(
		fox.Record(littleEndian(int32(-7)), littleEndian(int64(-50)), littleEndian(math.Pi), littleEndian([]int32{2440589, 999}), "ab \x03", littleEndian(int32(1)), "\x02"),
		fox.Record(zeros[:4], zeros, zeros, zeros, "full", zeros[:4], "\x01"),
	), "\x00\x00\x00\x02\x00\x00\x00\x20" + strings.Repeat(zeros, 3) + "\x00\x00\x00\x01\x00\x00\x00\x03\xcc\xe8\xf0"
}

func TestFoxProWithMemos(t *testing.T) {
	table, memo := foxProDBF()
	want := lines("I|Y|B|T|V|M", "-7|-0.0050|3.141592653589793|1970-01-02 00:00:01|ab |Мир", "NULL|0.0000|0|NULL|full|NULL")
	folder := t.TempDir()
	path := writeFile(t, folder, "f.dbf", table)
	expect(t, read(t, spec.From{Path: path}, spec.Reading{}, ""), "error *needs its .fpt memo file*")
	writeFile(t, folder, "F.FPT", memo[:len(memo)-1])
	expect(t, read(t, spec.From{Path: path}, spec.Reading{}, ""), "error *f.dbf:1: its memo file is cut off*")
	writeFile(t, folder, "F.FPT", memo)
	expect(t, read(t, spec.From{Path: path}, spec.Reading{}, ""), want...)
	expect(t, read(t, stream("f.zip", sourcetest.Zip("d/f.dbf", table, "d/f.fpt", memo)), spec.Reading{}, ""), want...)
}

func TestAMemoFileIsPartOfItsTable(t *testing.T) {
	table, memo := foxProDBF()
	for name, content := range map[string]string{"f.dbf": table, "f.dbf.gz": sourcetest.Gzip(table), "f.table": table} {
		folder := t.TempDir()
		path := writeFile(t, folder, name, content)
		sourcetest.Must(os.Chtimes(path, time.Time{}, time.Unix(0, 0)))
		resolve := func(memo string) (*Input, string) {
			writeFile(t, folder, "f.FPT", memo)
			in, err := Resolve(t.Context(), spec.From{Path: path})
			sourcetest.Must(err)
			t.Cleanup(func() { _ = in.Close() })
			checksum, err := in.Checksum()
			sourcetest.Must(err)
			return in, checksum
		}
		_, first := resolve(memo)
		in, again := resolve(memo)
		if _, changed := resolve(memo + "more"); again != first || changed == first {
			t.Errorf("%s has the checksums %s, %s, and with another memo %s", name, first, again, changed)
		}
		if _, err := show(t, in, spec.Reading{Format: "dbf"}, ""); !errors.Is(err, errChanged) {
			t.Errorf("%s, whose memo has changed since it was opened: %v", name, err)
		}
		if files, err := List(path); err != nil || time.Since(files[0].ModTime) > time.Hour {
			t.Errorf("%s is listed as %v, %v, which is older than its memo", name, files, err)
		}
	}
}
