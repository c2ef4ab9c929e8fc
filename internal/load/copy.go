package load

import (
	"context"
	"encoding/binary"
	"io"
	"strconv"
	"sync"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// copyIn runs a COPY FROM STDIN on what more returns, until it returns io.EOF, which may come with the last bytes.
// An error from more comes back as it is.
func (r *reading) copyIn(ctx context.Context, statement string, more func() ([]byte, error)) (rows int64, err error) {
	body := &pulled{more: more}
	tag, err := r.tx.Conn().PgConn().CopyFrom(ctx, body, statement)
	if r.tx.Conn().IsClosed() { // pgx then leaves its goroutine reading, perhaps in wait for a pipe
		r.cancel()
		body.end()
		return 0, err
	}
	const copyFailed = "57014"                                                                             // the server's echo of the body's own error
	if code := pg.Code(err); body.err != nil && body.err != io.EOF && (code == copyFailed || code == "") { //nolint:errorlint // only a bare EOF is the end
		return 0, body.err
	}
	return tag.RowsAffected(), err
}

// pulled reads from a function that returns bytes.
type pulled struct {
	more  func() ([]byte, error)
	mutex sync.Mutex
	rest  []byte
	err   error
}

// end waits for a call of more, and lets no other begin.
func (p *pulled) end() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.rest, p.err = nil, io.ErrClosedPipe
}

func (p *pulled) Read(into []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for len(p.rest) == 0 {
		if p.err != nil {
			return 0, p.err
		}
		p.rest, p.err = p.more()
	}
	n := copy(into, p.rest)
	p.rest = p.rest[n:]
	return n, nil
}

// appendValues appends values as COPY text, each with a tab after it.
func appendValues(out []byte, batch *pgtext.Batch, values []pgtext.Span) []byte {
	for _, span := range values {
		if span.IsNull() {
			out = append(out, pgtext.CopyNull...)
		} else {
			out = pgtext.AppendCopyText(out, batch.Value(span))
		}
		out = append(out, '\t')
	}
	return out
}

// appendLacking appends an array of the numbers of the slots that a line lacks.
func appendLacking(out []byte, values []pgtext.Span) []byte {
	separator := byte('{')
	for i, span := range values {
		if span == pgtext.Lacking {
			out, separator = strconv.AppendInt(append(out, separator), int64(i+1), 10), ','
		}
	}
	if separator == '{' {
		return append(out, pgtext.CopyNull...)
	}
	return append(out, '}')
}

// lineMap leads from a line of a COPY back to its line in the source. It spends about two bytes on each place
// where the two jump apart, which in a filtered file can be every line.
type lineMap struct {
	// jumps has two varints for each run of lines that has ended: its length, and the gap before the next.
	jumps     []byte
	run, last int64
}

func (m *lineMap) add(line int64) {
	if gap := line - m.last - 1; gap != 0 {
		m.jumps, m.run = binary.AppendVarint(binary.AppendVarint(m.jumps, m.run), gap), 0
	}
	m.run, m.last = m.run+1, line
}

// line returns zero for a line that was not sent.
func (m *lineMap) line(sent int64) int64 {
	var before int64
	for rest := m.jumps; len(rest) > 0; {
		run, runSize := binary.Varint(rest)
		if sent <= run {
			return before + sent
		}
		gap, gapSize := binary.Varint(rest[runSize:])
		before, sent, rest = before+run+gap, sent-run, rest[runSize+gapSize:]
	}
	if sent > m.run {
		return 0
	}
	return before + sent
}
