package load

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// copyIn runs a COPY FROM STDIN on what more returns, until it returns io.EOF, which may come with the last bytes.
// An error from more comes back as it is.
func (r *run) copyIn(ctx context.Context, statement string, more func() ([]byte, error)) (rows int64, err error) {
	body := &pulled{more: more}
	tag, err := r.tx.Conn().PgConn().CopyFrom(ctx, body, statement)
	const copyFailed = "57014"                                                                             // the server's echo of the body's own error
	if code := pg.Code(err); body.err != nil && body.err != io.EOF && (code == copyFailed || code == "") { //nolint:errorlint // only a bare EOF is the end
		return 0, body.err
	}
	return tag.RowsAffected(), err
}

// pulled reads from a function that returns bytes.
type pulled struct {
	more func() ([]byte, error)
	rest []byte
	err  error
}

func (p *pulled) Read(into []byte) (int, error) {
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

// lineMap leads from a line of a COPY back to its line in the source. It stores only where the two jump apart.
type lineMap struct {
	jumps []jump
	sent  int64
}

type jump struct{ sent, line int64 }

func (m *lineMap) add(line int64) {
	m.sent++
	if n := len(m.jumps); n == 0 || line-m.jumps[n-1].line != m.sent-m.jumps[n-1].sent {
		m.jumps = append(m.jumps, jump{sent: m.sent, line: line})
	}
}

// line returns zero for a line that was not sent.
func (m *lineMap) line(sent int64) int64 {
	if sent < 1 || sent > m.sent {
		return 0
	}
	at, found := slices.BinarySearchFunc(m.jumps, sent, func(j jump, sent int64) int { return cmp.Compare(j.sent, sent) })
	if !found {
		at--
	}
	return m.jumps[at].line + sent - m.jumps[at].sent
}
