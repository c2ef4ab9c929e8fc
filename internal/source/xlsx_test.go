package source

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pgdifflog/pgdifflog/internal/source/sourcetest"
	"github.com/pgdifflog/pgdifflog/spec"
)

// formatted is a cell with a number format.
type formatted struct {
	value  any
	format string
}

type testSheet struct {
	name   string
	hidden bool
	rows   [][]any
}

// workbook is written by another implementation.
func workbook(is1904 bool, sheets ...testSheet) string {
	must := sourcetest.Must
	book := excelize.NewFile()
	must(book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &is1904}))
	for _, sheet := range sheets {
		_, err := book.NewSheet(sheet.name)
		must(err)
		must(book.SetSheetVisible(sheet.name, !sheet.hidden))
		for y, row := range sheet.rows {
			for x, value := range row {
				cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
				if f, ok := value.(formatted); ok {
					style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &f.format})
					must(err)
					must(book.SetCellStyle(sheet.name, cell, cell, style))
					value = f.value
				}
				must(book.SetCellValue(sheet.name, cell, value))
			}
		}
	}
	out, err := book.WriteToBuffer()
	must(err)
	return out.String()
}

func TestXLSXCells(t *testing.T) {
	moment := time.Date(2026, time.January, 31, 9, 30, 15, 0, time.UTC)
	for _, c := range []struct {
		typeName string
		value    any
		want     string
	}{
		{"date", formatted{moment.Truncate(24 * time.Hour), "dd.mm.yyyy"}, "2026-01-31"},
		{"text", formatted{moment.Truncate(24 * time.Hour), `[$-409]mmm\-yy;@`}, "2026-01-31"},
		{"timestamp", moment, "2026-01-31 09:30:15"},
		{"date", formatted{moment, "yyyy-mm-dd"}, "bad *time of day*"},
		{"date", 2026, "bad *not a date*"},
		{"date", 20260131, "2026-01-31"},
		{"date", "31.01.2026", "2026-01-31"},
		{"time", formatted{0.75, "h:mm AM/PM"}, "18:00:00"},
		{"interval", formatted{1.5, "[h]:mm"}, "36:00:00"},
		{"text", formatted{123, "00000"}, "00123"},
		{"text", formatted{123, "##00000"}, "00123"},
		{"text", formatted{1234567, "00000"}, "1234567"},
		{"text", formatted{12345678, `000\-00\-0000`}, "012-34-5678"},
		{"text", formatted{1.5, "0.00"}, "1.50"},
		{"text", formatted{1.5, "00000"}, "1.5"},
		{"int4", formatted{123, "00000"}, "123"},
		{"numeric", formatted{1.234, `#,##0.0 "days";[Red]0`}, "1.234"},
		{"numeric", "1.234", "error *--decimal*"},
		{"text", int64(12345678901234567), "12345678901234567"},
		{"text", " <a> & \"b\"\r\n_x0041_ ", " <a> & \"b\"\r\n*"},
		{"bool", true, "true"},
		{"text", false, "FALSE"},
	} {
		for _, is1904 := range []bool{false, true} {
			file := workbook(is1904, testSheet{name: "Data", rows: [][]any{{"v"}, {c.value}}})
			got := read(t, stream("f.xlsx", file), spec.Reading{}, "v:"+c.typeName)
			expect(t, got[len(got)-1:], c.want)
		}
	}
}

func TestXLSXSheets(t *testing.T) {
	data := func(name string) testSheet {
		return testSheet{name: name, rows: [][]any{{"Report"}, {}, {nil, "code", "Post\nCode"}, {nil, name, 1}, {}, {nil, "b"}}}
	}
	notes, hidden := testSheet{name: "Notes", rows: [][]any{{"code", "means a code"}}}, data("Old")
	hidden.hidden = true
	want := lines("code|Post Code", "New|1", "b|NULL")
	runCases(t, "f.xlsx", "code post_code", []readCase{
		{name: "the one that fits", content: workbook(false, notes, hidden, data("New")), want: want},
		{name: "two fit", content: workbook(false, data("Old"), data("New")), want: lines(`error *"Old", "New"; pass --sheet`)},
		{"named", workbook(false, data("Old"), data("New")), spec.Reading{Sheet: "new"}, want},
		{"misnamed", workbook(false, data("New")), spec.Reading{Sheet: "x"}, lines(`error f.xlsx: has no sheet "x", only *"New"`)},
		{name: "no header", content: workbook(false, testSheet{name: "A", rows: [][]any{{1, 2}}}), want: lines("error f.xlsx:1: no header*")},
		{"fields", workbook(false, testSheet{name: "A", rows: [][]any{{1, 2}, {3, 4, 5}}}), spec.Reading{Fields: lines("a", "b")},
			lines("a|b", "1|2", `bad f.xlsx:2: has "5" in field 3*`)},
		{name: "cut off", content: workbook(false, data("New"))[:3000], want: lines("error f.xlsx: is cut off*")},
		{name: "xls", content: "\xd0\xcf\x11\xe0\xa1\xb1", want: lines("error f.xlsx: is an old .xls*")},
	})
}

const (
	sampleStrings = `<?xml version="1.0"?><sst><si><t>v</t></si><si/>` +
		`<si><r><t>a_x000D_</t></r><r><rPr><b/></rPr><t xml:space="preserve"> &#233;&lt;</t></r><rPh><t>no</t></rPh></si></sst>`
	sampleStyles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000\-0"/></numFmts>` +
		`<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></styleSheet>`
	sampleSheet = `<x:worksheet><!-- <row> --><x:sheetData><x:row><x:c t='s'><x:v>0</x:v></x:c></x:row>
<row r="3"><c r="A3" t="s"><v>2</v></c></row> <row/> <row><c s="1"/></row>
<row><c><f>1+1</f><v>2</v></c></row>
<row><c t="str"><f a="&gt;>">A1</f><v>x_x005F_x0041_</v></c></row>
<row><c t="inlineStr"><is><t><![CDATA[<&]]></t></is></c></row>
<row><c s="1"><v>59</v></c></row><row><c s="1"><v>61</v></c></row><row><c s="2"><v>1E+1</v></c></row>
<row><c t="e"><f>1/0</f><v>#DIV/0!</v></c></row>
<row><c><f>1+1</f><v/></c></row></x:sheetData></x:worksheet>`
)

func workbookMembers(sheet, shared, styles string) []string {
	return []string{
		"_rels/.rels", `<r><Relationship Type="x/officeDocument" Target="/xl/workbook.xml"/></r>`,
		"xl/workbook.xml", `<workbook><sheets><sheet name="A" id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels", `<r><Relationship Id="1" Type="x/worksheet" Target="s.xml"/>` +
			`<Relationship Type="x/sharedStrings" Target="t.xml"/><Relationship Type="x/styles" Target="u.xml"/></r>`,
		"xl/t.xml", shared, "xl/u.xml", styles, "xl/s.xml", sheet,
	}
}

func TestXLSXAsOtherProgramsWriteIt(t *testing.T) {
	file := sourcetest.Zip(workbookMembers(sampleSheet, sampleStrings, sampleStyles)...)
	good := lines("v", "a\r é<", "2", "x_x0041_", "<&", "1900-02-28", "1900-03-01", "001-0")
	unsaved := "bad f.xlsx:13: *formula with no saved value*"
	runCases(t, "f.xlsx", "v", []readCase{
		{name: "whole", content: file, want: append(good[:8:8], `bad f.xlsx:12: field "v": "#DIV/0!" is a formula's error*`, unsaved)},
		{"errors as NULL", file, spec.Reading{NullValues: lines("#DIV/0!")}, append(good[:8:8], "NULL", unsaved)},
		{name: "sheet cut off", content: sourcetest.Zip(workbookMembers(sampleSheet[:300], sampleStrings, sampleStyles)...), want: lines("error *cut off*")},
		{name: "damaged", content: strings.Replace(file, "<v>61<", "<v>62<", 1), want: lines("error *checksum*")},
	})
}

func TestXLSXNumbersAreAsShown(t *testing.T) {
	sheet := `<sheetData><row><c t="s"><v>0</v></c></row><row><c><v>0.30000000000000004</v></c></row>` +
		`<row><c><v>1.50</v></c></row><row><c><v>1E-3</v></c></row></sheetData>`
	file := sourcetest.Zip(workbookMembers(sheet, sampleStrings, sampleStyles)...)
	expect(t, read(t, stream("f.xlsx", file), spec.Reading{}, "v:numeric"), "v", "0.3", "1.50", "1e-3")
	expect(t, read(t, stream("f.xlsx", file), spec.Reading{}, "v:float8"), "v", "0.30000000000000004", "1.50", "1e-3")
	expect(t, read(t, stream("f.xlsx", file), spec.Reading{}, "v:text"), "v", "0.3", "1.50", "0.001")
}

func TestSheetLimit(t *testing.T) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	members := workbookMembers("", sampleStrings, sampleStyles)
	for ; len(members) > 2; members = members[2:] {
		member, _ := writer.Create(members[0])
		_, _ = member.Write([]byte(members[1]))
	}
	_, err := writer.CreateRaw(&zip.FileHeader{Name: members[0], Method: zip.Deflate, UncompressedSize64: 2<<30 + 1})
	sourcetest.Must(err)
	sourcetest.Must(writer.Close())
	expect(t, read(t, stream("f.xlsx", out.String()), spec.Reading{}, "v"), "error *passes the limit of 2 GiB a sheet*")
}
