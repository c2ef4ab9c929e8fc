package raw

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pgdifflog/pgdifflog/spec"
)

// Encoding returns the encoding with this name, as a browser, IANA or Postgres (WIN1251) spells it. No name
// means UTF-8.
func Encoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	postgres := strings.NewReplacer("win", "cp", "_", "-", "koi8", "koi8-", "utf16", "utf-16").Replace(strings.ToLower(name))
	for _, spelling := range []string{name, postgres} {
		if found, err := htmlindex.Get(spelling); err == nil && found != encoding.Replacement {
			return found, nil
		}
		if found, err := ianaindex.IANA.Encoding(spelling); err == nil && found != nil {
			return found, nil
		}
	}
	return nil, spec.Usagef("unknown encoding %q; use a name such as utf-8, utf-16le, windows-1251, cp866 or shift_jis", name)
}

// Decode returns text as UTF-8. A byte-order mark overrides the encoding. Invalid bytes stay invalid, so that the
// check of each value finds them and can name the line.
func Decode(in io.Reader, from encoding.Encoding, start []byte) (io.Reader, error) {
	switch mark := string(start); {
	case strings.HasPrefix(mark, "\ufeff"):
		_, err := io.CopyN(io.Discard, in, int64(len("\ufeff")))
		return in, err
	case strings.HasPrefix(mark, "\xff\xfe"), strings.HasPrefix(mark, "\xfe\xff"):
		from = unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	case from == unicode.UTF8:
		return in, nil
	}
	return transform.NewReader(bufio.NewReaderSize(in, 64<<10), Decoder(from)), nil // it asks for 4 KiB at a time
}

// Decoder is an encoding's own decoder, but for two things. It leaves an invalid byte where that would put U+FFFD
// in silence, and it copies the ASCII of a one-byte code page a word at a time, which is five times as fast.
func Decoder(from encoding.Encoding) transform.Transformer {
	if from == unicode.UTF8 {
		return transform.Nop
	}
	page, ok := from.(*charmap.Charmap)
	return decoder{Transformer: from.NewDecoder(), extendsASCII: ok && page.DecodeByte('A') == 'A'}
}

type decoder struct {
	transform.Transformer
	extendsASCII bool
}

const highBits = 0x8080808080808080

func (d decoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for {
		end := len(src)
		if d.extendsASCII {
			plain := copy(dst[written:], src[read:read+ASCIIPrefix(src[read:])])
			written, read = written+plain, read+plain
			for end = read; end < len(src) && (end == read || src[end] >= utf8.RuneSelf); {
				end++
			}
		}
		out, in, err := d.Transformer.Transform(dst[written:], src[read:end], atEOF)
		spoilReplacements(dst[written : written+out])
		written, read = written+out, read+in
		if err != nil || end == len(src) {
			return written, read, err
		}
	}
}

// ASCIIPrefix counts the bytes before the first one outside ASCII.
func ASCIIPrefix(text []byte) int {
	count := 0
	for count+8 <= len(text) && binary.LittleEndian.Uint64(text[count:])&highBits == 0 {
		count += 8
	}
	for count < len(text) && text[count] < utf8.RuneSelf {
		count++
	}
	return count
}

func spoilReplacements(text []byte) {
	for {
		at := bytes.Index(text, []byte(string(utf8.RuneError)))
		if at < 0 {
			return
		}
		text[at] = 0xFF
		text = text[at:]
	}
}
