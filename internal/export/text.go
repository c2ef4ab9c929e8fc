package export

import (
	"bytes"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// compressor is what gzip's and zstd's writers share. Both formats allow one compressed stream after another, so
// each block is a stream of its own.
type compressor interface {
	io.WriteCloser
	Reset(io.Writer)
}

// compressorFor returns nil for an extension that means no compression.
func compressorFor(extension string) func() compressor {
	switch extension {
	case ".gz":
		return func() compressor { return gzip.NewWriter(nil) }
	case ".zst", ".zstd":
		return func() compressor {
			// It fails only on a wrong option.
			writer, _ := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(1<<20), zstd.WithZeroFrames(true))
			return writer
		}
	}
	return nil
}

// rowAppender writes the row whose values start a buffer.
type rowAppender func(dst, values []byte) ([]byte, error)

// textFile is a file whose rows simply follow one another.
type textFile struct {
	out           io.Writer
	appendRow     rowAppender
	newCompressor func() compressor
}

// begin writes the header. Even an empty one makes a valid compressed file.
func (f textFile) begin(header []byte) (file, error) {
	first := &textBlock{file: f, text: header}
	if err := first.seal(); err != nil {
		return nil, err
	}
	return f, first.commit()
}

func (f textFile) newBlock() block { return &textBlock{file: f, text: make([]byte, 0, textBlockBytes)} }

func (f textFile) finish() error { return nil }
func (f textFile) Close() error  { return nil }

type textBlock struct {
	file       textFile
	text       []byte
	compressor compressor
	compressed bytes.Buffer
}

func (b *textBlock) add(rows pg.Rows) (err error) {
	text := b.text
	for _, start := range rows.Starts {
		if text, err = b.file.appendRow(text, rows.Data[start:]); err != nil {
			return err
		}
	}
	b.text = text
	return nil
}

func (b *textBlock) seal() error {
	if b.file.newCompressor == nil {
		return nil
	}
	if b.compressor == nil {
		b.compressor = b.file.newCompressor()
	}
	b.compressor.Reset(&b.compressed)
	if _, err := b.compressor.Write(b.text); err != nil {
		return err
	}
	return b.compressor.Close()
}

func (b *textBlock) commit() (err error) {
	if b.compressor == nil {
		_, err = b.file.out.Write(b.text)
	} else {
		_, err = b.compressed.WriteTo(b.file.out)
	}
	b.text = b.text[:0]
	return err
}
