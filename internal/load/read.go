package load

import (
	"context"
	"errors"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// errNoFields says that a file has nothing in it, not even a header.
var errNoFields = errors.New("the source is empty")

// open starts the task's file from its first line, and plans the load from its fields.
func (t *task) open(ctx context.Context) error {
	if err := t.reopen(ctx); err != nil {
		return err
	}
	if len(t.reader.Fields()) == 0 {
		return errNoFields
	}
	if t.reader.IsRejects() && t.Load.Mirrors() {
		// Mended lines are never the whole table.
		t.Load.Mode, t.Load.OnAbsent = spec.Upsert, nil
	}
	if err := t.compile(&rules.Source{Name: t.Source.Name(), Fields: t.reader.Fields(), MayLack: t.reader.MayLack()}); err != nil {
		return err
	}
	t.staged = staged{}
	t.reader.Pick(t.picks())
	return nil
}

func (t *task) reopen(ctx context.Context) (err error) {
	t.closeReader()
	t.reader, err = t.Source.Open(ctx, t.Load.Reading, rules.FieldNames(t.Load, t.Table))
	return err
}

func (t *task) closeReader() {
	if t.reader != nil {
		_ = t.reader.Close() // it was only read
		t.reader = nil
	}
}

func (t *task) compile(from *rules.Source) (err error) {
	t.Plan, err = rules.Compile(rules.Inputs{Load: t.Load, Table: t.Table, Parents: t.lookedUp, Source: from, DryRun: t.DryRun})
	return err
}

// picks has one for each slot. With rejects it goes on to every other field, so that a bad line is kept whole.
func (t *task) picks() []source.Pick {
	var picks []source.Pick
	for _, slot := range t.Plan.Slots {
		pick := source.Pick{Field: slot.Field, Type: slot.Type.Client}
		if len(slot.Steps) > 0 {
			pick.Type = pgtext.Text
		}
		picks = append(picks, pick)
	}
	for field := range t.reader.Fields() {
		if t.Load.Rejects != "" && !slices.ContainsFunc(picks, func(pick source.Pick) bool { return pick.Field == field }) {
			picks = append(picks, source.Pick{Field: field, Type: pgtext.Text})
		}
	}
	return picks
}

// reading is one pass over a source.
type reading struct {
	*task
	*feed
	// speller is nil where the client compares nothing. spelled has the slots in its order.
	speller *filter.Speller
	spelled []*rules.Slot
	// badKeys is COPY text of the keys of the lines that the reader rejected.
	badKeys []byte
}

// readWith runs one pass over the open reader.
func (t *task) readWith(ctx context.Context, pass func(context.Context, *reading) error) error {
	normalize, err := t.normalizer(ctx)
	if err != nil {
		return err
	}
	r := &reading{task: t}
	if t.Load.Compare != spec.CompareServer {
		zone, err := t.sourceZone(ctx)
		if err != nil {
			return err
		}
		r.speller, r.spelled = t.newSpeller(zone)
	}
	r.feed = startFeed(ctx, t.reader, normalize, r.speller)
	err = pass(ctx, r)
	r.stop()
	t.noteRounded()
	return err
}

// nextChunk returns the next good lines, or nil at the end.
func (r *reading) nextChunk() (*chunk, error) {
	next, err := r.next()
	if next == nil {
		return nil, err
	}
	r.read += int64(next.batch.Len() + len(next.batch.Bad))
	for _, bad := range next.batch.Bad {
		if err := r.rejectUnread(bad); err != nil {
			return nil, err
		}
	}
	if r.Source != nil {
		r.Progress(spec.Progress{Stage: "reading " + r.Source.Name(), Done: next.bytesRead, Total: r.Source.Size(), Unit: spec.Bytes})
	}
	return next, nil
}

func (t *task) warnOfSkips() {
	warn := func(skipped source.Skipped, why string) {
		if skipped.Count > 0 {
			t.Logger.Warn("skipped " + human.Plural(skipped.Count, "line") + " that only had " + why + ", first " + skipped.First.String())
		}
	}
	warn(t.reader.Skips().Headers, "the header's names")
	warn(t.reader.Skips().Totals, "totals")
}

func (t *task) noteRounded() {
	for i, count := range t.reader.Rounded() {
		if count > 0 && i < len(t.Plan.Slots) {
			if t.rounded == nil {
				t.rounded = map[string]int64{}
			}
			t.rounded[t.Plan.Slots[i].Type.Name] += count
		}
	}
}
