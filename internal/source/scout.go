package source

import (
	"errors"
	"io"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/clean"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// scout is a second pass that runs ahead, to find the value that settles a date order or a decimal style. It
// surveys every column as it goes, so it never reads a line twice.
type scout struct {
	lines *sequence
	chunk raw.Chunk
}

// settle returns once a column is settled or the source has ended.
func (r *Reader) settle(column *clean.Column) (err error) {
	if column.Survey(&r.chunk); column.IsSettled() {
		return nil
	}
	if r.scout == nil {
		r.scout = &scout{chunk: raw.Chunk{Batch: new(pgtext.Batch), Wanted: r.chunk.Wanted}}
		if r.scout.lines, err = openSequence(r.in, r.request, r.canceled); err != nil {
			return err
		}
	}
	for !column.IsSettled() {
		if err := r.scout.lines.scan(&r.scout.chunk); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		for _, other := range r.columns {
			other.Survey(&r.scout.chunk)
		}
	}
	return nil
}

// locateAhead also knows the files that only the scout has reached.
func (r *Reader) locateAhead(line int64) spec.Place {
	if r.scout != nil && r.scout.lines.next > r.lines.next {
		return r.scout.lines.locate(line)
	}
	return r.Locate(line)
}
