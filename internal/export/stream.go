package export

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// blocksPerWorker lets a worker fill one block while another waits for its turn at the file.
const blocksPerWorker = 2

// stream moves ranges of rows into one file.
type stream struct {
	rows     *selection
	layout   layout
	shares   shares
	progress *progress

	// A queue holds sealed blocks, and the queues are written one after another. Ranges that keep their order have
	// one each, and otherwise they share one.
	queues []chan sealedBlock
	mutex  sync.Mutex
	taken  int // ranges
	read   atomic.Int64
}

// sealedBlock returns to its worker once it is written.
type sealedBlock struct {
	block
	home chan<- block
}

func (s *stream) writeTo(ctx context.Context, out *output) error {
	if err := out.open(); err != nil {
		return err
	}
	f, err := s.layout.begin(out)
	if err != nil {
		return err
	}
	defer f.Close()
	s.makeQueues()
	group, ctx := errgroup.WithContext(ctx)
	var working sync.WaitGroup
	for _, tx := range s.shares.workers {
		working.Add(1)
		group.Go(func() error {
			defer working.Done()
			return s.work(ctx, tx, f)
		})
	}
	group.Go(func() error { return s.commitAll(ctx) })
	if working.Wait(); !s.shares.inOrder {
		close(s.queues[0])
	}
	if err := group.Wait(); err != nil {
		return err
	}
	if err := f.finish(); err != nil {
		return err
	}
	out.rows = s.read.Load()
	return out.close()
}

func (s *stream) makeQueues() {
	count, capacity := 1, blocksPerWorker*len(s.shares.workers)
	if s.shares.inOrder {
		count, capacity = len(s.shares.ranges), blocksPerWorker
	}
	for range count {
		s.queues = append(s.queues, make(chan sealedBlock, capacity))
	}
}

// nextRange returns a range that no worker has had, and the queue for its blocks, or a nil queue.
func (s *stream) nextRange() (string, chan<- sealedBlock) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	i := s.taken
	if i == len(s.shares.ranges) {
		return "", nil
	}
	s.taken++
	return s.shares.ranges[i], s.queues[i%len(s.queues)]
}

func (s *stream) work(ctx context.Context, tx pgx.Tx, f file) error {
	w := &worker{stream: s, free: make(chan block, blocksPerWorker)}
	for range blocksPerWorker {
		w.free <- f.newBlock()
	}
	for {
		var within string
		if within, w.queue = s.nextRange(); w.queue == nil {
			return nil
		}
		err := pg.Stream(ctx, tx, s.rows.statement(s.layout.value, within), s.layout.formats, func(rows pg.Rows) error {
			return w.add(ctx, rows)
		})
		if err == nil {
			err = w.handOver()
		}
		if err != nil {
			return err
		}
		if s.shares.inOrder {
			close(w.queue)
		}
	}
}

func (s *stream) commitAll(ctx context.Context) error {
	for queues := s.queues; len(queues) > 0; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case sealed, isOpen := <-queues[0]:
			if !isOpen {
				queues = queues[1:]
				continue
			}
			if err := sealed.commit(); err != nil {
				return err
			}
			sealed.home <- sealed.block
		}
	}
	return nil
}

// worker gathers one connection's rows into blocks.
type worker struct {
	stream *stream
	free   chan block
	queue  chan<- sealedBlock

	filling block // nil between blocks
	bytes   int
}

func (w *worker) add(ctx context.Context, rows pg.Rows) error {
	if w.filling == nil {
		select {
		case w.filling = <-w.free:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := w.filling.add(rows); err != nil {
		return err
	}
	w.stream.read.Add(int64(len(rows.Starts)))
	w.stream.progress.add(len(rows.Starts))
	if w.bytes += len(rows.Data); w.bytes >= w.stream.shares.blockBytes {
		return w.handOver()
	}
	return nil
}

// handOver never waits: a queue has room for all the blocks that can reach it.
func (w *worker) handOver() error {
	if w.filling == nil {
		return nil
	}
	if err := w.filling.seal(); err != nil {
		return err
	}
	w.queue <- sealedBlock{block: w.filling, home: w.free}
	w.filling, w.bytes = nil, 0
	return nil
}
