package postprocess

import (
	"context"

	"github.com/pgdifflog/pgdifflog/spec"
)

// next handles one batch of what is due up to position head, and reports whether there may be more.
func (b *batch) next(ctx context.Context, head int64) (more bool, err error) {
	if err := b.checkUnlogged(ctx); err != nil {
		return false, err
	}
	if b.options.DryRun {
		if b.tally.Waiting, err = b.lag(ctx); err != nil {
			return false, err
		}
	}
	if b.lastFed, err = b.backfillGoesNext(ctx); err != nil {
		return false, err
	}
	switch {
	case b.lastFed:
		return true, b.backfill(ctx)
	case b.hasParts:
		return true, b.takePart(ctx)
	default:
		more, err = b.takeStretch(ctx, head)
		return more || b.backfilling, err
	}
}

// takeStretch handles as many whole transactions as fit a batch, or the first part of one that does not.
func (b *batch) takeStretch(ctx context.Context, head int64) (more bool, err error) {
	end, isOffered := head, b.offered > b.Position
	if isOffered {
		end = b.offered
	}
	var first, fitting, seen int64
	if err := b.queryRow(ctx, "stretch", b.Position, end, b.size).Scan(&first, &fitting, &seen); err != nil {
		return false, err
	}
	switch {
	case first == 0 && b.stopped:
		return false, b.recordHandled(ctx, 0, 0)
	case first == 0:
		return false, nil
	case fitting == 0:
		return true, b.split(ctx, first)
	case !isOffered && b.netsOutside() && !b.options.DryRun:
		_, err := b.tx.Exec(ctx, "UPDATE difflog.consumer SET offered = $2 WHERE id = $1", b.ID, fitting)
		return true, err
	}
	more = seen > fitting || end < head
	filled, err := b.fill(ctx, more, "fill", b.Position, fitting)
	if err != nil {
		return false, err
	}
	if err := b.advance(ctx, fitting); err != nil {
		return false, err
	}
	var tangled bool
	if filled > 0 && b.settles() {
		if err := b.queryRow(ctx, "tangles").Scan(&tangled); err != nil {
			return false, err
		}
	}
	return more, b.handleLogged(ctx, tangled)
}

// netsOutside reports whether a batch's end must be committed before the handler gets it. A batch that failed may
// have had its effect, and in a longer one a later change could cancel that one, so that the handler got neither.
func (b *batch) netsOutside() bool {
	return !b.kind.staysInDatabase() && b.settles() && !b.consumer.EveryChange
}

// fill copies changes from the log into the batch. It reports progress where there are several batches.
func (b *batch) fill(ctx context.Context, several bool, statement string, args ...any) (filled int64, err error) {
	if stage := "processing " + b.consumer.Name; several && !b.follows && b.progress.Stage != stage {
		b.progress = spec.Progress{Stage: stage, Unit: spec.Changes}
		if b.progress.Total, err = b.lag(ctx); err != nil {
			return 0, err
		}
	}
	if err := b.openTable(ctx); err != nil {
		return 0, err
	}
	filled, err = b.exec(ctx, statement, args...)
	b.report(filled)
	return filled, err
}

// report tells of the work before this batch, and counts this one in.
func (b *batch) report(size int64) {
	if b.progress.Stage != "" {
		b.options.Progress(b.progress)
		b.progress.Done += size
	}
}

func (b *batch) openTable(ctx context.Context) error {
	_, err := b.tx.Exec(ctx, "SET LOCAL work_mem = '64MB'; SELECT difflog.open_batch()")
	return err
}

func (b *batch) lag(ctx context.Context) (changes int64, err error) {
	err = b.queryRow(ctx, "lag", b.consumer.Name).Scan(&changes)
	return changes, err
}

// advance moves the position. It comes before the handler, so that nothing the handler does can commit without it.
func (b *batch) advance(ctx context.Context, position int64) error {
	var incomplete bool
	if err := b.queryRow(ctx, "advance", position, b.Position).Scan(&incomplete); err != nil || !incomplete {
		return err
	}
	if b.kind == KindDerive {
		return b.restartBackfill(ctx)
	}
	b.options.Logger.Warn("a TRUNCATE removed rows that the log could not see, so the handler gets no delete for them",
		"consumer", b.consumer.Name)
	return nil
}

func (b *batch) handleLogged(ctx context.Context, tangled bool) (err error) {
	if err := b.settle(ctx, tangled); err != nil {
		return err
	}
	b.tally.Changes, err = b.deliver(ctx, false)
	return err
}
