// Package spool keeps bytes so that they can be read again, also while they still arrive.
package spool

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
)

// MemoryBytes is how much of a stream stays off the disk.
const MemoryBytes = 4 << 20

// Spool holds its first bytes in memory and the rest in a temp file. That has no name, so a crash leaves nothing
// behind. The zero Spool is empty and takes writes.
type Spool struct {
	stop func()

	mutex   sync.Mutex
	head    []byte
	tail    *os.File
	size    int64
	ended   bool
	err     error
	changed chan struct{}
}

// Start runs produce in the background. stop interrupts it.
func Start(produce func(io.Writer) error, stop func()) *Spool {
	s := &Spool{stop: stop}
	go func() { s.end(produce(s)) }()
	return s
}

// From copies a stream in the background. stop interrupts it.
func From(in io.Reader, stop func()) *Spool {
	return Start(func(out io.Writer) error {
		_, err := io.Copy(out, in)
		return err
	}, stop)
}

// Fill runs produce to its end.
func Fill(produce func(io.Writer) error) (*Spool, error) {
	s := new(Spool)
	if err := produce(s); err != nil {
		_ = s.Close() // the first error is the one that matters
		return nil, err
	}
	s.end(nil)
	return s, nil
}

func (s *Spool) Write(data []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ended {
		return 0, os.ErrClosed
	}
	if s.tail == nil && len(s.head)+len(data) <= MemoryBytes {
		s.head = append(s.head, data...)
	} else if err := s.writeTail(data); err != nil {
		return 0, fmt.Errorf("keep a copy in a temp file (TMPDIR says where): %w", err)
	}
	s.size += int64(len(data))
	s.notify()
	return len(data), nil
}

func (s *Spool) writeTail(data []byte) (err error) {
	if s.tail == nil {
		if s.tail, err = os.CreateTemp("", "pgdifflog-*"); err != nil {
			return err
		}
		_ = os.Remove(s.tail.Name()) // Windows keeps the name of an open file, until Close
	}
	_, err = s.tail.Write(data)
	return err
}

func (s *Spool) end(err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.ended {
		s.ended, s.err = true, err
		s.notify()
	}
}

func (s *Spool) notify() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

// Await waits for this many bytes, or for the end, and returns how many there are.
func (s *Spool) Await(canceled <-chan struct{}, size int64) (int64, error) {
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
func (s *Spool) ReadAt(dst []byte, offset int64) (int, error) {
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

// Size is how many bytes have arrived.
func (s *Spool) Size() int64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.size
}

// KnownSize is zero until the last byte has arrived.
func (s *Spool) KnownSize() int64 {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.ended {
		return 0
	}
	return s.size
}

// Close drops the bytes, and interrupts whatever still produces them.
func (s *Spool) Close() error {
	if s.end(os.ErrClosed); s.stop != nil {
		s.stop()
	}
	if s.tail != nil && s.tail.Close() == nil {
		_ = os.Remove(s.tail.Name())
	}
	return nil
}
