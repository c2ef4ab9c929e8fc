package load

import (
	"context"
	"errors"
	"io"
	"sync"

	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source"
)

// lookahead is how many batches are read before they are wanted.
const lookahead = 8

// chunk is a batch on its way to the server.
type chunk struct {
	batch     pgtext.Batch
	spelled   filter.Spelled
	bytesRead int64
	// ready is closed once it is spelled.
	ready chan struct{}
}

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// feed reads a source on one goroutine and spells its batches on others, while the caller sends them in order.
type feed struct {
	queue chan *chunk
	// ahead is closed when the queue first fills, or the source ends.
	ahead   chan struct{}
	err     error
	current *chunk
	cancel  context.CancelFunc
	group   sync.WaitGroup
}

// startFeed starts reading. clean runs on each batch in order; speller may be nil.
func startFeed(ctx context.Context, reader *source.Reader, clean func(*pgtext.Batch), speller *filter.Speller) *feed {
	ctx, cancel := context.WithCancel(ctx)
	f := &feed{queue: make(chan *chunk, lookahead), ahead: make(chan struct{}), cancel: cancel}
	signalAhead := sync.OnceFunc(func() { close(f.ahead) })
	f.group.Go(func() {
		defer signalAhead()
		defer close(f.queue)
		for count := 0; ; count++ {
			next, _ := chunks.Get().(*chunk)
			if f.err = reader.Next(ctx, &next.batch); f.err != nil {
				return
			}
			clean(&next.batch)
			next.bytesRead, next.ready = reader.BytesRead(), make(chan struct{})
			f.group.Go(func() {
				defer close(next.ready)
				if speller != nil {
					speller.Spell(&next.batch, &next.spelled)
				}
			})
			if count == lookahead {
				signalAhead()
			}
			select {
			case f.queue <- next:
			case <-ctx.Done():
				f.err = ctx.Err()
				return
			}
		}
	})
	return f
}

// isShort waits to see whether the whole source fits in the lookahead.
func (f *feed) isShort() bool {
	<-f.ahead
	return len(f.queue) < lookahead
}

// next returns the next chunk, which lasts until the call after it, or nil at the end.
func (f *feed) next() (*chunk, error) {
	if f.current != nil {
		chunks.Put(f.current)
	}
	if f.current = <-f.queue; f.current != nil {
		<-f.current.ready
		return f.current, nil
	}
	if errors.Is(f.err, io.EOF) {
		return nil, nil
	}
	return nil, f.err
}

func (f *feed) stop() {
	f.cancel()
	f.group.Wait()
}
