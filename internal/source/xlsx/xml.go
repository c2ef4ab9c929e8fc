package xlsx

import (
	"bytes"
	"errors"
	"html"
	"io"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// tags reads XML a tag at a time. A sheet is hundreds of megabytes of very plain XML, which encoding/xml reads
// ten times slower.
type tags struct {
	in     io.Reader
	buffer []byte
	at     int

	// These describe the latest tag, and last until the next.
	before     []byte // the text in front of it
	name       []byte // with no prefix; empty for a comment, CDATA or the like
	attributes []byte
	cdata      []byte
	closes     bool // </a>
	isEmpty    bool // <a/>
}

// next moves to the next tag. The XML must not end first.
func (t *tags) next() error {
	for !t.parse() {
		rest := t.buffer[t.at:]
		if len(rest) > raw.MaxRecordBytes {
			return raw.TooLong(0)
		}
		t.buffer, t.at = append(t.buffer[:0], rest...), 0
		room := min(max(32<<10, len(rest)), raw.MaxRecordBytes+1-len(rest))
		t.buffer = slices.Grow(t.buffer, room)
		count, err := io.ReadFull(t.in, t.buffer[len(rest):len(rest)+room])
		if t.buffer = t.buffer[:len(rest)+count]; errors.Is(err, io.EOF) {
			return io.ErrUnexpectedEOF
		} else if err != nil && (count == 0 || !errors.Is(err, io.ErrUnexpectedEOF)) {
			return err
		}
	}
	return nil
}

// parse reports false if the buffer does not hold all of the next tag.
func (t *tags) parse() bool {
	text := t.buffer[t.at:]
	open := 0
	if len(text) == 0 || text[0] != '<' {
		open = bytes.IndexByte(text, '<')
	}
	if open < 0 || open+1 >= len(text) {
		return false
	}
	t.before, t.cdata = text[:open], nil
	if text[open+1] == '!' || text[open+1] == '?' {
		return t.parseSpecial(text[open:], t.at+open)
	}
	name := open + 1
	if t.closes = text[name] == '/'; t.closes {
		name++
	}
	end := name
	for ; end < len(text) && text[end] > ' ' && text[end] != '>' && text[end] != '/'; end++ {
		if text[end] == ':' {
			name = end + 1
		}
	}
	t.name = text[name:end]
	for at, quote := end, byte(0); at < len(text); at++ {
		switch char := text[at]; {
		case char == quote:
			quote = 0
		case quote != 0:
		case char == '"' || char == '\'':
			quote = char
		case char == '>':
			t.attributes, t.isEmpty, t.at = text[end:at], text[at-1] == '/', t.at+at+1
			return true
		}
	}
	return false
}

func (t *tags) parseSpecial(text []byte, offset int) bool {
	opening, closing := "<", ">"
	if bytes.HasPrefix(text, []byte("<!--")) {
		opening, closing = "<!--", "-->"
	} else if bytes.HasPrefix(text, []byte("<![CDATA[")) {
		opening, closing = "<![CDATA[", "]]>"
	}
	inside, _, found := bytes.Cut(text[len(opening):], []byte(closing))
	if !found {
		return false
	}
	if closing == "]]>" {
		t.cdata = inside
	}
	t.name, t.closes, t.isEmpty, t.at = nil, false, true, offset+len(opening)+len(inside)+len(closing)
	return true
}

func (t *tags) opens(name string) bool { return !t.closes && string(t.name) == name }
func (t *tags) ends(name string) bool  { return (t.closes || t.isEmpty) && string(t.name) == name }

// attribute takes the next of the latest tag's attributes. The name is empty after the last.
func (t *tags) attribute() (name, value []byte) {
	text := t.attributes
	open := 0
	for open < len(text) && text[open] != '"' && text[open] != '\'' {
		open++
	}
	end := open + 1
	for end < len(text) && text[end] != text[open] {
		end++
	}
	if end >= len(text) {
		return nil, nil
	}
	for name = text[:open]; len(name) > 0 && name[0] <= ' '; {
		name = name[1:]
	}
	for len(name) > 0 && (name[len(name)-1] == '=' || name[len(name)-1] <= ' ') {
		name = name[:len(name)-1]
	}
	t.attributes = text[end+1:]
	return name, text[open+1 : end]
}

// appendText reads the text of the element that has just opened.
func (t *tags) appendText(dst []byte) ([]byte, error) {
	for more := !t.isEmpty; more; more = len(t.name) == 0 {
		if err := t.next(); err != nil {
			return dst, err
		}
		if dst = append(appendCharacters(dst, t.before), t.cdata...); len(dst) > maxStringBytes {
			return dst, raw.TooLong(0)
		}
	}
	return dst, nil
}

func appendCharacters(dst, text []byte) []byte {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	}
	for {
		plain, rest, found := bytes.Cut(text, []byte("&"))
		if dst = append(dst, plain...); !found {
			return dst
		}
		var entity []byte
		entity, text, _ = bytes.Cut(rest, []byte(";"))
		dst = appendEntity(dst, string(entity))
	}
}

func appendEntity(dst []byte, entity string) []byte {
	if len(entity) < 2 || entity[0] != '#' {
		return append(dst, html.UnescapeString("&"+entity+";")...)
	}
	digits, base := entity[1:], 10
	if digits[0] == 'x' {
		digits, base = digits[1:], 16
	}
	code, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		return append(dst, "&"+entity+";"...)
	}
	return utf8.AppendRune(dst, rune(code))
}
