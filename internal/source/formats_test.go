package source

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Place is a row of the table that every format must give.
type Place struct {
	Code   string    `json:"code" parquet:"code"`
	Name   *string   `json:"full_name,omitempty" parquet:"full_name,optional"`
	People int32     `json:"people" parquet:"people"`
	Area   float64   `json:"area" parquet:"area"`
	Day    int32     `json:"-" parquet:"day,date"`
	Date   time.Time `json:"day" parquet:"-"`
	Active bool      `json:"active" parquet:"active"`
}

// Places returns the rows. The first have numbers and dates that only later ones settle.
func Places() []Place {
	places := make([]Place, 1000)
	names := []*string{new("NA"), nil, new(`Верхняя, "новая"; 12|3`), new("two\nlines"), new(`\.`)}
	for i := range places {
		day := int32(20486 + i) // from 2 February 2026
		places[i] = Place{
			Code: fmt.Sprintf("%05d", i), Name: names[i%len(names)], People: int32(1234 + i*i*3), Area: float64(1125+i*i*125) / 1000,
			Day: day, Date: time.Unix(int64(day)*86400, 0).UTC(), Active: i%3 == 0,
		}
	}
	return places
}

// csvStyle is one way to save the places as text. The zero value is the clean way.
type csvStyle struct {
	delimiter, header, date, group, decimal, pad, null, escape string
	booleans                                                   [2]string
	quoteAll                                                   bool
}

func (s csvStyle) save() string {
	or := cmp.Or[string]
	delimiter := or(s.delimiter, ",")
	text := strings.ReplaceAll(or(s.header, "code,full_name,people,area,day,active\n"), ",", delimiter)
	for _, p := range Places() {
		active := or(s.booleans[0], "f")
		if p.Active {
			active = or(s.booleans[1], "t")
		}
		values := []*string{&p.Code, p.Name, new(s.number(float64(p.People))), new(s.number(p.Area)), new(p.Date.Format(or(s.date, time.DateOnly))), &active}
		fields := make([]string, len(values))
		for i, value := range values {
			if fields[i] = s.null; value == nil {
				continue
			}
			if fields[i] = *value; i > 1 {
				fields[i] = s.pad + *value + s.pad
			}
			if s.quoteAll || strings.ContainsAny(*value, delimiter+"\"\n") {
				fields[i] = `"` + strings.ReplaceAll(fields[i], `"`, or(s.escape, `"`)+`"`) + `"`
			}
		}
		text += strings.Join(fields, delimiter) + "\n"
	}
	return text
}

func (s csvStyle) number(value float64) string {
	whole, fraction, hasFraction := strings.Cut(strconv.FormatFloat(value, 'f', -1, 64), ".")
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + s.group + whole[at:]
	}
	if !hasFraction {
		return whole
	}
	if s.decimal == "" {
		return whole + "." + fraction
	}
	return whole + s.decimal + fraction
}

// Saved is the places in one file.
type Saved struct {
	Name, Content string
	Reading       spec.Reading
}

// SavedPlaces returns them in every format and way.
func SavedPlaces() []Saved {
	clean, jsonl, book := csvStyle{}.save(), "", [][]any{{"Places"}, {}, {"Code", "Full name", "People", "Area", "Day", "Active"}}
	table := sourcetest.DBF{Version: 3, CodePage: 0xC9, Fields: []dbfField{
		{Name: "CODE", Kind: 'C', Width: 8}, {Name: "FULL_NAME", Kind: 'C', Width: 40}, {Name: "PEOPLE", Kind: 'N', Width: 12, Decimals: 3},
		{Name: "AREA", Kind: 'N', Width: 12, Decimals: 3}, {Name: "DAY", Kind: 'D', Width: 8}, {Name: "ACTIVE", Kind: 'L', Width: 1},
	}}
	cp1251 := func(text string) string {
		encoded, err := charmap.Windows1251.NewEncoder().String(text)
		sourcetest.Must(err)
		return encoded
	}
	var records []string
	for i, p := range Places() {
		line, _ := json.Marshal(p)
		jsonl += string(line) + "\n"
		name, cell := "", any(nil)
		if p.Name != nil {
			name, cell = *p.Name, *p.Name
		}
		book = append(book, []any{formatted{i, "00000"}, cell, p.People, p.Area, p.Date, p.Active})
		records = append(records, table.Record(p.Code, cp1251(name), fmt.Sprint(p.People, ".000"), fmt.Sprintf("%.3f", p.Area),
			p.Date.Format("20060102"), fmt.Sprint(p.Active)[:1]))
	}
	dbf := table.File(slices.Insert(records, 5, "*"+records[0][1:])...)
	array, _ := json.MarshalIndent(Places(), "", "  ")
	utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(csvStyle{delimiter: "\t"}.save())
	saved := []Saved{
		{"cp1251.csv", cp1251(csvStyle{delimiter: ";", decimal: ",", group: "\u00a0", date: "02.01.2006"}.save()), spec.Reading{Encoding: "cp1251"}},
		{"headerless.csv", csvStyle{delimiter: ";", header: "\n"}.save(), spec.Reading{Fields: lines("code", "full_name", "people", "area", "day", "active")}},
		{"backslashes.csv", csvStyle{escape: `\`}.save(), spec.Reading{Escape: `\`}},
		{"nulls.csv", csvStyle{null: "NULL"}.save(), spec.Reading{NullValues: lines("NULL")}},
		{"short-years.csv", csvStyle{date: "02/01/06"}.save(), spec.Reading{DateFormat: "DD/MM/YY"}},
		{"base.zip", sourcetest.Zip("A.DBF", dbf, "B.DBF", ""), spec.Reading{Member: "a.dbf"}},
	}
	for name, content := range map[string]string{
		"clean.csv":      clean,
		"windows.csv":    "\ufeff" + strings.NewReplacer(",t\n", ",t\r\n\r\n,,,,,\r\n", ",f\n", ",f\r\n").Replace(strings.TrimSuffix(clean, "\n")),
		"titled.txt":     csvStyle{delimiter: "|", header: "Places\nAs of,2026\n\nCODE,Full Name,People,Area,Day,Active\n"}.save(),
		"sep.csv":        csvStyle{delimiter: ";", header: "sep=,\ncode,full_name,people,area,day,active\n", decimal: ",", group: "."}.save(),
		"american.csv":   csvStyle{group: ",", date: "1/2/2006", booleans: [2]string{"no", "yes"}, quoteAll: true}.save(),
		"padded.tsv":     csvStyle{delimiter: "\t", date: "2 Jan 2006", booleans: [2]string{"N", "TRUE"}, pad: " "}.save(),
		"utf16.tsv":      utf16,
		"places.csv.gz":  sourcetest.Gzip(clean),
		"places.jsonl":   jsonl,
		"a.ndjson.zst":   sourcetest.Zstd(jsonl),
		"places.json":    string(array),
		"places.xlsx":    workbook(false, testSheet{name: "Places", rows: book}),
		"mac.xlsx":       workbook(true, testSheet{name: "Places", rows: book}),
		"PLACES.DBF":     dbf,
		"places.parquet": parquetFile(Places()),
	} {
		saved = append(saved, Saved{Name: name, Content: content})
	}
	return saved
}

// BenchmarkRead times a file of the sync workload, with no database: PGDIFFLOG_BENCH_FILE=v2.csv go test -bench Read
func BenchmarkRead(b *testing.B) {
	from, reading := spec.From{Path: os.Getenv("PGDIFFLOG_BENCH_FILE")}, spec.Reading{Encoding: os.Getenv("PGDIFFLOG_BENCH_ENCODING")}
	if from.Path == "" {
		from.Path = writeFile(b, b.TempDir(), "f.csv", "code,name,region\n"+repeatf(100, "%d,Somewhere,77\n"))
	}
	var batch pgtext.Batch
	for b.Loop() {
		in, err := Resolve(b.Context(), from)
		sourcetest.Must(err)
		reader, err := open(b, in, reading, "code name region:int4 population:int4 area:numeric(12,2) lat:float8 changed:date active:bool")
		sourcetest.Must(err)
		for err == nil {
			err = reader.Next(b.Context(), &batch)
		}
		if b.SetBytes(in.Size()); !errors.Is(err, io.EOF) {
			b.Fatal(err)
		}
		sourcetest.Must(errors.Join(reader.Close(), in.Close()))
	}
}
