package export

import (
	_ "embed"
	"fmt"
	"io"
	"log/slog"
	"sync/atomic"
	"text/template"

	"github.com/klauspost/compress/zip"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// The sheet is streamed as text, like the other formats. A spreadsheet library would hold it or spool it, pass
// decimals through floats, and cut long text without a word.
//
//go:embed workbook.tmpl
var workbookTemplate string

// maxSheetRows leaves one of a sheet's rows for the header.
const maxSheetRows = 1<<20 - 1

// workbook is what workbook.tmpl shows.
type workbook struct {
	Columns []sheetColumn
	// Formats numbers the number formats. The empty one is built in, as zero.
	Formats map[string]int
}

func planXLSX(rows *selection, _ *slog.Logger) (layout, error) {
	const firstCustomFormat = 164
	book := workbook{Formats: map[string]int{"0": firstCustomFormat}}
	for i, c := range rows.columns {
		cells := newSheetColumn(c, i)
		if _, isKnown := book.Formats[cells.Format]; !isKnown && cells.Format != "" {
			book.Formats[cells.Format] = firstCustomFormat + len(book.Formats)
		}
		book.Columns = append(book.Columns, cells)
	}
	return layout{value: column.asIs, begin: book.begin}, nil
}

type xlsxFile struct {
	textFile
	archive *zip.Writer
	columns []sheetColumn
	rows    atomic.Int64
}

func (w workbook) begin(out io.Writer) (file, error) {
	f := &xlsxFile{archive: zip.NewWriter(out), columns: w.Columns}
	f.appendRow = f.appendSheetRow
	parts := template.Must(template.New("").Parse(workbookTemplate))
	for _, name := range []string{
		"[Content_Types].xml", "_rels/.rels", "xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/styles.xml",
		"xl/worksheets/sheet1.xml",
	} {
		var err error
		if f.out, err = f.archive.Create(name); err != nil {
			return nil, err
		}
		if err := parts.ExecuteTemplate(f.out, name, w); err != nil {
			return nil, err
		}
	}
	header := []byte("<row>")
	for _, c := range w.Columns {
		header = appendTextCell(header, []byte(c.name), headerStyle)
	}
	_, err := f.out.Write(append(header, "</row>"...))
	return f, err
}

// appendSheetRow leaves out the cells' addresses, which are optional, so a block need not know where it will land.
func (f *xlsxFile) appendSheetRow(dst, values []byte) (_ []byte, err error) {
	if f.rows.Add(1) > maxSheetRows {
		return nil, fmt.Errorf("a sheet holds %s rows, and there are more; narrow them with --where, or write CSV or Parquet",
			human.Count(maxSheetRows))
	}
	dst = append(dst, "<row>"...)
	for i := range f.columns {
		var value []byte
		value, values = pg.CutValue(values)
		if dst, err = f.columns[i].appendCell(dst, value); err != nil {
			return nil, err
		}
	}
	return append(dst, "</row>"...), nil
}

func (f *xlsxFile) finish() error {
	if _, err := io.WriteString(f.out, "</sheetData></worksheet>"); err != nil {
		return err
	}
	return f.archive.Close()
}
