package export

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/parquet-go/parquet-go"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

func planParquet(rows *selection, log *slog.Logger) (layout, error) {
	columns := make([]parquetColumn, len(rows.columns))
	formats := make([]int16, len(columns))
	for i, c := range rows.columns {
		columns[i] = newParquetColumn(c)
		if c.typ.Elem != nil || !columns[i].asText && !isString(c.typ) {
			formats[i] = pgx.BinaryFormatCode
		}
		if columns[i].asText && c.scalarType().OID == pgtype.NumericOID {
			log.Info(fmt.Sprintf("column %q is a numeric with no precision, or one above %d, so it is written as exact text; "+
				"for a DECIMAL, cast it in --query, as in ::numeric(18,2)", c.name, maxDecimalDigits))
		}
	}
	value := func(c column) string { return newParquetColumn(c).value() }
	return layout{value: value, formats: formats, begin: func(out io.Writer) (file, error) {
		f := &parquetFile{out: bufio.NewWriterSize(out, 1<<20), size: int64(len(parquetMagic)), columns: columns}
		_, err := f.out.WriteString(parquetMagic)
		return f, err
	}}, cmp.Or(rows.needDistinctNames(), checkRawValue())
}

// parquetFile has no options until the first rows have shown which encodings suit them.
type parquetFile struct {
	out     *bufio.Writer
	size    int64
	columns []parquetColumn
	once    sync.Once
	options []parquet.WriterOption
	footer  parquetFooter
}

func (f *parquetFile) newBlock() block { return &parquetBlock{file: f} }

func (f *parquetFile) start(rows pg.Rows) {
	f.once.Do(func() {
		rows.Starts = slices.Clone(rows.Starts)
		sample := make([][]rawValue, len(f.columns))
		for i := range sample {
			var err error
			if sample[i], err = f.columns[i].appendValues(nil, rows); err != nil {
				break // encoding the same rows reports it
			}
		}
		f.options = parquetOptions(f.columns, sample)
	})
}

func (f *parquetFile) finish() error {
	f.start(pg.Rows{})
	empty := parquet.NewGenericWriter[any](io.Discard, f.options...)
	if err := empty.Close(); err != nil {
		return err
	}
	return cmp.Or(f.footer.writeTo(f.out, *empty.File().Metadata()), f.out.Flush())
}

func (f *parquetFile) Close() error { return f.footer.entries.Close() }

// A block gathers this many rows, or bytes, as the sample.
const sampleRows, sampleBytes = 2048, 1 << 20

// parquetBlock is a row group. The library writes it as a file of its own, from which only the group is kept.
type parquetBlock struct {
	file   *parquetFile
	sample pg.Rows
	group  *parquet.GenericWriter[any] // nil while the sample is gathered
	values []rawValue
	// written counts what the library has written of that file, and isKept says that this is still the group.
	written int64
	isKept  bool
}

func (b *parquetBlock) add(rows pg.Rows) error {
	if b.group != nil {
		return b.encode(rows)
	}
	for _, start := range rows.Starts {
		b.sample.Starts = append(b.sample.Starts, len(b.sample.Data)+start)
	}
	b.sample.Data = append(b.sample.Data, rows.Data...)
	if len(b.sample.Starts) < sampleRows && len(b.sample.Data) < sampleBytes {
		return nil
	}
	return b.beginGroup()
}

func (b *parquetBlock) beginGroup() error {
	rows := b.sample
	b.sample = pg.Rows{}
	b.file.start(rows)
	b.group = parquet.NewGenericWriter[any](b, b.file.options...)
	return b.encode(rows)
}

func (b *parquetBlock) encode(rows pg.Rows) (err error) {
	for i, writer := range b.group.ColumnWriters() {
		if b.values, err = b.file.columns[i].appendValues(b.values[:0], rows); err != nil {
			return err
		}
		if _, err := writer.WriteRowValues(asParquet(b.values)); err != nil {
			return err
		}
	}
	return nil
}

func (b *parquetBlock) seal() error {
	if b.group == nil {
		if err := b.beginGroup(); err != nil {
			return err
		}
	}
	for _, writer := range b.group.ColumnWriters() {
		if err := writer.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func (b *parquetBlock) commit() error {
	defer b.group.Reset(b)
	shift := b.file.size - int64(len(parquetMagic))
	b.written, b.isKept = 0, true
	if err := b.group.Flush(); err != nil {
		return err
	}
	b.file.size, b.isKept = shift+b.written, false
	if err := b.group.Close(); err != nil {
		return err
	}
	return b.file.footer.add(b.group.File().Metadata().RowGroups[0], shift)
}

// Write passes the row group on to the file, without the magic bytes before it.
func (b *parquetBlock) Write(data []byte) (n int, err error) {
	if b.isKept {
		_, err = b.file.out.Write(data[min(max(len(parquetMagic)-int(b.written), 0), len(data)):])
		b.written += int64(len(data))
	}
	return len(data), err
}
