package jsonl

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const maxDepth = 1000

var (
	errSyntax    = errors.New("not JSON")
	errTooDeep   = errors.New("passes the limit of JSON nested 1,000 deep")
	errSurrogate = errors.New(`has a \u escape that is half of a character`)
)

// parser checks JSON and finds where its values end. Its methods take a place in the text and return the place
// after what they read, or where they set fault.
type parser struct {
	text      []byte // with raw.Slack of capacity beyond
	multiline bool   // a newline is space
	fault     error
}

func (p *parser) fail(at int, fault error) int {
	p.fault = fault
	return at
}

func (p *parser) peek(at int) byte {
	if uint(at) < uint(len(p.text)) {
		return p.text[at]
	}
	return 0
}

func (p *parser) skipSpace(at int) int {
	for ; at < len(p.text); at++ {
		if char := p.text[at]; char > ' ' || char != ' ' && char != '\t' && char != '\r' && (char != '\n' || !p.multiline) {
			break
		}
	}
	return at
}

// skipString starts at the opening quote, and looks at eight bytes at a time.
func (p *parser) skipString(at int) (end int, escaped bool) {
	const ones = 0x0101010101010101
	text := p.text
	for at++; at < len(text); {
		word := binary.LittleEndian.Uint64(text[at : at+8])
		// Subtracting sets the top bit of the first byte that is a quote, a backslash or below a space.
		special := (((word ^ '"'*ones) - ones) | ((word ^ '\\'*ones) - ones) | (word - ' '*ones)) &^ word & (0x80 * ones)
		if special == 0 {
			at += 8
			continue
		}
		at += bits.TrailingZeros64(special) / 8
		if char := p.peek(at); char == '"' {
			return at + 1, escaped
		} else if char != '\\' || !p.isEscape(at+1) {
			break
		}
		at, escaped = at+2, true
	}
	return p.fail(min(at, len(text)), errSyntax), escaped
}

func (p *parser) isEscape(at int) bool {
	if p.peek(at) == 'u' && at+5 <= len(p.text) {
		_, err := strconv.ParseUint(string(p.text[at+1:at+5]), 16, 16)
		return err == nil
	}
	return strings.IndexByte(`"\/bfnrt`, p.peek(at)) >= 0
}

// name reads a member's name and its colon.
func (p *parser) name(at int) (name []byte, escaped bool, end int) {
	if p.peek(at) != '"' {
		return nil, false, p.fail(at, errSyntax)
	}
	if end, escaped = p.skipString(at); p.fault != nil {
		return nil, false, end
	}
	name = p.text[at+1 : end-1]
	if end = p.skipSpace(end); p.peek(end) != ':' {
		return nil, false, p.fail(end, errSyntax)
	}
	return name, escaped, end + 1
}

// skipValue reads a value that is inside depth others.
func (p *parser) skipValue(at, depth int) int {
	switch char := p.peek(at); char {
	case '"':
		end, _ := p.skipString(at)
		return end
	case '{', '[':
		return p.skipNested(at, char+2, depth+1) // in ASCII, each closes two places on
	case 't':
		return p.skipWord(at, "true")
	case 'f':
		return p.skipWord(at, "false")
	case 'n':
		return p.skipWord(at, "null")
	}
	return p.skipNumber(at)
}

func (p *parser) skipWord(at int, word string) int {
	if len(p.text)-at < len(word) || string(p.text[at:at+len(word)]) != word {
		return p.fail(at, errSyntax)
	}
	return at + len(word)
}

func (p *parser) skipNested(at int, closer byte, depth int) int {
	if depth > maxDepth {
		return p.fail(at, errTooDeep)
	}
	if at = p.skipSpace(at + 1); p.peek(at) == closer {
		return at + 1
	}
	for {
		if closer == '}' {
			if _, _, at = p.name(at); p.fault != nil {
				return at
			}
		}
		if at = p.skipValue(p.skipSpace(at), depth); p.fault != nil {
			return at
		}
		switch at = p.skipSpace(at); p.peek(at) {
		case closer:
			return at + 1
		case ',':
			at = p.skipSpace(at + 1)
		default:
			return p.fail(at, errSyntax)
		}
	}
}

func (p *parser) skipNumber(at int) int {
	if p.peek(at) == '-' {
		at++
	}
	if p.peek(at) == '0' {
		at++
	} else if at = p.skipDigits(at); p.fault != nil {
		return at
	}
	if p.peek(at) == '.' {
		at = p.skipDigits(at + 1)
	}
	if p.peek(at)|0x20 == 'e' && p.fault == nil {
		if at++; p.peek(at) == '+' || p.peek(at) == '-' {
			at++
		}
		at = p.skipDigits(at)
	}
	return at
}

func (p *parser) skipDigits(from int) int {
	at, text := from, p.text
	for at < len(text) && text[at]-'0' <= 9 {
		at++
	}
	if at == from {
		p.fault = errSyntax
	}
	return at
}

// appendUnescaped decodes the inside of a string that skipString accepted.
func (p *parser) appendUnescaped(dst, text []byte) []byte {
	for {
		plain, rest, found := bytes.Cut(text, []byte(`\`))
		if dst = append(dst, plain...); !found {
			return dst
		}
		if rest[0] != 'u' {
			dst, text = append(dst, "\"\\/\b\f\n\r\t"[strings.IndexByte(`"\/bfnrt`, rest[0])]), rest[1:]
			continue
		}
		char := hexRune(rest[1:5])
		if text = rest[5:]; utf16.IsSurrogate(char) {
			if bytes.HasPrefix(text, []byte(`\u`)) {
				char, text = utf16.DecodeRune(char, hexRune(text[2:6])), text[6:]
			}
			if char <= 0xFFFF {
				p.fault = errSurrogate
			}
		}
		dst = utf8.AppendRune(dst, char)
	}
}

func hexRune(digits []byte) (char rune) {
	for _, digit := range digits {
		char = char<<4 | rune(digit&0xF+digit>>6*9)
	}
	return char
}
