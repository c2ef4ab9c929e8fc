package pgtext

import (
	"encoding/binary"
	"encoding/hex"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The characters that JSON escapes with one letter, and those letters.
const jsonEscaped, jsonEscapeLetters = "\"\\\b\f\n\r\t", `"\bfnrt`

// AppendJSONQuoted appends UTF-8 text as a JSON string, escaped as Postgres does it.
func AppendJSONQuoted(dst, text []byte) []byte {
	dst = append(dst, '"')
	for {
		plain := plainJSONPrefix(text)
		dst = append(dst, text[:plain]...)
		if plain == len(text) {
			return append(dst, '"')
		}
		dst, text = appendJSONRune(dst, rune(text[plain])), text[plain+1:]
	}
}

// plainJSONPrefix counts the leading bytes that a JSON string holds as they are.
func plainJSONPrefix(text []byte) int {
	for i, c := range text {
		if needsJSONEscape(c) {
			return i
		}
	}
	return len(text)
}

func needsJSONEscape(c byte) bool { return c < ' ' || c == '"' || c == '\\' }

func appendJSONRune(dst []byte, r rune) []byte {
	if r >= utf8.RuneSelf || !needsJSONEscape(byte(r)) {
		return utf8.AppendRune(dst, r)
	}
	if i := strings.IndexByte(jsonEscaped, byte(r)); i >= 0 {
		return append(dst, '\\', jsonEscapeLetters[i])
	}
	return hex.AppendEncode(append(dst, `\u00`...), []byte{byte(r)})
}

// appendJSONString respells the string that starts text.
func appendJSONString(dst, text []byte) (out, rest []byte) {
	end := 1 + plainJSONPrefix(text[1:])
	for end < len(text) {
		if text[end] == '"' {
			return append(dst, text[:end+1]...), text[end+1:]
		}
		r, after := cutJSONEscape(text[end:])
		if r == 0 {
			break
		}
		dst, text = appendJSONRune(append(dst, text[:end]...), r), after
		end = plainJSONPrefix(text)
	}
	return nil, nil
}

// cutJSONEscape returns zero for a bad escape, half a surrogate pair and \u0000, all of which jsonb refuses.
func cutJSONEscape(text []byte) (r rune, rest []byte) {
	if len(text) < 2 || text[0] != '\\' {
		return 0, nil
	}
	if i := strings.IndexByte(jsonEscapeLetters, text[1]); i >= 0 {
		return rune(jsonEscaped[i]), text[2:]
	}
	if text[1] == '/' {
		return '/', text[2:]
	}
	if r, rest = cutCodeUnit(text); !utf16.IsSurrogate(r) {
		return r, rest
	}
	low, rest := cutCodeUnit(rest)
	if r = utf16.DecodeRune(r, low); r == utf8.RuneError {
		return 0, nil
	}
	return r, rest
}

// cutCodeUnit reads \uXXXX, or returns zero.
func cutCodeUnit(text []byte) (unit rune, rest []byte) {
	const length = len(`\u0000`)
	if len(text) < length || text[0] != '\\' || text[1] != 'u' {
		return 0, nil
	}
	var value [2]byte
	if _, err := hex.Decode(value[:], text[2:length]); err != nil {
		return 0, nil
	}
	return rune(binary.BigEndian.Uint16(value[:])), text[length:]
}
