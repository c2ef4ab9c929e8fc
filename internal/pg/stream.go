package pg

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgproto3"
)

const (
	streamBufferBytes = 256 << 10
	// A read between these sizes has emptied the socket of a server that is still sending.
	shortestBurst, longestBurst = 4 << 10, 96 << 10
)

var streamBuffers = sync.Pool{New: func() any { return new([streamBufferBytes]byte) }}

// Rows is a run of rows as the server sent them. It is valid, and may be changed, until the visit returns.
type Rows struct {
	Data []byte
	// Starts has the place in Data of each row's first value. Read the values with CutValue.
	Starts []int
}

// CutValue splits a value from those that follow it, in a row or a binary array. NULL is nil.
func CutValue(values []byte) (value, rest []byte) {
	length := int(int32(binary.BigEndian.Uint32(values)))
	if length < 0 {
		return nil, values[4:]
	}
	return values[4 : 4+length], values[4+length:]
}

// Stream runs a query and passes its rows to visit, a bufferful at a time. formats has pgx.TextFormatCode or
// pgx.BinaryFormatCode for each column, or one for all. If visit fails or ctx ends, the connection is closed.
//
// It is for millions of rows, where it costs the server a fifth less than COPY TO does, and the client less than
// half: a string needs no send function and no escapes, and rows are neither copied nor decoded one by one.
func Stream(ctx context.Context, tx pgx.Tx, query string, formats []int16, visit func(Rows) error) error {
	conn := tx.Conn().PgConn()
	if err := conn.SyncConn(ctx); err != nil {
		return err
	}
	s := rowStream{socket: conn.Conn(), visit: visit}
	stopWatching := context.AfterFunc(ctx, func() { _ = s.socket.SetDeadline(time.Now()) })
	err := s.request(query, formats)
	if err == nil {
		err = s.receive()
	}
	if !stopWatching() {
		err = ctx.Err()
	}
	if err == nil {
		return s.serverErr
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cancelGrace)
	defer cancel()
	_ = conn.CancelRequest(ctx) // or the server would work on until it next has a row to send
	_ = conn.Close(ctx)
	return err
}

// rowStream speaks one exchange of the extended protocol past pgx.
type rowStream struct {
	socket net.Conn
	visit  func(Rows) error

	starts    []int
	isReady   bool
	serverErr error
}

func (s *rowStream) request(query string, formats []int16) error {
	frontend := pgproto3.NewFrontend(s.socket, s.socket)
	frontend.SendParse(&pgproto3.Parse{Query: query})
	frontend.SendBind(&pgproto3.Bind{ResultFormatCodes: formats})
	frontend.SendExecute(&pgproto3.Execute{})
	frontend.SendSync(&pgproto3.Sync{})
	return frontend.Flush()
}

func (s *rowStream) receive() error {
	_, isEncrypted := s.socket.(*tls.Conn) // its reads are short even when more is waiting
	pooled, _ := streamBuffers.Get().(*[streamBufferBytes]byte)
	defer streamBuffers.Put(pooled)
	buffer := pooled[:0]
	for !s.isReady || len(buffer) > 0 {
		n, err := s.socket.Read(buffer[len(buffer):cap(buffer)])
		if n == 0 && err != nil {
			return s.lost(err)
		}
		buffer = buffer[:len(buffer)+n]
		used, needed := s.scan(buffer)
		if len(s.starts) > 0 {
			if err := s.visit(Rows{Data: buffer[:used], Starts: s.starts}); err != nil {
				return err
			}
		}
		if rest := buffer[used:]; needed > cap(buffer) {
			buffer = append(make([]byte, 0, needed+streamBufferBytes), rest...)
		} else if used > 0 {
			buffer = append(buffer[:0], rest...)
		}
		// Waking for every 8 kB that the server flushes would cost both sides more than the bytes do.
		if !s.isReady && !isEncrypted && n >= shortestBurst && n < longestBurst {
			letSocketFill()
		}
	}
	return nil
}

// scan notes the whole messages in data. It returns their length, and that of the next one if it is known.
func (s *rowStream) scan(data []byte) (used, needed int) {
	const headerBytes, countBytes = 5, 2
	s.starts = s.starts[:0]
	for len(data)-used >= headerBytes {
		size := 1 + int(binary.BigEndian.Uint32(data[used+1:]))
		if size > len(data)-used {
			return used, size
		}
		switch data[used] {
		case 'D':
			s.starts = append(s.starts, used+headerBytes+countBytes)
		case 'E':
			var response pgproto3.ErrorResponse
			if s.serverErr = response.Decode(data[used+headerBytes : used+size]); s.serverErr == nil {
				s.serverErr = pgconn.ErrorResponseToPgError(&response)
			}
		case 'Z':
			s.isReady = true
		}
		used += size
	}
	return used, 0
}

// lost prefers the server's last words to the socket's.
func (s *rowStream) lost(err error) error {
	switch {
	case s.serverErr != nil:
		err = s.serverErr
	case errors.Is(err, io.EOF):
		err = io.ErrUnexpectedEOF
	}
	return lostError{err}
}
