package source

import (
	"io"
	"os"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// aheadBlocks bounds how far unpacking runs ahead of parsing.
const aheadBlocks = 16

// aheadReader reads in a goroutine of its own, so that unpacking and parsing overlap.
type aheadReader struct {
	full, spare chan []byte
	closed      chan struct{}
	err         error // set before full closes

	block []byte
	at    int
}

func readAhead(in io.Reader) *aheadReader {
	r := &aheadReader{
		full: make(chan []byte, aheadBlocks), spare: make(chan []byte, aheadBlocks+2), closed: make(chan struct{}),
	}
	go r.fill(in)
	return r
}

func (r *aheadReader) fill(in io.Reader) {
	defer close(r.full)
	for r.err == nil {
		var block []byte
		select {
		case block = <-r.spare:
		default:
			block = make([]byte, 0, pgtext.BatchBytes)
		}
		for len(block) < cap(block) && r.err == nil {
			var count int
			count, r.err = in.Read(block[len(block):cap(block)])
			block = block[:len(block)+count]
		}
		select {
		case r.full <- block:
		case <-r.closed:
			r.err = os.ErrClosed
		}
	}
}

func (r *aheadReader) Read(dst []byte) (int, error) {
	for r.at == len(r.block) {
		if r.block != nil {
			r.spare <- r.block[:0]
		}
		var more bool
		r.at = 0
		if r.block, more = <-r.full; !more {
			return 0, r.err
		}
	}
	count := copy(dst, r.block[r.at:])
	r.at += count
	return count, nil
}

func (r *aheadReader) Close() error {
	close(r.closed)
	return nil
}
