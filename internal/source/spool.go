package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
)

// spoolMemory is how much of a stream stays off the disk.
const spoolMemory = 4 << 20

// spool keeps a stream so that it can be read again, and while it still arrives. Its temp file has no name, so
// nothing is left behind by a crash.
type spool struct {
	stop func()

	mutex   sync.Mutex
	head    []byte
	tail    *os.File
	size    int64
	ended   bool
	err     error
	changed chan struct{}
}

// startSpool runs produce in the background. stop interrupts it.
func startSpool(produce func(io.Writer) error, stop func()) *spool {
	s := &spool{stop: stop}
	go func() { s.end(produce(s)) }()
	return s
}

func spoolFrom(in io.Reader, stop func()) *spool {
	return startSpool(func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	}, stop)
}

// fillSpool runs produce to its end.
func fillSpool(produce func(io.Writer) error) (*spool, error) {
	s := &spool{stop: func() {}}
	if err := produce(s); err != nil {
		_ = s.Close() // the first error is the one that matters
		return nil, err
	}
	s.end(nil)
	return s, nil
}

func (s *spool) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ended {
		return 0, os.ErrClosed
	}
	if s.tail == nil && len(s.head)+len(data) <= spoolMemory {
		s.head = append(s.head, data...)
	} else if err := s.writeTail(data); err != nil {
		return 0, fmt.Errorf("keep a copy in a temp file (TMPDIR says where): %w", err)
	}
	s.size += int64(len(data))
	s.notify()
	return len(data), nil
}

func (s *spool) writeTail(data []byte) (err error) {
	if s.tail == nil {
		if s.tail, err = os.CreateTemp("", "pgdifflog-*"); err != nil {
			return err
		}
		if err = os.Remove(s.tail.Name()); err != nil {
			return err
		}
	}
	_, err = s.tail.Write(data)
	return err
}

func (s *spool) end(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.ended {
		s.ended, s.err = true, err
		s.notify()
	}
}

func (s *spool) notify() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

func (s *spool) await(canceled <-chan struct{}, size int64) (int64, error) {
	for {
		s.mutex.Lock()
		if s.ended || s.size >= size {
			defer s.mutex.Unlock()
			return s.size, s.err
		}
		if s.changed == nil {
			s.changed = make(chan struct{})
		}
		changed := s.changed
		s.mutex.Unlock()
		select {
		case <-changed:
		case <-canceled:
			return 0, context.Canceled
		}
	}
}

// ReadAt reads bytes that have arrived.
func (s *spool) ReadAt(dst []byte, offset int64) (int, error) {
	s.mutex.Lock()
	head, tail := s.head, s.tail
	s.mutex.Unlock()
	count := copy(dst, head[min(offset, int64(len(head))):])
	if count == len(dst) {
		return count, nil
	}
	if tail == nil {
		return count, io.EOF
	}
	more, err := tail.ReadAt(dst[count:], offset+int64(count-len(head)))
	return count + more, err
}

func (s *spool) knownSize() int64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.ended {
		return 0
	}
	return s.size
}

func (s *spool) verify() error { return nil }

func (s *spool) Close() error {
	s.end(os.ErrClosed)
	s.stop()
	if s.tail == nil {
		return nil
	}
	if err := s.tail.Close(); !errors.Is(err, os.ErrClosed) {
		return err
	}
	return nil
}
