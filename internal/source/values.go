package source

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	vectorized "github.com/segmentio/asm/utf8"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/clean"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// fault is a value that makes its line bad.
type fault struct {
	clean.Fault
	pick int
}

// cleanChunk turns the chunk's batch, with a value for each field, into one with a clean value for each pick.
func (r *Reader) cleanChunk() error {
	faults, err := r.checkText()
	if err != nil {
		return err
	}
	batch, width := r.chunk.Batch, len(r.picks)
	cleaned := slices.Grow(r.spare[:0], batch.Len()*width)[:batch.Len()*width]
	for pick := 0; pick < width && batch.Len() > 0; pick++ {
		found, err := r.cleanColumn(pick, cleaned[pick:])
		if err != nil {
			return err
		}
		for _, one := range found {
			faults = append(faults, fault{Fault: one, pick: pick})
		}
	}
	batch.Spans, batch.Width, r.spare = cleaned, width, batch.Spans
	if len(faults) > 0 {
		r.setAside(batch, faults)
	}
	return nil
}

// checkText finds what Postgres cannot store. It looks at single values only if the chunk as a whole has any.
func (r *Reader) checkText() (faults []fault, err error) {
	batch := r.chunk.Batch
	isJoined := len(r.chunk.Typed) > 0 && !r.mayLack // its values lie end to end, with no punctuation between
	if vectorized.Valid(batch.Data) && bytes.IndexByte(batch.Data, 0) < 0 && len(r.chunk.Unfit) == 0 && (!isJoined || !splitsCharacter(batch)) {
		return nil, nil
	}
	for row := range batch.Len() {
		for i, pick := range r.picks {
			span := batch.Row(row)[pick.Field]
			if span.IsNull() {
				continue
			}
			value := batch.Value(span)
			if !utf8.Valid(value) {
				return nil, r.errorAt(row, i, r.invalidText(value))
			}
			reason := r.chunk.Unfit[span]
			if bytes.IndexByte(value, 0) >= 0 {
				reason = clean.HoldsNUL(value)
			}
			if reason != "" {
				faults = append(faults, fault{Fault: clean.Fault{Row: row, Reason: reason}, pick: i})
			}
		}
	}
	return faults, nil
}

// splitsCharacter finds two broken values that make a valid character between them.
func splitsCharacter(batch *pgtext.Batch) bool {
	isInside := func(at uint32) bool { return int(at) < len(batch.Data) && !utf8.RuneStart(batch.Data[at]) }
	for _, span := range batch.Spans {
		if !span.IsNull() && (isInside(span.Start) || isInside(span.End)) {
			return true
		}
	}
	return false
}

func (r *Reader) invalidText(value []byte) string {
	if encoding := r.request.reading.Encoding; encoding != "" && !r.isRejects {
		return fmt.Sprintf("%s is not valid %s; pass another --encoding", raw.Quote(value), encoding)
	}
	return raw.NotUTF8(value)
}

func (r *Reader) errorAt(row, pick int, reason string) *spec.LineError {
	return r.Explain(pgtext.BadLine{Line: r.chunk.Lines[row], Faulty: []int{pick}, Reason: reason})
}

func (r *Reader) cleanColumn(pick int, out []pgtext.Span) (faults []clean.Fault, err error) {
	column := r.columns[pick]
	for row := 0; ; {
		if row, err = column.Clean(&r.chunk, row, out, len(r.picks), &faults); err == nil {
			return faults, nil
		}
		if clash, ok := errors.AsType[*clean.Contradiction](err); ok {
			return nil, r.errorAt(row, pick, fmt.Sprintf("%s at %s; mend one, or pass %s to make the others bad lines",
				clash.Reason, r.locateAhead(clash.Earlier), clash.Option))
		}
		if err := r.settle(column); err != nil {
			return nil, err
		}
		if !column.IsSettled() {
			return nil, r.errorAt(row, pick, err.Error())
		}
	}
}

// setAside moves the lines that have faults to the batch's Bad.
func (r *Reader) setAside(batch *pgtext.Batch, faults []fault) {
	slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(a.Row, b.Row) })
	var rows []int
	for len(faults) > 0 {
		row := faults[0].Row
		bad := r.Rejected(batch, row, "", faults[0].Reason)
		for ; len(faults) > 0 && faults[0].Row == row; faults = faults[1:] {
			if !slices.Contains(bad.Faulty, faults[0].pick) {
				bad.Faulty = append(bad.Faulty, faults[0].pick)
			}
		}
		batch.Bad, rows = append(batch.Bad, bad), append(rows, row)
	}
	batch.Drop(rows)
	sortBad(batch.Bad)
}

// Rejected returns a good line of the latest batch as a bad one, for Rejects.Write. field may be empty.
func (r *Reader) Rejected(batch *pgtext.Batch, row int, field, reason string) pgtext.BadLine {
	if field != "" {
		reason = fmt.Sprintf("field %q: %s", field, reason)
	}
	r.badRows[batch.Lines[row]] = slices.Clone(batch.Row(row))
	return pgtext.BadLine{Line: batch.Lines[row], Values: raw.Strings(batch, batch.Row(row)), Reason: reason}
}
