package load

import (
	"context"
	"encoding/binary"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// sender copies the lines that a sieve lets through into a table. It uses the binary form, which spares the server
// all parsing, up to the first batch with a value that the client is not sure of. From there on the server parses.
type sender struct {
	*reading
	table string
	sieve *filter.Sieve
	// isDirect says that table is the load's own. Any other is a table of lines, with their numbers.
	isDirect bool
	// enough, if set, is a number of lines after which it takes no further chunk.
	enough, taken int64

	// held is the chunk to send next, and keep the places of its lines.
	held *chunk
	keep []int
	out  []byte
	sent lineMap
}

// send returns how many rows the table took. With asText, the server parses every line.
func (s *sender) send(ctx context.Context, asText bool) (rows int64, err error) {
	if !asText && s.speller != nil && !slices.ContainsFunc(s.Plan.Slots, s.needsText) {
		s.out = append(s.out, filter.CopyHeader...)
		if rows, err = s.copy(ctx, s.spelled, false, s.binaryRows); err != nil || s.held == nil {
			return rows, err
		}
	}
	more, err := s.copy(ctx, s.Plan.Slots, true, s.textRows)
	return rows + more, err
}

// needsText reports whether the server may refuse a value that the client has spelled. Only for text does it then
// quote the value.
func (s *sender) needsText(slot *rules.Slot) bool {
	if s.isDirect { // any refusal sends the lines through the stage
		return !s.isBinary(slot) && slot.Type.Client.Category != pgtext.Enum
	}
	return !s.isBinary(slot) || slot.Type.Client.Domain || !s.isUTF8()
}

func (s *sender) copy(ctx context.Context, slots []*rules.Slot, asText bool, appendRows func() error) (int64, error) {
	var columns []string
	if !s.isDirect {
		columns = append(columns, "_line$")
	}
	if s.Plan.MayLack && asText {
		columns = append(columns, "_lacks")
	}
	for _, slot := range slots {
		if s.isDirect {
			columns = append(columns, slot.Type.Name)
		} else {
			columns = append(columns, slot.Alias)
		}
	}
	statement := "COPY " + s.table + " (" + sql.Idents(columns) + ") FROM STDIN"
	if !asText {
		statement += " (FORMAT binary)"
	}
	s.sent = lineMap{}
	rows, err := s.copyIn(ctx, statement, func() ([]byte, error) {
		err := appendRows()
		ready := s.out
		s.out = s.out[:0]
		if !s.isDirect && s.table != s.Stage {
			ready = s.forRaw(ready)
		}
		return ready, err
	})
	return rows, s.locate(err)
}

// hold makes sure of a held chunk. It returns io.EOF at the end.
func (s *sender) hold() (err error) {
	if s.held != nil {
		return nil
	}
	if s.enough > 0 && s.taken >= s.enough {
		return io.EOF
	}
	if s.held, err = s.nextChunk(); s.held == nil {
		if err == nil {
			return io.EOF
		}
		return err
	}
	s.keep = sift(s.keep[:0], s.held, s.sieve)
	s.taken += int64(len(s.keep))
	if s.isDirect && s.sieve != nil && (s.sieve.Repeats || s.sieve.Unsure) {
		return errNotDirect
	}
	return nil
}

func (s *sender) values(line int) []pgtext.Span { return s.held.batch.Row(line)[:len(s.Plan.Slots)] }

func (s *sender) binaryRows() error {
	err := s.hold()
	if err == nil && slices.ContainsFunc(s.keep, func(i int) bool {
		return s.held.spelled.Row(i) == nil || s.Plan.MayLack && slices.Contains(s.values(i), pgtext.Lacking)
	}) {
		err = io.EOF
	}
	if err != nil {
		s.out = append(s.out, filter.CopyTrailer...)
		return err
	}
	for _, i := range s.keep {
		if s.isDirect {
			s.out = binary.BigEndian.AppendUint16(s.out, uint16(len(s.spelled)))
		} else {
			s.sent.add(s.held.batch.Lines[i])
			s.out = filter.AppendNumbered(s.out, s.held.batch.Lines[i], len(s.spelled))
		}
		s.out = append(s.out, s.held.spelled.Row(i)...)
	}
	s.held = nil
	return nil
}

func (s *sender) textRows() error {
	if err := s.hold(); err != nil {
		return err
	}
	batch := &s.held.batch
	for _, i := range s.keep {
		if !s.isDirect {
			s.sent.add(batch.Lines[i])
			s.out = append(strconv.AppendInt(s.out, batch.Lines[i], 10), '\t')
		}
		if s.Plan.MayLack {
			s.out = append(appendLacking(s.out, s.values(i)), '\t')
		}
		s.out = appendValues(s.out, batch, s.values(i))
		s.out[len(s.out)-1] = '\n'
	}
	s.held = nil
	return nil
}

// copyError is a value that COPY could not take, at its place in the source.
type copyError struct {
	*spec.LineError
	cause error
}

func (e copyError) Unwrap() []error { return []error{e.LineError, e.cause} }

// mayBeBadValue reports whether a type's input function may have raised err. Those of tsvector, ltree and regclass
// report a bad value as they would bad SQL, and hstore's before Postgres 16 as an internal error.
func mayBeBadValue(err error) bool {
	code := pg.Code(err)
	return pg.IsAboutData(err) || strings.HasPrefix(code, "42") || code == "XX000"
}

// locate reads the line, the column and the value from a COPY error's context, in any language.
func (s *sender) locate(err error) error {
	if s.isDirect || !mayBeBadValue(err) {
		return err
	}
	serverErr := pg.ServerError(err)
	pattern := `(?s)` + strings.TrimPrefix(s.table, "pg_temp.") + `\D+(\d+)(?:\D*?_f(\d+)\W*?: (.*))?`
	where := regexp.MustCompile(pattern).FindStringSubmatch(serverErr.Where)
	if where == nil {
		return err
	}
	located := &spec.LineError{Place: s.place(s.sent.line(number(where[1]))), Reason: pg.Message(serverErr)}
	if slot := int(number(where[2])); slot > 0 && slot <= len(s.Plan.Slots) {
		located.Field, located.Reason = s.Plan.Slots[slot-1].FieldName, withValue(where[3], located.Reason)
	}
	return copyError{LineError: located, cause: err}
}

// withValue makes sure that a server's message shows the quoted value that it is about.
func withValue(value, message string) string {
	if strings.Contains(message, value) {
		return message
	}
	return value + ": " + message
}
