package export_test

import (
	"fmt"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

func TestXLSXCells(t *testing.T) {
	text := func(value string) [3]string { return [3]string{sql.Literal(value), value, "text"} }
	cells := [][3]string{ // SQL, what a reader shows, and the kind of cell
		text("=1+1"), text(`=HYPERLINK("http://example.org")`), text("+7"), text("-7"), text("@SUM(A1)"), text("007"),
		text("</t></is><f>1</f>&amp;"), text(" a\r\n\x01 "), text("_x0041_"), text("_x0041\x01"), text("😀"),
		{"true", "TRUE", "boolean"}, {"123456789012345", "123456789012345", "number"}, {"1234567890123456", "1234567890123456", "text"},
		{"1.5::numeric(8,3)", "1.500", "number"}, {"'NaN'::numeric", "NaN", "text"}, {"0.25::float8", "0.25", "number"},
		{"date '2026-01-31'", "2026-01-31", "number"}, {"date '1900-02-28'", "1900-02-28", "text"}, {"date 'infinity'", "infinity", "text"},
		{"timestamp '2026-01-31 23:59:59'", "2026-01-31 23:59:59", "number"},
		{"timestamp '2026-01-31 10:00:00.000001'", "2026-01-31 10:00:00.000001", "text"}, {"NULL::int", "", "number"}, text("end"),
	}
	query := `SELECT 1 AS "=A2"`
	for _, cell := range cells {
		query += ", " + cell[0]
	}
	book, err := excelize.OpenFile(run(t, pgtest.New(t), spec.Export{Query: query, Path: "a.xlsx"}).path)
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	describe := func(column, row int) string {
		name, _ := excelize.CoordinatesToCellName(column, row)
		shown, _ := book.GetCellValue("Sheet1", name)
		formula, _ := book.GetCellFormula("Sheet1", name)
		kind, _ := book.GetCellType("Sheet1", name)
		kinds := map[excelize.CellType]string{excelize.CellTypeInlineString: "text", excelize.CellTypeBool: "boolean", excelize.CellTypeUnset: "number"}
		return fmt.Sprintf("%s %q%s", kinds[kind], shown, formula)
	}
	got, want := []string{describe(1, 1)}, []string{`text "=A2"`}
	for i, cell := range cells {
		got, want = append(got, describe(i+2, 2)), append(want, fmt.Sprintf("%s %q", cell[2], cell[1]))
	}
	wantLines(t, got, want)
}

func TestXLSXLimits(t *testing.T) {
	db := pgtest.New(t)
	run(t, db, spec.Export{Query: "SELECT repeat('é', 32767)", Path: "a.xlsx"})
	mustFail(t, db, spec.Export{Query: "SELECT repeat('😀', 16384) AS long", Path: "a.xlsx"}, `column "long" has a value of more than 32,767`)
	run(t, db, spec.Export{Query: "SELECT NULL FROM generate_series(1, 1048575)", Path: "a.xlsx"})
	mustFail(t, db, spec.Export{Query: "SELECT NULL FROM generate_series(1, 1048576)", Path: "a.xlsx"}, "a sheet holds 1,048,575 rows")
}
