package export

import (
	"cmp"
	"io"
	"log/slog"
	"path/filepath"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

// format is a kind of file.
type format struct {
	plan planner
	// blockBytes is how much of the server's output suits one block.
	blockBytes int
	// columnBytes is the least of it that a block must have for each column.
	columnBytes int
}

// planner fits a format to the selected columns.
type planner func(rows *selection, log *slog.Logger) (layout, error)

// layout says what to ask the server for, and turns the answer into a file.
type layout struct {
	// value is the SQL for a column.
	value func(column) string
	// formats says for each column whether it comes as text or in binary. Without it all are text.
	formats []int16
	begin   func(out io.Writer) (file, error)
}

// file is an output under way.
type file interface {
	newBlock() block
	// finish writes whatever ends the file.
	finish() error
	// Close releases what the file holds beside its output, finished or not.
	io.Closer
}

// block encodes a run of rows apart from all others, so that workers need not take turns. After commit it is empty.
type block interface {
	add(rows pg.Rows) error
	// seal does the costly part of ending the block.
	seal() error
	// commit appends the block to its file. Only one of a file's blocks commits at a time.
	commit() error
}

const (
	textBlockBytes    = 4 << 20
	parquetBlockBytes = 32 << 20
	// Each column of each row group has buffers of its own, and an entry in the footer.
	parquetColumnBytes = 48 << 10
	formatChoices      = "csv, tsv, jsonl, parquet or xlsx"
)

func chooseFormat(what spec.Export) (format, error) {
	name := strings.ToLower(filepath.Base(what.Path))
	compress := compressorFor(filepath.Ext(name))
	if compress != nil {
		name = strings.TrimSuffix(name, filepath.Ext(name))
	}
	textBytes := textBlockBytes
	if compress != nil {
		textBytes /= 2 // a block holds its text twice
	}
	var chosen format
	switch kind := cmp.Or(strings.ToLower(what.Format), strings.TrimPrefix(filepath.Ext(name), "."), "csv"); kind {
	case "csv":
		return format{plan: planCSV(',', compress), blockBytes: textBytes}, nil
	case "tsv":
		return format{plan: planCSV('\t', compress), blockBytes: textBytes}, nil
	case "jsonl", "ndjson":
		return format{plan: planJSONLines(compress), blockBytes: textBytes}, nil
	case "parquet":
		chosen = format{plan: planParquet, blockBytes: parquetBlockBytes, columnBytes: parquetColumnBytes}
	case "xlsx":
		chosen = format{plan: planXLSX, blockBytes: textBlockBytes / 4} // its markup is several times the size of the values
	default:
		return chosen, spec.Usagef("export does not write %q; end the name in %s, or pass one as --format", kind, formatChoices)
	}
	if compress != nil {
		return chosen, spec.Usagef("%s would be compressed twice; drop the %s", what.Path, filepath.Ext(what.Path))
	}
	return chosen, nil
}
