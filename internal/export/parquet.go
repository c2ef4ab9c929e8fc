package export

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/parquet-go/parquet-go"
)

func planParquet(_ context.Context, _ pgx.Tx, rows *selection, log *slog.Logger) (layout, error) {
	columns := make([]parquetColumn, len(rows.columns))
	for i, c := range rows.columns {
		columns[i] = newParquetColumn(c)
		if columns[i].isCast && c.scalarType().OID == pgtype.NumericOID {
			log.Info(fmt.Sprintf("column %q is a numeric with no precision, or one above %d, so it is written as exact text; "+
				"for a DECIMAL, cast it in --query, as in ::numeric(18,2)", c.name, maxDecimalDigits))
		}
	}
	value := func(c column) string { return newParquetColumn(c).value() }
	return layout{copyOptions: binaryCopy, value: value, begin: func(out io.Writer) (file, error) {
		return &parquetFile{out: out, columns: columns}, nil
	}}, rows.needDistinctNames()
}

// parquetFile has no writer until the first rows have shown which encodings suit them.
type parquetFile struct {
	out     io.Writer
	columns []parquetColumn
	once    sync.Once
	writer  *parquet.Writer
}

func (f *parquetFile) newBlock() block { return &parquetBlock{file: f} }

// start takes a sample that has values for each column, or none at all.
func (f *parquetFile) start(sample [][]parquet.Value) {
	f.once.Do(func() { f.writer = newParquetWriter(f.out, f.columns, sample) })
}

func (f *parquetFile) finish() error {
	f.start(make([][]parquet.Value, len(f.columns)))
	return f.writer.Close()
}

const (
	// A batch stays in the processor's cache between its arrival by row and its encoding by column.
	batchBytes = 32 << 10
	// The first batch is the sample, which must be larger.
	sampleRows, sampleBytes = 2048, 1 << 20
)

// parquetBlock is a row group.
type parquetBlock struct {
	file  *parquetFile
	group *parquet.ConcurrentRowGroupWriter

	batch []byte // the values of some rows, as they came
	// next has, for each of those rows, the place of the first value that is not yet encoded.
	next    []int
	scratch []parquet.Value
}

func (b *parquetBlock) add(message []byte) error {
	if values := valuesOf(message); len(values) > 0 {
		b.next = append(b.next, len(b.batch))
		b.batch = append(b.batch, values...)
	}
	if len(b.batch) < batchBytes || b.group == nil && len(b.next) < sampleRows && len(b.batch) < sampleBytes {
		return nil
	}
	return b.encodeBatch()
}

func (b *parquetBlock) encodeBatch() (err error) {
	if len(b.next) == 0 {
		return nil
	}
	if b.group == nil {
		if err := b.beginGroup(); err != nil {
			return err
		}
	}
	for i, writer := range b.group.ColumnWriters() {
		if b.scratch, err = b.file.columns[i].appendValues(b.scratch[:0], b.batch, b.next); err != nil {
			return err
		}
		if _, err := writer.WriteRowValues(b.scratch); err != nil {
			return err
		}
	}
	b.batch, b.next = b.batch[:0], b.next[:0]
	return nil
}

func (b *parquetBlock) beginGroup() (err error) {
	sample := make([][]parquet.Value, len(b.file.columns))
	next := slices.Clone(b.next)
	for i := range sample {
		if sample[i], err = b.file.columns[i].appendValues(nil, b.batch, next); err != nil {
			return err
		}
	}
	b.file.start(sample)
	b.group = b.file.writer.BeginRowGroup()
	return nil
}

func (b *parquetBlock) seal() error {
	if err := b.encodeBatch(); err != nil || b.group == nil {
		return err
	}
	return b.group.Flush()
}

func (b *parquetBlock) commit() error {
	if b.group == nil {
		return nil
	}
	_, err := b.group.Commit()
	return err
}
