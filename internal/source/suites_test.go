package source

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func readSuite(t *testing.T, name string, reading spec.Reading, columns string) []string {
	return read(t, spec.From{Path: pgtest.SharedData(t, "suites/"+name)}, reading, columns)
}

func TestCSVSpectrum(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(pgtest.SharedData(t, "suites/csv-spectrum/json"), "*.json"))
	if len(paths) != 12 {
		t.Fatalf("found %d files", len(paths))
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		got := readSuite(t, "csv-spectrum/csvs/"+name+".csv", spec.Reading{}, "")
		if name == "location_coordinates" { // its JSON is wrong at the source
			expect(t, got[1:], `2095257564|37*36'37.8"N 121*2'17.9"W|Modesto|Stanislaus`)
			continue
		}
		var rows []map[string]string
		text, _ := os.ReadFile(path)
		sourcetest.Must(json.Unmarshal(text, &rows))
		var want []string
		for _, row := range rows {
			var values []string
			for field := range strings.SplitSeq(got[0], "|") {
				values = append(values, row[field])
			}
			want = append(want, strings.Join(values, "|"))
		}
		expect(t, got[1:], want...)
	}
}

func TestParquetSuite(t *testing.T) {
	for name, c := range map[string]struct {
		rows, nulls int
		first       string
	}{
		"alltypes_plain":                 {8, 0, "4|true|0|0|0|0|0|0|03/01/09|0|2009-03-01 00:00:00"},
		"alltypes_plain.snappy":          {2, 0, "6|true|*|2009-04-01 00:00:00"},
		"alltypes_dictionary":            {2, 0, "0|true|*|2009-01-01 00:00:00"},
		"int32_with_null_pages":          {1000, 275, "-654807448"},
		"nulls.snappy":                   {8, 0, `{"b_c_int":null}`},
		"lz4_raw_compressed":             {4, 0, "1593604800|abc|42"},
		"hadoop_lz4_compressed":          {4, 0, "1593604800|abc|42"},
		"byte_stream_split.zstd":         {300, 0, "1.7640524|-1.3065268517353166"},
		"delta_length_byte_array":        {1000, 0, "apple_banana_mango0"},
		"list_columns":                   {3, 1, `[1,2,3]|["abc","efg","hij"]`},
		"datapage_v2.snappy":             {5, 3, "abc|1|2|true|[1,2,3]"},
		"delta_encoding_optional_column": {100, 37, "100|1254468|*"},
	} {
		got := readSuite(t, "parquet/"+name+".parquet", spec.Reading{}, "")[1:]
		if nulls := strings.Count(strings.Join(got, "|"), "NULL"); len(got) != c.rows || nulls != c.nulls || !matches(got[0], c.first) {
			t.Errorf("%s: %d rows and %d NULLs: %.200q", name, len(got), nulls, got)
		}
	}
	decimals := strings.Fields(repeatf(25, "%d.00 "))[1:]
	for _, name := range lines("int32", "int64", "fixed_length", "byte_array") {
		expect(t, readSuite(t, "parquet/"+name+"_decimal.parquet", spec.Reading{}, "value:numeric")[1:], decimals...)
	}
	file, err := os.Open(pgtest.SharedData(t, "suites/parquet/delta_encoding_optional_column_expect.csv"))
	sourcetest.Must(err)
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	sourcetest.Must(err)
	for i, got := range readSuite(t, "parquet/delta_encoding_optional_column.parquet", spec.Reading{}, "")[1:] {
		expect(t, lines(strings.ReplaceAll(got, "NULL", "")), strings.Join(records[i+1], "|"))
	}
}

func TestDBFSuite(t *testing.T) {
	check := func(name, encoding string, rows int, want ...string) {
		got := readSuite(t, "dbf/"+name+".dbf", spec.Reading{Encoding: encoding}, "")
		expect(t, slices.Concat(lines(fmt.Sprint(len(got)-1)), got[:min(len(got), len(want))]), slices.Concat(lines(fmt.Sprint(rows)), want)...)
	}
	check("people", "", 2, "NAME|BIRTHDATE", "Alice|1987-03-01", "Bob|1980-11-12")
	check("memotest", "", 2, "*", "Alice|1987-03-01|Alice memo", "Bob|1980-11-12|Bob memo")
	check("cp1251", "", 4, "RN|NAME", "1|амбулаторно-поликлиническое")
	check("dbase_03", "", 0, `error *two fields are named "Point_ID"*`)
	check("dbase_03_cyrillic", "", 2, "ШАР|ПЛОЩА", "Номер|36.30")
	check("dbase_31", "", 77, "PRODUCTID|*|DISCONTINU", "1|Chai|1|1|10 boxes x 20 bags|18.0000|39|0|10|false")
	check("dbase_83", "", 0, `error *:2: field "DESC"*--encoding*`)
	check("dbase_83", "windows-1252", 67, "ID|*", "87|*", "*have to do…Petits fours*")
	check("dbase_8b", "", 10, "*", "One|1.00|1970-01-01|true|1.234567890123460000|First memo\r\n", "Two|*|Second memo")
}
