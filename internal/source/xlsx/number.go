package xlsx

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// numberFormat is what a cell's format says about its number.
type numberFormat struct {
	hasDate, hasTime, isElapsed bool
	// mask is a format of only zeros and punctuation, such as 00000 or 000-00, and decimals the zeros after its point.
	mask     string
	decimals int
}

func builtInFormat(id int) numberFormat {
	switch {
	case id == 2:
		return parseFormat("0.00")
	case id == 22:
		return numberFormat{hasDate: true, hasTime: true}
	case id == 46:
		return numberFormat{hasTime: true, isElapsed: true}
	case id >= 18 && id <= 21, id == 32, id == 33, id == 45, id == 47:
		return numberFormat{hasTime: true}
	case id >= 14 && id <= 17, id >= 27 && id <= 36, id >= 50 && id <= 58: // the later ones are East Asian
		return numberFormat{hasDate: true}
	}
	return numberFormat{}
}

func parseFormat(code string) (format numberFormat) {
	const longestFormat = 255 // Excel's own limit
	if len(code) > longestFormat {
		return format
	}
	var symbols, mask strings.Builder
	code = strings.TrimLeft(code, "#") // before the zeros, these change nothing
	for code, _, _ = strings.Cut(strings.ToLower(code), ";"); code != ""; {
		var inside string
		char := code[0]
		switch code = code[1:]; {
		case char == '"':
			inside, code, _ = strings.Cut(code, `"`)
			mask.WriteString(inside)
		case char == '[':
			inside, code, _ = strings.Cut(code, "]")
			format.isElapsed = format.isElapsed || inside != "" && strings.Trim(inside, "hms") == ""
		case strings.IndexByte(`\_*`, char) >= 0 && code != "":
			if char == '\\' {
				mask.WriteByte(code[0])
			}
			code = code[1:]
		default:
			symbols.WriteByte(char)
			mask.WriteByte(char)
		}
	}
	bare := symbols.String()
	format.hasTime = format.isElapsed || strings.ContainsAny(bare, "hs")
	format.hasDate = strings.ContainsAny(bare, "yd") || strings.Contains(bare, "m") && !format.hasTime
	if strings.Trim(mask.String(), "0.-/ ()") != "" || strings.Count(mask.String(), "0") != strings.Count(bare, "0") {
		return format
	}
	format.mask = mask.String()
	if whole, decimals, hasPoint := strings.Cut(bare, "."); hasPoint {
		if format.mask = ""; strings.Trim(whole, "0")+strings.Trim(decimals, "0") == "" {
			format.mask, format.decimals = whole, len(decimals)
		}
	}
	return format
}

// appendNumber writes a number cell as what it stands for in a column of the wanted type.
func (b *workbook) appendNumber(dst, text []byte, format numberFormat, wanted *pgtext.Type) []byte {
	isDated := wanted.OID == pgtype.DateOID || wanted.OID == pgtype.TimestampOID || wanted.OID == pgtype.TimestamptzOID
	if format.hasDate || format.hasTime || isDated {
		const lastSerial = 2958466 // the year 10000
		serial, err := strconv.ParseFloat(string(text), 64)
		// With no format to say so, only five digits are a serial: 2026 and 20260131 are not.
		if err == nil && math.Abs(serial) < lastSerial && (format.hasDate || format.hasTime || serial >= 1e4 && serial < 1e5) {
			return b.appendSerial(dst, serial, format, wanted)
		}
	}
	if wanted.OID == pgtype.Float4OID || wanted.OID == pgtype.Float8OID {
		return append(dst, text...)
	}
	start := len(dst)
	dst = appendShown(dst, text, wanted.Category == pgtext.String)
	if wanted.Category == pgtext.String && format.mask != "" {
		return format.pad(dst, start)
	}
	return dst
}

// appendShown drops the binary noise past the 15 digits that a spreadsheet shows, as in 1.1000000000000001.
func appendShown(dst, text []byte, asText bool) []byte {
	const shownDigits = 15
	isNoisy := len(text) > shownDigits+1 && bytes.IndexByte(text, '.') >= 0 && countSignificant(text) > shownDigits
	if !isNoisy && (!asText || !bytes.ContainsAny(text, "eE")) {
		return append(dst, text...)
	}
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil {
		return append(dst, text...)
	}
	if number != math.Trunc(number) {
		number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'e', shownDigits-1, 64), 64)
	}
	return pgtext.AppendFloat(dst, number, 64)
}

func countSignificant(text []byte) int {
	if exponent := bytes.IndexAny(text, "eE"); exponent >= 0 {
		text = text[:exponent]
	}
	text = bytes.Trim(text, "-0.")
	return len(text) - bytes.Count(text, []byte("."))
}

// pad adds the mask's zeros and punctuation to the number at dst[start:]. It never rounds.
func (f numberFormat) pad(dst []byte, start int) []byte {
	if dst[start] == '-' {
		start++
	}
	whole, fraction, _ := strings.Cut(string(dst[start:]), ".")
	if len(fraction) > f.decimals || strings.Trim(whole+fraction, "0123456789") != "" {
		return dst
	}
	shown := []byte(f.mask)
	for i, char := range slices.Backward(shown) {
		if char == '0' && whole != "" {
			shown[i], whole = whole[len(whole)-1], whole[:len(whole)-1]
		}
	}
	dst = append(append(dst[:start], whole...), shown...)
	if f.decimals > 0 {
		dst = append(dst, "."+fraction+strings.Repeat("0", f.decimals-len(fraction))...)
	}
	return dst
}

// appendSerial writes a count of days as a date, a time or both.
func (b *workbook) appendSerial(dst []byte, serial float64, format numberFormat, wanted *pgtext.Type) []byte {
	const dayMillis = 24 * 60 * 60 * 1000
	millis := int64(math.Round(serial * dayMillis))
	isDuration := format.isElapsed || !format.hasDate && wanted.OID == pgtype.IntervalOID
	const longestDuration = math.MaxInt64 / int64(time.Millisecond)
	if isDuration && max(millis, -millis) < longestDuration || millis >= 0 && millis < dayMillis && (!b.is1904 || !format.hasDate) {
		return pgtext.AppendClock(dst, time.Duration(millis)*time.Millisecond)
	}
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	switch day := millis / dayMillis; {
	case b.is1904:
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	case day == 60:
		return append(dst, "1900-02-29"...) // Excel believes in it, and Postgres will not
	case day > 0 && day < 60:
		epoch = epoch.AddDate(0, 0, 1)
	}
	hasTime := millis%dayMillis != 0 || format.hasTime
	return pgtext.AppendMoment(dst, time.UnixMilli(epoch.UnixMilli()+millis).UTC(), hasTime, "")
}
