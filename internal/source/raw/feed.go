package raw

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// Slack is how far a parser may read past the end of the text that Fill gives it, within its capacity.
const Slack = 64

// ErrTooLong comes from Fill for a record past MaxRecordBytes.
var ErrTooLong = errors.New("passes the limit of 256 MiB a record")

// Feed reads text straight into batches, so that spans can point at it without a copy.
type Feed struct {
	in    io.Reader
	rest  []byte // read, but not yet parsed
	ended bool
}

// NewFeed returns a feed of the text in a reader.
func NewFeed(in io.Reader) *Feed { return &Feed{in: in} }

// Peek returns about a batch of the coming text without consuming it, and whether that is all of it.
func (f *Feed) Peek() (text []byte, all bool, err error) {
	for size := 8 << 10; err == nil && !f.ended && len(f.rest) < pgtext.BatchBytes; size = pgtext.BatchBytes {
		f.rest, err = f.read(f.rest, size) // a small file gets a small buffer
	}
	return f.rest, f.ended, err
}

// Skip consumes text that Peek returned.
func (f *Feed) Skip(count int) { f.rest = f.rest[min(count, len(f.rest)):] }

// Unread puts text back in front of what is to come.
func (f *Feed) Unread(text []byte) { f.rest = slices.Concat(text, f.rest) }

// Fill puts text that ends with the byte end into the batch's Data, and has parse consume whole records from it.
// While parse consumes nothing, it gets more. The file's last text has final added, unless it ends with it.
func (f *Feed) Fill(batch *pgtext.Batch, end, final byte, parse func(last bool) (used int, err error)) error {
	text := batch.Data[:0]
	text = append(text, f.rest...)
	f.rest = f.rest[:0]
	for size := pgtext.BatchBytes; ; size = min(2*len(text), MaxRecordBytes+1) {
		var err error
		if text, err = f.read(text, size); err != nil {
			return err
		}
		if len(text) == 0 {
			return io.EOF
		}
		cut := bytes.LastIndexByte(text, end) + 1
		if f.ended {
			if text[len(text)-1] != final {
				text = append(text, final)
			}
			cut = len(text)
		}
		if cut > 0 {
			tail := slices.Clone(text[cut:]) // parse may append to Data
			batch.Data = slices.Grow(text[:cut], Slack)
			used, err := parse(f.ended)
			if used > 0 || err != nil {
				f.rest = append(append(f.rest, batch.Data[used:cut]...), tail...)
				return err
			}
			text = batch.Data[:cut]
			text = append(text, tail...)
		}
		if len(text) > MaxRecordBytes {
			return ErrTooLong
		}
	}
}

// read extends text to size bytes, or as far as the input goes.
func (f *Feed) read(text []byte, size int) ([]byte, error) {
	if f.ended || len(text) >= size {
		return text, nil
	}
	text = slices.Grow(text, size-len(text)+2*Slack)
	for len(text) < size && !f.ended {
		count, err := f.in.Read(text[len(text):size])
		text = text[:len(text)+count]
		if f.ended = errors.Is(err, io.EOF); err != nil && !f.ended {
			return text, err
		}
	}
	return text, nil
}
