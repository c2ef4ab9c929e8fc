package load

import (
	"cmp"
	"context"
	"errors"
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

// stageTyped has COPY read each value as its column's type, and stops at the first that it cannot.
func stageTyped(ctx context.Context, r *reading) error {
	return r.stage(ctx, func(sieve *filter.Sieve) error {
		if err := r.copyLines(ctx, r.Stage, sieve); err != nil || r.badKeys == nil {
			return err
		}
		raw, err := r.createRaw(ctx)
		if err != nil {
			return err
		}
		return r.sortOut(ctx, raw)
	})
}

// stage makes the stage and has fill send to it the lines that the sieve lets through.
func (r *reading) stage(ctx context.Context, fill func(*filter.Sieve) error) error {
	sieve, err := r.newSieve(ctx)
	if err != nil {
		return err
	}
	err = pg.Savepoint(ctx, r.tx, func() error {
		if err := r.createStage(ctx); err != nil {
			return err
		}
		return r.inSourceZone(ctx, func() error { return fill(sieve) })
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

func (r *reading) copyLines(ctx context.Context, table string, sieve *filter.Sieve) (err error) {
	r.stagedLines, err = (&sender{reading: r, table: table, sieve: sieve}).send(ctx, table != r.Stage)
	return err
}
