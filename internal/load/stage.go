package load

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// stageFiles reads every source that is outside the database, before anything is written or any row locked.
func (r *run) stageFiles(ctx context.Context) error {
	for i, t := range r.tasks {
		if t.Source == nil {
			continue
		}
		var err error
		if t.onlyInserts, err = t.willOnlyInsert(ctx, r.tasks[:i]); err != nil {
			return err
		}
		for err = source.ErrNewField; errors.Is(err, source.ErrNewField); {
			err = t.stageFile(ctx)
		}
		if errors.Is(err, errNoFields) {
			err = t.stageNothing(ctx)
		}
		if err != nil {
			return t.blamed(err)
		}
		t.warnOfSkips()
		if err := cmp.Or(t.guardEmptySource(), t.guardRejects(ctx)); err != nil {
			return t.blamed(err)
		}
	}
	return nil
}

// stageFile tries the quickest way first. Each way that fails leaves nothing behind.
func (t *task) stageFile(ctx context.Context) error {
	if err := t.open(ctx); err != nil {
		return err
	}
	if t.onlyInserts && t.linesAreRows() {
		if err := t.readWith(ctx, copyDirectly); !errors.Is(err, errNotDirect) {
			return err
		}
		if err := t.open(ctx); err != nil {
			return err
		}
	}
	err := t.readWith(ctx, stageTyped)
	if t.Load.Rejects == "" || !mayBeBadValue(err) {
		return err
	}
	if err := t.open(ctx); err != nil {
		return err
	}
	return t.readWith(ctx, stageLeniently)
}

// stageNothing plans a load of no lines as though the file had named every column that it may.
func (t *task) stageNothing(ctx context.Context) error {
	t.staged = staged{}
	t.Load.Columns, t.Load.Ignore = nil, nil
	fields := t.Table.ColumnNames()
	if marking := t.Load.OnAbsent; marking != nil {
		fields = slices.DeleteFunc(fields, func(name string) bool {
			return slices.ContainsFunc(marking.Restore, func(restored spec.Constant) bool { return restored.Column == name })
		})
	}
	if err := t.compile(&rules.Source{Name: t.Source.Name(), Fields: fields}); err != nil {
		return cmp.Or(t.guardEmptySource(), err)
	}
	return t.createStage(ctx)
}

// stageTyped has COPY read each value as its column's type, and stops at the first that it cannot. With rejects that
// means reading the source again, so the few lines that a filter usually leaves go the lenient way at once.
func stageTyped(ctx context.Context, r *reading) error {
	return r.stage(ctx, func(sieve *filter.Sieve) int64 {
		const usualShare = 20 // one line in so many rows
		if r.Load.Rejects == "" || sieve == nil || sieve.Index == nil {
			return 0
		}
		return 1 + sieve.Index.Rows()/usualShare
	})
}

// stageLeniently finds every value that its type refuses. It is several times slower than stageTyped.
func stageLeniently(ctx context.Context, r *reading) error {
	return r.stage(ctx, func(*filter.Sieve) int64 { return math.MaxInt64 })
}

// stage makes the stage and sends to it the lines that the sieve lets through.
func (r *reading) stage(ctx context.Context, lenientLines func(*filter.Sieve) int64) error {
	sieve, err := r.newSieve(ctx)
	if err != nil {
		return err
	}
	err = pg.Savepoint(ctx, r.tx, func() error {
		if err := r.createStage(ctx); err != nil {
			return err
		}
		return r.inSourceZone(ctx, func() error { return r.fill(ctx, sieve, lenientLines(sieve)) })
	})
	if err != nil {
		return err
	}
	if err := r.analyzeStage(ctx); err != nil {
		return err
	}
	return r.handOver(ctx, sieve)
}

func (t *task) createStage(ctx context.Context) (err error) {
	t.Stage, err = t.createTemp(ctx, "stage", t.lineColumns(func(slot *rules.Slot) string {
		return define(slot.Alias, slot.Type.Type, slot.Type)
	})...)
	if err == nil && t.Load.Rejects != "" {
		t.Kept, err = t.createTemp(ctx, "kept", t.lineColumns(func(slot *rules.Slot) string {
			return define(slot.Alias, slot.Type.Base, slot.Type)
		})...)
	}
	return err
}

// lineColumns defines a table of lines.
func (t *task) lineColumns(slotColumn func(*rules.Slot) string) []string {
	columns := []string{"_line$ bigint"}
	if t.Plan.MayLack {
		columns = append(columns, "_lacks int2[]")
	}
	for _, slot := range t.Plan.Slots {
		columns = append(columns, slotColumn(slot))
	}
	return columns
}

func (t *task) analyzeStage(ctx context.Context) error {
	var joined []string
	for _, slot := range t.Plan.Slots {
		if slot.InKey || slot.Type.TableOID != t.Table.OID {
			joined = append(joined, slot.Alias)
		}
	}
	return t.analyzeTemp(ctx, t.Stage, t.stagedLines, joined)
}

// fill sends the first lines to a table of texts, from which the bad ones are sorted out, and the rest straight to
// the stage.
func (r *reading) fill(ctx context.Context, sieve *filter.Sieve, lenientLines int64) (err error) {
	var raw string
	if r.Load.Rejects != "" {
		if raw, err = r.createRaw(ctx); err != nil {
			return err
		}
	}
	var texts int64
	if lenientLines > 0 {
		if texts, err = (&sender{reading: r, table: raw, sieve: sieve, enough: lenientLines}).send(ctx, true); err != nil {
			return err
		}
	}
	typed, err := (&sender{reading: r, table: r.Stage, sieve: sieve}).send(ctx, false)
	if r.stagedLines = texts + typed; err != nil || texts == 0 && r.badKeys == nil {
		return err
	}
	return r.sortOut(ctx, raw)
}
