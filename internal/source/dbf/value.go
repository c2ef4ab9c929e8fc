package dbf

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5/pgtype"
	"golang.org/x/text/transform"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// appendValue appends nothing for a blank value.
func (s *Scanner) appendValue(dst []byte, f *field, value []byte, wanted *pgtext.Type) ([]byte, error) {
	switch f.kind {
	case 'C':
		return s.appendText(dst, trimPadding(value)), nil
	case 'V':
		return s.appendText(dst, value), nil
	case 'Q':
		return pgtext.AppendBytea(dst, value), nil
	case 'N', 'F':
		return appendNumber(dst, value), nil
	case 'D':
		return appendDate(dst, value), nil
	case 'L':
		return appendLogical(dst, value[0]), nil
	case 'I':
		return strconv.AppendInt(dst, int64(int32(binary.LittleEndian.Uint32(value))), 10), nil
	case 'Y':
		const currencyScale = 4
		return pgtext.InsertPoint(strconv.AppendInt(dst, int64(binary.LittleEndian.Uint64(value)), 10), len(dst), currencyScale), nil
	case 'T':
		return appendDateTime(dst, value), nil
	case 'B':
		if len(value) == 8 {
			return pgtext.AppendFloat(dst, math.Float64frombits(binary.LittleEndian.Uint64(value)), 64), nil
		}
	}
	memo, err := s.memos.read(value, s.read)
	if err != nil || len(memo) == 0 {
		return dst, err
	}
	if f.kind != 'M' || f.isBinary && wanted.OID == pgtype.ByteaOID {
		return pgtext.AppendBytea(dst, memo), nil
	}
	return s.appendText(dst, memo), nil
}

func (s *Scanner) appendText(dst, text []byte) []byte {
	if raw.ASCIIPrefix(text) == len(text) {
		return append(dst, text...)
	}
	decoded, _, err := transform.Append(s.decoder, dst, text)
	if err != nil {
		return append(decoded, 0xFF) // the check of each value reports it
	}
	return decoded
}

// trimPadding drops spaces and NULs from the end. Fields are often mostly padding, so it goes by words first.
func trimPadding(value []byte) []byte {
	const spaces = 0x2020202020202020
	for len(value) >= 8 && binary.LittleEndian.Uint64(value[len(value)-8:])&^spaces == 0 {
		value = value[:len(value)-8]
	}
	for len(value) > 0 && value[len(value)-1]&^' ' == 0 {
		value = value[:len(value)-1]
	}
	return value
}

func appendNumber(dst, value []byte) []byte {
	for value = trimPadding(value); len(value) > 0 && value[0] == ' '; {
		value = value[1:]
	}
	if string(value) == "." {
		return dst
	}
	for _, char := range value {
		if char == ',' { // some writers follow their locale
			char = '.'
		}
		dst = append(dst, char)
	}
	return dst
}

func appendDate(dst, value []byte) []byte {
	if value = trimPadding(value); len(value) != len("20060102") {
		return append(dst, value...)
	}
	if string(value) == "00000000" {
		return dst
	}
	return append(dst, value[0], value[1], value[2], value[3], '-', value[4], value[5], '-', value[6], value[7])
}

func appendLogical(dst []byte, char byte) []byte {
	switch char {
	case 'T', 't', 'Y', 'y':
		return append(dst, "true"...)
	case 'F', 'f', 'N', 'n':
		return append(dst, "false"...)
	case ' ', '?', 0:
		return dst
	}
	return append(dst, char)
}

// appendDateTime reads a Julian day and milliseconds. FoxPro keeps whole seconds, and often stores a millisecond less.
func appendDateTime(dst, value []byte) []byte {
	const unixEpochDay = 2440588
	day, millis := int64(binary.LittleEndian.Uint32(value)), int64(binary.LittleEndian.Uint32(value[4:]))
	if day == 0 || len(bytes.TrimSpace(value)) == 0 {
		return dst
	}
	if millis%1000 == 999 {
		millis++
	}
	return pgtext.AppendMoment(dst, time.UnixMilli((day-unixEpochDay)*24*60*60*1000+millis).UTC(), true, "")
}
