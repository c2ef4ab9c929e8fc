package export_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func openParquet(t *testing.T, path string) *parquet.File {
	t.Helper()
	data := read(t, path)
	file, err := parquet.OpenFile(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func parquetRows(t *testing.T, path string) (all []parquet.Row) {
	t.Helper()
	_, err := parquet.CopyRows(parquet.RowWriterFunc(func(rows []parquet.Row) (int, error) {
		for _, row := range rows {
			all = append(all, row.Clone())
		}
		return len(rows), nil
	}), parquet.NewReader(openParquet(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestParquetHasTrueTypesInOrder(t *testing.T) {
	db := withKinds(t)
	want := []string{
		"small INT(16,true)", "id INT(32,true)", "big INT(64,true)", "flag BOOLEAN", "single FLOAT", "double DOUBLE",
		"narrow DECIMAL(9,2)", "medium DECIMAL(18,4)", "wide DECIMAL(38,10)", "cost DECIMAL(8,2)", "free STRING", "huge STRING",
		"words STRING", "feeling STRING", "key UUID", "bytes BYTE_ARRAY", "day DATE", "span STRING", "plain JSON", "packed JSON",
		"clock TIME(isAdjustedToUTC=false,unit=MICROS)", "local TIMESTAMP(isAdjustedToUTC=false,unit=MICROS)",
		"instant TIMESTAMP(isAdjustedToUTC=true,unit=MICROS)", "amounts LIST of DECIMAL(6,2)", "moods LIST of STRING",
	}
	var columns []string
	for _, line := range want {
		columns = append(columns, strings.Fields(line)[0])
	}
	for _, where := range []string{"true", "false"} {
		out := run(t, db, spec.Export{Table: "kinds", Columns: columns, Where: where, Path: "a.parquet"})
		var got []string
		for _, field := range openParquet(t, out.path).Schema().Fields() {
			text := field.Name() + " " + field.Type().String()
			if !field.Leaf() {
				text += " of " + field.Fields()[0].Fields()[0].Type().String()
			}
			got = append(got, text)
		}
		wantLines(t, got, want)
		if strings.Count(out.log, "written as exact text") != 2 {
			t.Errorf("logged %s", out.log)
		}
	}
}

func TestParquetDecimalsAreExact(t *testing.T) {
	db := pgtest.New(t)
	limits := [][2]int{{1, 0}, {9, 9}, {9, 3}, {10, 1}, {18, 0}, {18, 17}, {19, 6}, {38, 0}, {38, 38}, {38, 11}}
	if db.Value("SELECT current_setting('server_version_num')::int >= 150000") == "t" {
		limits = append(limits, [2]int{3, -7}, [2]int{2, 21})
	}
	for _, limit := range limits {
		precision, scale := limit[0], limit[1]
		query := fmt.Sprintf(`SELECT (sign || left(digits, i %% %[1]d + 1) || 'e' || -(%[2]d))::numeric(%[1]d, %[2]d) AS n
			FROM generate_series(0, 200) i, unnest('{"",-}'::text[]) sign,
			unnest(ARRAY[repeat('9', 38), rpad('1', 38, '0'), translate(md5(i::text) || md5(i::text), 'abcdef', '000019')]) digits`, precision, scale)
		var got []string
		for _, row := range parquetRows(t, run(t, db, spec.Export{Query: query, Path: "a.parquet"}).path) {
			got = append(got, unscaled(row[0]).String())
		}
		wantLines(t, got, db.Rows(fmt.Sprintf("SELECT round(n * 1e%d) FROM (%s) q", max(scale, 0), query)))
	}
}

func unscaled(value parquet.Value) *big.Int {
	switch value.Kind() {
	case parquet.Int32:
		return big.NewInt(int64(value.Int32()))
	case parquet.Int64:
		return big.NewInt(value.Int64())
	}
	n := new(big.Int).SetBytes(value.ByteArray())
	if n.Bit(127) == 1 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), 128))
	}
	return n
}

func TestParquetRefusesWhatItCannotHold(t *testing.T) {
	db := pgtest.New(t)
	for value, message := range map[string]string{
		"'NaN'::numeric(5,2)": "NaN", "'NaN'::numeric(30,2)": "NaN", "'{1,NaN}'::numeric(12,2)[]": "NaN",
		"date 'infinity'": "an infinite date", "date '-infinity'": "an infinite date", "time '24:00'": "the time 24:00",
		"timestamp '-infinity'": "an infinite timestamp", "timestamptz 'infinity'": "an infinite timestamp",
		"timestamp '294276-01-01'": "an infinite timestamp, or one after",
		"'{{1},{2}}'::int[]":       "an array of several dimensions", "'[0:0]={a}'::text[]": "an array that does not start at 1",
	} {
		for _, row := range []int{1, 50_000} { // in the sample, and after it
			query := fmt.Sprintf("SELECT i, CASE i WHEN %d THEN %s END::%s AS odd, i AS j FROM generate_series(1, 50000) i", row, value, typeOf(value))
			mustFail(t, db, spec.Export{Query: query, Path: "a.parquet"}, `column "odd" has `+message)
		}
	}
}

func typeOf(literal string) string {
	if _, typ, isCast := strings.Cut(literal, "::"); isCast {
		return typ
	}
	return strings.Fields(literal)[0]
}

// The sample promises a small dictionary, and the later rows break the promise in every row group.
func TestParquetSurvivesAMisleadingSample(t *testing.T) {
	db := pgtest.New(t)
	query := `SELECT CASE WHEN i > 10000 THEN lpad(i::text, 200, '.') ELSE 'same' END AS late, i FROM generate_series(1, 500000) i`
	out := run(t, db, spec.Export{Query: query, Path: "a.parquet"})
	rows := parquetRows(t, out.path)
	for i, row := range rows {
		if late := strings.TrimLeft(row[0].String(), "."); i >= 10000 && late != fmt.Sprint(i+1) || row[1].Int32() != int32(i+1) {
			t.Fatalf("row %d is %v", i+1, row)
		}
	}
	if groups := len(openParquet(t, out.path).RowGroups()); len(rows) != 500000 || groups < 3 {
		t.Errorf("got %d rows in %d groups", len(rows), groups)
	}
}
