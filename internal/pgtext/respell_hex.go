package pgtext

import (
	"bytes"
	"encoding/hex"
)

func respellBytea(dst, text []byte) ([]byte, bool) {
	digits, isHex := bytes.CutPrefix(text, []byte(`\x`))
	if !isHex {
		return dst, false
	}
	out, err := hex.AppendDecode(dst, digits)
	if err != nil {
		return dst, false
	}
	return out, true
}

func respellUUID(dst, text []byte) ([]byte, bool) {
	if len(text) > 2 && text[0] == '{' && text[len(text)-1] == '}' {
		text = text[1 : len(text)-1]
	}
	var digits [32]byte
	switch {
	case len(text) == 36 && text[8] == '-' && text[13] == '-' && text[18] == '-' && text[23] == '-':
		*(*[8]byte)(digits[0:]) = [8]byte(text[0:])
		*(*[4]byte)(digits[8:]) = [4]byte(text[9:])
		*(*[4]byte)(digits[12:]) = [4]byte(text[14:])
		*(*[4]byte)(digits[16:]) = [4]byte(text[19:])
		*(*[12]byte)(digits[20:]) = [12]byte(text[24:])
	case len(text) == len(digits):
		digits = [32]byte(text)
	default:
		return dst, false
	}
	var value [16]byte
	if _, err := hex.Decode(value[:], digits[:]); err != nil {
		return dst, false
	}
	return append(dst, value[:]...), true
}
