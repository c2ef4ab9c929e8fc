package delimited

import (
	"bytes"
	"errors"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// dialect is the punctuation of a file. Where it has no quoting, quote and escape repeat the delimiter.
type dialect struct {
	delimiter, quote, escape, newline byte
	// spaced says that a space follows each delimiter, as people type lists.
	spaced bool
}

var (
	errOpenQuote  = errors.New("a quote opens here and never closes")
	errStrayQuote = errors.New("text follows a closing quote")
	errTooWide    = errors.New("too many fields")
)

// record appends the spans of the record at text[at:], and returns where it stopped. text ends with a newline.
func (d *dialect) record(batch *pgtext.Batch, text []byte, at int) (next int, err error) {
	for range raw.MaxFields {
		span := pgtext.Null
		if text[at] == d.quote && d.quote != d.delimiter {
			if span, at, err = d.quotedField(batch, text, at); err != nil {
				return at, err
			}
		} else {
			start := at
			for text[at] != d.delimiter && text[at] != d.newline {
				at++
			}
			if end := d.fieldEnd(text, start, at); end > start {
				span = raw.SpanOf(start, end)
			}
		}
		batch.Spans = append(batch.Spans, span)
		if text[at] == d.newline {
			return at + 1, nil
		}
		if at++; d.spaced && text[at] == ' ' {
			at++
		}
	}
	return at, errTooWide
}

// fieldEnd leaves out the CR of a CRLF.
func (d *dialect) fieldEnd(text []byte, start, at int) int {
	end := at
	for text[at] == d.newline && end > start && text[end-1] == '\r' {
		end--
	}
	return end
}

// quotedField reads a field that starts with a quote, up to its delimiter or newline. As in COPY, text may follow
// the closing quote. After a backslash or a newline, though, that is the sign of a quote that was misread.
func (d *dialect) quotedField(batch *pgtext.Batch, text []byte, start int) (span pgtext.Span, at int, err error) {
	value := len(batch.Data)
	for at = start; text[at] == d.quote; {
		opened := at
		if batch.Data, at = d.appendQuoted(batch.Data, text, at+1); at == len(text) {
			batch.Data = batch.Data[:value]
			return span, at, errOpenQuote
		}
		closed := at
		for text[at] != d.delimiter && text[at] != d.newline && text[at] != d.quote {
			at++
		}
		after := text[closed:d.fieldEnd(text, closed, at)]
		if len(after) > 0 && (text[closed-2] == '\\' || bytes.IndexByte(text[opened:closed], d.newline) >= 0) {
			return span, at, errStrayQuote
		}
		batch.Data = append(batch.Data, after...)
	}
	return raw.SpanOf(value, len(batch.Data)), at, nil
}

// appendQuoted unescapes text[at:] up to its closing quote. It returns the place after that, or len(text).
func (d *dialect) appendQuoted(dst, text []byte, at int) ([]byte, int) {
	for {
		start, length := at, d.indexSpecial(text[at:])
		if length < 0 {
			return dst, len(text)
		}
		at += length
		dst = append(dst, text[start:at]...)
		switch next := text[at+1]; {
		case text[at] == d.escape && (next == d.quote || next == d.escape):
			dst, at = append(dst, next), at+2
		case text[at] == d.quote:
			return dst, at + 1
		default:
			dst, at = append(dst, d.escape), at+1
		}
	}
}

// indexSpecial finds the first quote or escape.
func (d *dialect) indexSpecial(text []byte) int {
	if d.escape == d.quote {
		return bytes.IndexByte(text, d.quote)
	}
	return slices.IndexFunc(text, func(char byte) bool { return char == d.quote || char == d.escape })
}

// explain turns a fault in a record, of which seen was read, into a message.
func (d *dialect) explain(fault error, line int64, seen []byte) error {
	if errors.Is(fault, errTooWide) {
		return raw.TooManyFields(line)
	}
	hint := d.escapeHint(seen)
	if hint == "" {
		hint = "; mend the quotes, or pass --quote none if the file has no quoting"
	}
	return raw.Faultf(line, "%v: %s%s", fault, raw.Quote(bytes.TrimRight(seen, "\r\n")), hint)
}

func (d *dialect) escapeHint(record []byte) string {
	if d.escape == '\\' || d.quote == d.delimiter || !bytes.Contains(record, []byte{'\\', d.quote}) {
		return ""
	}
	return `; if a backslash escapes quotes, pass --escape '\'`
}
