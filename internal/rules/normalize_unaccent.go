package rules

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// appendUnaccented removes the marks that people leave out when they type: accents on Latin and Greek letters,
// stress marks and the dots of ё in Cyrillic, and the vowel points of Hebrew and Arabic. Marks that make another
// letter stay: й, ї, が, and the vowel signs of Indic scripts and Thai.
func appendUnaccented(dst, text []byte) []byte {
	if isASCIIText(text) {
		return append(dst, text...)
	}
	// Composing first makes и with a combining breve the letter й.
	text = norm.NFC.Bytes(text)
	var base rune
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r < utf8.RuneSelf, 'А' <= r && r <= 'я':
			base, dst = r, utf8.AppendRune(dst, r)
		case !unicode.Is(unicode.Mn, r):
			base, dst = r, appendBareLetter(dst, r, text[i:i+size])
		case !isOptionalMark(r, base):
			dst = append(dst, text[i:i+size]...)
		}
		i += size
	}
	return dst
}

func isOptionalMark(mark, base rune) bool {
	switch {
	case unicode.In(base, unicode.Latin, unicode.Greek, unicode.Hebrew):
		return true
	case unicode.Is(unicode.Cyrillic, base):
		return mark == '\u0300' || mark == '\u0301'
	default:
		return '\u064b' <= mark && mark <= '\u0652' || mark == '\u0670' // Arabic short vowels; a hamza is a letter
	}
}

func appendBareLetter(dst []byte, r rune, encoded []byte) []byte {
	if unicode.In(r, unicode.Latin, unicode.Greek) && unicode.IsLetter(r) {
		if parts := norm.NFD.Properties(encoded).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
	}
	lower := unicode.ToLower(r)
	plain := plainSpelling(lower)
	if plain == "" {
		return utf8.AppendRune(dst, r)
	}
	for _, letter := range plain {
		if lower != r {
			letter = unicode.ToUpper(letter)
		}
		dst = utf8.AppendRune(dst, letter)
	}
	return dst
}

// plainSpelling covers the lower-case letters that decomposition does not: strokes, hooks and ligatures.
func plainSpelling(r rune) string {
	switch r {
	case 'ё', 'ѐ':
		return "е"
	case 'ѝ':
		return "и"
	case 'æ':
		return "ae"
	case 'ƀ', 'ɓ':
		return "b"
	case 'đ', 'ð', 'ɗ', 'ɖ':
		return "d"
	case 'ǥ':
		return "g"
	case 'ħ':
		return "h"
	case 'ı', 'ɨ':
		return "i"
	case 'ƙ':
		return "k"
	case 'ł', 'ŀ':
		return "l"
	case 'ŋ', 'ɲ':
		return "n"
	case 'ø':
		return "o"
	case 'œ':
		return "oe"
	case 'ß':
		return "ss"
	case 'ŧ':
		return "t"
	case 'þ':
		return "th"
	case 'ƴ':
		return "y"
	case 'ƶ':
		return "z"
	case 'ĳ', 'ſ', 'ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ', 'ﬅ', 'ﬆ', 'ǉ', 'ǌ', 'ǳ':
		return norm.NFKC.String(string(r))
	case 'ǆ':
		return "dz"
	}
	return ""
}
