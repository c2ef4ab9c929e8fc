package rules

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	zeroWidthSpace     = '\u200b'
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	byteOrderMark      = '\ufeff'
)

func appendTrimmed(dst, text []byte) []byte {
	return append(dst, bytes.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == zeroWidthSpace || r == byteOrderMark
	})...)
}

// appendSqueezed turns each run of white space, no-break spaces included, into one blank.
func appendSqueezed(dst, text []byte) []byte {
	inSpace := false
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		isSpace := unicode.IsSpace(r)
		if !isSpace {
			dst = append(dst, text[i:i+size]...)
		} else if !inSpace {
			dst = append(dst, ' ')
		}
		inSpace = isSpace
		i += size
	}
	return dst
}

func newLowerStep() textStep { return newCaseStep(cases.Lower(language.Und), 'A', 'Z') }
func newUpperStep() textStep { return newCaseStep(cases.Upper(language.Und), 'a', 'z') }

// newCaseStep follows Unicode's full mappings, under which ß becomes SS and a final Σ becomes ς. ASCII text only
// needs the letters from first to last flipped.
func newCaseStep(caser cases.Caser, first, last byte) textStep {
	var mapping transform.Transformer = caser
	return func(dst, text []byte) []byte {
		if !isASCIIText(text) {
			dst, _, _ = transform.Append(mapping, dst, text) // a Caser fails only for want of room, which Append gives
			return dst
		}
		for _, c := range text {
			if first <= c && c <= last {
				c ^= 'a' - 'A'
			}
			dst = append(dst, c)
		}
		return dst
	}
}

func appendComposed(dst, text []byte) []byte { return append(dst, norm.NFC.Bytes(text)...) }

// appendDigits keeps the decimal digits of any script, as 0 to 9.
func appendDigits(dst, text []byte) []byte {
	for _, r := range string(text) {
		if !unicode.IsDigit(r) {
			continue
		}
		// Unicode encodes digits in runs that go from zero to nine, some of them back to back.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		dst = append(dst, '0'+byte((r-zero)%10))
	}
	return dst
}

// isWordRune counts marks and joiners too, which Indic and Persian words have inside them.
func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsNumber(r) || r == zeroWidthNonJoiner || r == zeroWidthJoiner
}

// firstToken returns the word that a text starts with, or else its first character.
func firstToken(text []byte) (token []byte, isWord bool) {
	end := 0
	for end < len(text) {
		r, size := utf8.DecodeRune(text[end:])
		if !isWordRune(r) {
			if end == 0 {
				return text[:size], false
			}
			break
		}
		end += size
	}
	return text[:end], end > 0
}

// appendWordArray writes a text's words as Postgres prints a text array. Of all words only NULL needs quotes.
func appendWordArray(dst, text []byte) []byte {
	dst = append(dst, '{')
	start := len(dst)
	for len(text) > 0 {
		token, isWord := firstToken(text)
		text = text[len(token):]
		if !isWord {
			continue
		}
		if len(dst) > start {
			dst = append(dst, ',')
		}
		if len(token) == len("null") && bytes.EqualFold(token, []byte("null")) {
			dst = append(append(append(dst, '"'), token...), '"')
		} else {
			dst = append(dst, token...)
		}
	}
	return append(dst, '}')
}
