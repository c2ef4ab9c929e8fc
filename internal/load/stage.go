package load

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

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
		direct, err := t.mayCopyDirectly(ctx, r.tasks[:i])
		if err != nil {
			return err
		}
		for err = source.ErrNewField; errors.Is(err, source.ErrNewField); {
			err = t.stageFile(ctx, direct)
		}
		if errors.Is(err, errNoFields) {
			err = t.stageNothing(ctx)
		}
		if err != nil {
			return err
		}
		if err := cmp.Or(t.guardEmptySource(), t.guardRejects(ctx)); err != nil {
			return t.blamed(err)
		}
	}
	return nil
}

// stageFile tries the quickest way first. Each way that fails leaves nothing behind.
func (t *task) stageFile(ctx context.Context, direct bool) error {
	if err := t.open(ctx); err != nil {
		return err
	}
	if direct && t.Plan.IsCopy() {
		if err := t.readWith(ctx, copyDirectly); !errors.Is(err, errNotDirect) {
			return err
		}
		if err := t.open(ctx); err != nil {
			return err
		}
	}
	err := t.readWith(ctx, stageTyped)
	if t.Load.Rejects == "" || !pg.IsAboutData(err) {
		return err
	}
	if err := t.open(ctx); err != nil {
		return err
	}
	return t.readWith(ctx, stageLeniently)
}

// stageNothing plans a load of no lines as though the file had named every column.
func (t *task) stageNothing(ctx context.Context) error {
	t.staged = staged{}
	t.Load.Columns, t.Load.Ignore = nil, nil
	if err := t.compile(&rules.Source{Name: t.Source.Name(), Fields: t.Table.ColumnNames()}); err != nil {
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
		return fill(sieve)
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

// lineColumns defines a table of lines, in the order in which copyLines sends them.
func (t *task) lineColumns(slotColumn func(*rules.Slot) string) []string {
	columns := []string{"_line bigint"}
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
	var (
		sent  lineMap
		out   []byte
		keep  []int
		slots = len(r.Plan.Slots)
	)
	r.stagedLines, err = r.copyIn(ctx, "COPY "+table+" FROM STDIN", func() ([]byte, error) {
		next, err := r.nextChunk()
		if next == nil {
			return nil, orEOF(err)
		}
		batch := &next.batch
		keep, out = sift(keep[:0], next, sieve), out[:0]
		for _, i := range keep {
			sent.add(batch.Lines[i])
			out = strconv.AppendInt(out, batch.Lines[i], 10)
			if r.Plan.MayLack {
				out = appendLacking(append(out, '\t'), batch.Row(i)[:slots])
			}
			if slots > 0 {
				out = append(out, '\t')
			}
			out = appendValues(out, batch, batch.Row(i)[:slots])
		}
		return out, nil
	})
	return r.locateCopyError(err, table, &sent)
}

func orEOF(err error) error {
	if err == nil {
		return io.EOF
	}
	return err
}

// copyError is a value that COPY could not take, at its place in the source.
type copyError struct {
	*spec.LineError
	cause error
}

func (e copyError) Unwrap() []error { return []error{e.LineError, e.cause} }

// locateCopyError reads the line, the column and the value from the error's context, in any language.
func (r *reading) locateCopyError(err error, table string, sent *lineMap) error {
	if !pg.IsAboutData(err) {
		return err
	}
	serverErr := pg.ServerError(err)
	context := regexp.MustCompile(`(?s)` + strings.TrimPrefix(table, "pg_temp.") + `\D+(\d+)(?:\D*?_f(\d+)\W*?: (.*))?`).FindStringSubmatch(serverErr.Where)
	if context == nil {
		return err
	}
	copyLine, _ := strconv.ParseInt(context[1], 10, 64)
	located := &spec.LineError{Place: r.place(sent.line(copyLine)), Reason: pg.Message(serverErr)}
	if number, _ := strconv.Atoi(context[2]); number > 0 && number <= len(r.Plan.Slots) {
		located.Field = r.Plan.Slots[number-1].FieldName
		located.Reason = withValue(context[3], located.Reason)
	}
	return copyError{LineError: located, cause: err}
}

// withValue makes sure that a server's message shows the quoted value that it is about.
func withValue(value, message string) string {
	if strings.Contains(message, value) {
		return message
	}
	return value + ": " + message
}
