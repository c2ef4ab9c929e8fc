package export

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/sql"
)

var joinSQL = sql.Named[string]("export/join")

const (
	// blocksBudget is the most that all workers' blocks hold together, counted as the server sends it.
	blocksBudget = 128 << 20
	// leastBlockBytes keeps what a worker needs beside its blocks, such as a compressor, a small share of the whole.
	leastBlockBytes = 4 << 20
	// worthAWorker is how much of a table takes longer to read than a connection takes to open.
	worthAWorker = 1 << 20
)

// shares is how the rows are divided.
type shares struct {
	workers []pgx.Tx
	// ranges are conditions that between them take every row once.
	ranges []string
	// inOrder writes the ranges one after another, for which each should fit a block.
	inOrder    bool
	blockBytes int
}

// part returns the shares of the i-th of n files: n is one, or the number of workers.
func (s shares) part(i, n int) shares {
	if n > 1 {
		s.workers, s.ranges = s.workers[i:i+1], s.ranges[len(s.ranges)*i/n:len(s.ranges)*(i+1)/n]
	}
	return s
}

// splitter divides a selection into ranges.
type splitter interface {
	// useful returns how many of the workers it could keep busy.
	useful(workers int) int
	divide(ctx context.Context, tx pgx.Tx, s *shares) error
}

// split opens the extra connections that the rows are worth, and divides the rows among those that it gets.
func (e *exporter) split(ctx context.Context, tx pgx.Tx, rows *selection) (s shares, release func(), err error) {
	s = shares{workers: []pgx.Tx{tx}, ranges: []string{allRows}, blockBytes: e.format.blockBytes}
	how, err := e.chooseSplitter(ctx, tx, rows)
	workers := min(e.options.Workers, e.format.mostWorkers(len(rows.columns)))
	if err != nil || how == nil || how.useful(workers) < 2 {
		return s, func() {}, err
	}
	extra, release := pg.Readers(ctx, e.pool, tx, how.useful(workers)-1, nil)
	join := joinSQL.Render(rows.statement(column.asIs, allRows))
	extra = slices.DeleteFunc(slices.Clone(extra), func(worker pgx.Tx) bool {
		_, err := worker.Exec(ctx, join)
		return err != nil
	})
	if len(extra) == 0 {
		return s, release, nil
	}
	s.workers = append(s.workers, extra...)
	s.blockBytes = min(s.blockBytes, blocksBudget/blocksPerWorker/len(s.workers))
	if _, err = tx.Exec(ctx, join); err == nil {
		err = how.divide(ctx, tx, &s)
	}
	if err != nil {
		release()
		return s, nil, err
	}
	s.workers = s.workers[:min(len(s.workers), len(s.ranges))]
	return s, release, nil
}

// mostWorkers is how many can share the budget before their blocks get too small for so many columns.
func (f format) mostWorkers(columns int) int {
	return max(2, blocksBudget/blocksPerWorker/max(leastBlockBytes, columns*f.columnBytes))
}

// chooseSplitter returns nil for rows that one connection must read.
func (e *exporter) chooseSplitter(ctx context.Context, tx pgx.Tx, rows *selection) (splitter, error) {
	if e.what.SplitBy != "" {
		how, err := findSplitColumn(ctx, tx, rows, e.what.SplitBy)
		if err == nil && rows.indivisible != "" {
			e.options.Logger.Warn("one connection reads " + rows.label + ", as " + rows.indivisible)
			return nil, nil
		}
		return how, err
	}
	if !rows.table.Local || !rows.table.Readable {
		return nil, nil
	}
	return byPages{rows: rows, intoParts: hasParts(e.what)}, nil
}

// byPages splits a table, and each of its partitions, by ctid.
type byPages struct {
	rows      *selection
	intoParts bool
}

func (p byPages) useful(workers int) int {
	if p.intoParts {
		return workers
	}
	return int(min(int64(workers), p.rows.table.Bytes/worthAWorker))
}

func (p byPages) divide(_ context.Context, _ pgx.Tx, s *shares) error {
	// A condition that an index serves must not be run once for every few pages of a huge table.
	selected := float64(p.rows.table.Bytes)
	if p.rows.where != "" {
		selected *= min(1, float64(p.rows.estimate)/float64(max(p.rows.table.Rows, 1)))
	}
	const blockFill = 0.5 // leaves room for rows that are larger on the wire than on disk
	rounds := 1 + int(selected/(blockFill*float64(s.blockBytes*len(s.workers))))
	s.ranges, s.inOrder = p.rows.table.PageRanges(rounds*len(s.workers)), true
	if p.rows.table.HasChildren {
		// Neither the snapshot nor the locks keep out a partition that is attached between two ranges.
		for i := range s.ranges {
			s.ranges[i] += " AND tableoid = ANY (" + sql.Literal(p.rows.heaps) + ")"
		}
	}
	return nil
}
