package load

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

const (
	// bytesPerRowRead is how much source there must be for each row before reading the whole table pays.
	bytesPerRowRead = 5
	// parallelFrom is the size of table that repays opening more connections.
	parallelFrom   = 4 << 20
	manyRangesFrom = 64 << 20
)

// newSpeller also returns the slots in the speller's order.
func (t *task) newSpeller(zone pgtext.Zone) (*filter.Speller, []*rules.Slot) {
	var key, rest []filter.Value
	var restSlots []*rules.Slot
	for at, slot := range t.Plan.Slots {
		if value := (filter.Value{At: at, Respell: pgtext.Respeller(slot.Type.Client, zone)}); slot.InKey {
			key = append(key, value)
		} else {
			rest, restSlots = append(rest, value), append(restSlots, slot)
		}
	}
	return filter.NewSpeller(key, rest), slices.Concat(t.Plan.KeySlots(), restSlots)
}

// isBinary reports whether the client compares a slot in binary form, rather than as the text that Postgres prints.
func (t *task) isBinary(slot *rules.Slot) bool { return pgtext.Respeller(slot.Type.Client, nil) != nil }

// formatsOf has the form in which the server must send each slot. A string is the same in both, and cheaper as text.
func (t *task) formatsOf(slots []*rules.Slot) []int16 {
	formats := make([]int16, len(slots))
	for i, slot := range slots {
		if t.isBinary(slot) && slot.Type.Client.Category != pgtext.String {
			formats[i] = pgx.BinaryFormatCode
		}
	}
	return formats
}

// newSieve returns nil where every line goes to the server unseen.
func (r *reading) newSieve(ctx context.Context) (*filter.Sieve, error) {
	if r.speller == nil || len(r.Plan.Key) == 0 {
		return nil, nil
	}
	sieve := &filter.Sieve{KeepLast: r.Load.OnDuplicate == spec.DuplicateLast}
	if !r.canFilter() || !r.filterPays() {
		return sieve, nil
	}
	index := filter.NewIndex(r.speller, r.Plan.Stored.Settled != "", r.maxIndexBytes)
	if err := r.readTable(ctx, index); err != nil {
		if ctx.Err() != nil || r.tx.Conn().IsClosed() {
			return nil, err
		}
		r.Logger.Debug("comparing on the server", "table", r.Table.Label, "reason", err)
		return sieve, nil
	}
	if index.Seal() {
		sieve.Index, sieve.DropUnmatched = index, r.canDropUnmatched()
	}
	return sieve, nil
}

// canFilter reports whether a line that equals a row now is sure to leave it unchanged.
func (r *reading) canFilter() bool {
	writtenByOther := slices.ContainsFunc(r.tasks, func(other *task) bool {
		return other != r.task && (other.Table.OID == r.Table.OID || r.looksUp(other.Table))
	})
	// The client can see that two rows have one key only where equal keys have equal bytes.
	return r.Plan.Stored != nil && r.Source != nil && !writtenByOther && (r.Plan.KeyFollowsSlots() || r.Plan.KeyIsUnique())
}

func (r *reading) filterPays() bool {
	const leastKeyBytes = 4
	if r.Load.Where == "" && r.Table.Rows*(filter.RowBytes+leastKeyBytes) > r.maxIndexBytes {
		return false
	}
	size := r.Source.Size()
	if size == 0 {
		if !r.isShort() {
			return true
		}
		size = r.reader.BytesRead()
	}
	return r.Load.Mirrors() || size >= r.Table.Rows*bytesPerRowRead
}

// canDropUnmatched reports whether the server would have nothing to say of a line that has no row.
func (r *reading) canDropUnmatched() bool {
	return r.Load.Mode == spec.Update && r.Load.Where == "" && len(r.Plan.Joins) == 1 && r.Plan.KeyFollowsSlots() &&
		!slices.ContainsFunc(r.Plan.Slots, func(slot *rules.Slot) bool { return slot.Type.Client.Domain || !r.isBinary(slot) })
}

// sift appends the places of the lines to stage.
func sift(keep []int, next *chunk, sieve *filter.Sieve) []int {
	if sieve != nil {
		return sieve.Sift(keep, &next.spelled, next.batch.Lines)
	}
	for i := range next.batch.Len() {
		keep = append(keep, i)
	}
	return keep
}

// tableRead is a query of the lines that some rows stand for.
type tableRead struct {
	*task
	Slots []*rules.Slot
	Range string
}

var readTableSQL = sql.Named[tableRead]("load/read_table")

// readTable fills the index from one snapshot: in ranges on extra connections, or else in one statement.
func (r *reading) readTable(ctx context.Context, index *filter.Index) error {
	defer r.reportRows(index)()
	formats := r.formatsOf(r.spelled)
	if r.Plan.Stored.Settled != "" {
		formats = append(formats, pgx.BinaryFormatCode)
	}
	read := func(ctx context.Context, tx pgx.Tx, pages string) error {
		writer := index.Writer()
		defer writer.Flush()
		return pg.Stream(ctx, tx, readTableSQL.Render(tableRead{task: r.task, Slots: r.spelled, Range: pages}), formats, func(rows pg.Rows) error {
			// An error would cost the connection, so a full index lets the rest go by.
			for i := 0; i < len(rows.Starts) && !index.IsFull(); i++ {
				writer.Add(rows.Row(i))
			}
			return nil
		})
	}
	readers, release := r.extraReaders(ctx)
	defer release()
	if len(readers) == 0 {
		return pg.Savepoint(ctx, r.tx, func() error { return read(ctx, r.tx, "true") })
	}

	ranges := r.Table.PageRanges(len(readers) * r.rangesPerReader())
	queue := make(chan string, len(ranges))
	for _, pages := range ranges {
		queue <- pages
	}
	close(queue)
	group, ctx := errgroup.WithContext(ctx)
	for _, reader := range readers {
		group.Go(func() (err error) {
			for pages := range queue {
				if err = read(ctx, reader, pages); err != nil || index.IsFull() {
					break
				}
			}
			return err
		})
	}
	return group.Wait()
}

func (r *reading) extraReaders(ctx context.Context) (readers []pgx.Tx, release func()) {
	if r.Pool == nil || r.wrote || r.Workers < 2 || !r.Table.Local || r.Table.Bytes < parallelFrom {
		return nil, func() {}
	}
	tables := []sql.Name{r.Table.Name}
	for _, parent := range r.Plan.Stored.Parents {
		tables = append(tables, parent.Parent.Name)
	}
	return pg.Readers(ctx, r.Pool, r.tx, r.Workers, tables)
}

// rangesPerReader is more than one so that readers finish together, unless each range would repeat a join or
// an index scan. Each is planned afresh, for every partition, which a small table does not repay.
func (r *reading) rangesPerReader() int {
	if r.Table.Bytes < manyRangesFrom || r.Table.Kind != catalog.Partitioned && (len(r.Plan.Stored.Parents) > 0 || r.Load.Where != "") {
		return 1
	}
	return 4
}

// reportRows reports the index's progress until stop is called.
func (r *reading) reportRows(index *filter.Index) (stop func()) {
	done := make(chan struct{})
	var group sync.WaitGroup
	group.Go(func() {
		for ticks := time.Tick(100 * time.Millisecond); ; {
			rows := index.Rows()
			r.Progress(spec.Progress{Stage: "reading " + r.Table.Label, Done: rows, Total: max(rows, r.Table.Rows), Unit: spec.Rows})
			select {
			case <-ticks:
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		group.Wait()
	}
}
