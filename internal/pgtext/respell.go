package pgtext

import (
	"math"
	"unicode/utf8"

	"github.com/jackc/pgx/v5/pgtype"
)

// Respell appends to dst the bytes that binary COPY would send for the value that Postgres would store for text,
// which is valid UTF-8 with no NUL. Where the text is invalid, would be rounded or cut, or has a spelling whose
// meaning depends on the server, it returns dst at its old length and false, and the server must decide.
//
// A Respell keeps no state, so goroutines may share one.
type Respell func(dst, text []byte) ([]byte, bool)

// Respeller returns the Respell for a type, or nil where there is none. A timestamptz that has no offset is read
// in zone, and declined where that does not cover it.
func Respeller(t Type, zone Zone) Respell {
	switch t.OID {
	case pgtype.BoolOID:
		return respellBool
	case pgtype.Int2OID:
		return respellInt2
	case pgtype.Int4OID:
		return respellInt4
	case pgtype.Int8OID:
		return respellInt8
	case pgtype.Float4OID:
		return respellFloat4
	case pgtype.Float8OID:
		return respellFloat8
	case pgtype.NumericOID:
		return numericRespeller(t)
	case pgtype.UUIDOID:
		return respellUUID
	case pgtype.ByteaOID:
		return respellBytea
	case pgtype.DateOID:
		return respellDate
	case pgtype.TimeOID:
		return timeRespeller(t.Typmod)
	case pgtype.TimestampOID:
		return timestampRespeller(t.Typmod, UTC(), false)
	case pgtype.TimestamptzOID:
		return timestampRespeller(t.Typmod, zone, true)
	case pgtype.IntervalOID:
		if t.Typmod < 0 { // one with a precision or with fields may be rounded
			return respellInterval
		}
	case pgtype.Int4rangeOID:
		return integerBounds(respellInt4, math.MaxInt32).respellRange
	case pgtype.Int8rangeOID:
		return integerBounds(respellInt8, math.MaxInt64).respellRange
	case pgtype.DaterangeOID:
		return integerBounds(respellDate, math.MaxInt32).respellRange
	case pgtype.TsrangeOID:
		return bounds{respell: timestampRespeller(-1, UTC(), false)}.respellRange
	case pgtype.TstzrangeOID:
		return bounds{respell: timestampRespeller(-1, zone, true)}.respellRange
	case pgtype.TextOID, pgtype.VarcharOID, pgtype.BPCharOID:
		return stringRespeller(t)
	case pgtype.JSONOID:
		return respellJSON
	case pgtype.JSONBOID:
		return respellJSONB
	}
	return arrayRespeller(t, zone)
}

// typmodOffset is what Postgres adds to a length or a numeric's precision and scale to make a typmod.
const typmodOffset = 4

func stringRespeller(t Type) Respell {
	if t.Typmod < typmodOffset {
		return func(dst, text []byte) ([]byte, bool) { return append(dst, text...), true }
	}
	length := int(t.Typmod - typmodOffset)
	if t.OID == pgtype.VarcharOID {
		return func(dst, text []byte) ([]byte, bool) {
			if len(text) > length && countRunes(text) > length {
				return dst, false
			}
			return append(dst, text...), true
		}
	}
	return func(dst, text []byte) ([]byte, bool) {
		padding := length - countRunes(text)
		if padding < 0 {
			return dst, false
		}
		return appendRepeated(append(dst, text...), ' ', padding), true
	}
}

// countRunes is utf8.RuneCount for valid text, which need not be decoded.
func countRunes(text []byte) (count int) {
	for _, c := range text {
		if utf8.RuneStart(c) {
			count++
		}
	}
	return count
}

func appendRepeated(dst []byte, c byte, count int) []byte {
	for range count {
		dst = append(dst, c)
	}
	return dst
}

func respellBool(dst, text []byte) ([]byte, bool) {
	if len(text) == 0 {
		return dst, false
	}
	switch first := text[0] | lowerCaseBit; {
	case first == 't' && abbreviates(text, "true"), first == 'y' && abbreviates(text, "yes"),
		string(text) == "1", len(text) == 2 && abbreviates(text, "on"):
		return append(dst, 1), true
	case first == 'f' && abbreviates(text, "false"), first == 'n' && abbreviates(text, "no"),
		string(text) == "0", len(text) >= 2 && abbreviates(text, "off"):
		return append(dst, 0), true
	}
	return dst, false
}

const lowerCaseBit = 0x20

// abbreviates reports whether text, in any case, starts word, which is all small letters.
func abbreviates(text []byte, word string) bool {
	if len(text) > len(word) {
		return false
	}
	for i, c := range text {
		if c|lowerCaseBit != word[i] {
			return false
		}
	}
	return true
}

// spells reports whether text, in any case, is word, which is all small letters.
func spells(text []byte, word string) bool { return len(text) == len(word) && abbreviates(text, word) }
