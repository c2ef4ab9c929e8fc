package source

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/clean"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Pick asks for a field's values, cleaned for a type.
type Pick struct {
	Field int
	Type  pgtext.Type
}

// Reader is one pass over an Input. Locate, Explain and BytesRead may be called while Next runs.
type Reader struct {
	in      *Input
	request request
	options clean.Options
	// The scanners hold canceled. A call whose context ends closes it, which ends the Reader.
	canceled <-chan struct{}
	cancel   context.CancelFunc

	lines              *sequence
	mayLack, isRejects bool

	picks   []Pick
	columns []*clean.Column
	chunk   raw.Chunk
	spare   []pgtext.Span
	scout   *scout
	// badRows has the spans of the latest batch's bad lines of the right shape. They tell Lacking from Null.
	badRows map[int64][]pgtext.Span
	// ownsInput makes Close close the Input too.
	ownsInput bool
}

// Open reads the header. wanted are the names that it may have: a table's columns, and fields that rules name.
// With none, the first line is the header.
func (in *Input) Open(ctx context.Context, reading spec.Reading, wanted []string) (*Reader, error) {
	options, err := clean.NewOptions(reading)
	if err = cmp.Or(err, checkReading(reading)); err != nil {
		return nil, err
	}
	life, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer context.AfterFunc(ctx, cancel)()
	r := &Reader{
		in: in, options: options, canceled: life.Done(), cancel: cancel, badRows: map[int64][]pgtext.Span{},
		request: request{reading: reading, wanted: wanted, members: in.knownMembers(reading.Member)},
	}
	if r.lines, err = openSequence(in, r.request, r.canceled); err != nil {
		return nil, errors.Join(cmp.Or(context.Cause(ctx), err), r.Close())
	}
	r.mayLack, r.isRejects = r.lines.current.isJSON(), r.lines.current.isRejects
	r.chunk.Wanted = make([]*pgtext.Type, len(r.Fields()))
	return r, nil
}

// Fields returns the fields' names. A file with nothing in it has none.
func (r *Reader) Fields() []string { return r.lines.fields }

// Pick sets the values that each line of a batch has. Call it once, before Next.
func (r *Reader) Pick(picks []Pick) {
	r.picks = slices.Clone(picks)
	for i, pick := range r.picks {
		r.columns = append(r.columns, clean.NewColumn(pick.Field, pick.Type, r.options))
		if earlier := r.chunk.Wanted[pick.Field]; earlier == nil || earlier.Category == pgtext.String {
			r.chunk.Wanted[pick.Field] = &r.picks[i].Type
		}
	}
}

// Next resets a batch and fills it with at least one line, good or bad. It returns io.EOF after the last.
func (r *Reader) Next(ctx context.Context, batch *pgtext.Batch) error {
	defer context.AfterFunc(ctx, r.cancel)()
	r.chunk.Batch = batch
	clear(r.badRows)
	err := ctx.Err()
	for batch.Reset(0); err == nil && batch.Len()+len(batch.Bad) == 0; {
		err = r.lines.scan(&r.chunk)
	}
	if err == nil {
		err = r.cleanChunk()
	}
	if errors.Is(err, ErrNewField) {
		err = cmp.Or(r.learnMembers(), err)
	}
	if err != nil {
		batch.Reset(len(r.picks))
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

func (r *Reader) learnMembers() error {
	members, err := allMembers(r.in, r.request, r.canceled)
	if err == nil {
		r.in.learnMembers(r.request.reading.Member, members)
	}
	return err
}

// Locate returns the file and line that a batch's line number stands for.
func (r *Reader) Locate(line int64) spec.Place { return r.lines.locate(line) }

// Explain returns a bad line as an error.
func (r *Reader) Explain(bad pgtext.BadLine) *spec.LineError {
	fault := &spec.LineError{Place: r.Locate(bad.Line), Reason: bad.Reason}
	if len(bad.Faulty) > 0 {
		fault.Field = r.Fields()[r.picks[bad.Faulty[0]].Field]
	}
	return fault
}

// BytesRead is how much of the Input's Size has been read.
func (r *Reader) BytesRead() int64 {
	read := r.lines.count.Load()
	return min(read, cmp.Or(r.in.Size(), read))
}

// Rounded counts, for each pick, the values that had more decimals than its type keeps.
func (r *Reader) Rounded() []int64 {
	counts := make([]int64, len(r.columns))
	for i, column := range r.columns {
		counts[i] = column.Rounded
	}
	return counts
}

// Skips returns the lines that were not taken for rows, once Next has returned io.EOF.
func (r *Reader) Skips() Skips { return r.lines.skipped }

// MayLack reports whether values can be pgtext.Lacking, as in JSON.
func (r *Reader) MayLack() bool { return r.mayLack }

// IsRejects reports whether the source is a rejects file, and so never a whole image.
func (r *Reader) IsRejects() bool { return r.isRejects }

// Close ends the pass. Next must have returned.
func (r *Reader) Close() error {
	r.cancel()
	r.lines.close()
	if r.scout != nil {
		r.scout.lines.close()
	}
	if r.ownsInput {
		return r.in.Close()
	}
	return nil
}
