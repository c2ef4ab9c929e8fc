package clean

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/source/raw"
)

// appendArray turns a JSON array into an array literal, and leaves a literal as it is.
func (c *Column) appendArray(dst, text []byte) ([]byte, error) {
	if c.inner.isDate() {
		if err := c.checkInnerDates(text); err != nil {
			return dst, err
		}
	}
	if text[0] != '[' || !json.Valid(text) {
		return append(dst, text...), nil
	}
	start := len(dst)
	if dst = appendElements(dst, text, raw.IsJSON(c.elem)); bytes.IndexByte(dst[start:], 0) >= 0 {
		return dst, unfit(HoldsNUL(text))
	}
	return dst, nil
}

// HoldsNUL is the reason to refuse a value with a NUL in it.
func HoldsNUL(text []byte) string {
	return raw.Quote(text) + " has a NUL byte, which Postgres cannot store"
}

// appendElements rewrites a valid JSON array in one pass. For an array of JSON values, each element stays JSON.
func appendElements(dst, text []byte, ofJSON bool) []byte {
	for depth := 0; len(text) > 0; {
		length := 1
		switch char := text[0]; {
		case char == '[' && (depth == 0 || !ofJSON):
			dst, depth = append(dst, '{'), depth+1
		case char == ']':
			dst, depth = append(dst, '}'), depth-1
		case char == ',':
			dst = append(dst, ',')
		case char > ' ':
			length = measureJSON(text)
			dst = appendElement(dst, text[:length], ofJSON)
		}
		text = text[length:]
	}
	return dst
}

// measureJSON returns the length of the valid value at the start of text, which is inside an array.
func measureJSON(text []byte) int {
	depth, quoted := 0, false
	for at := 0; ; at++ {
		switch char := text[at]; {
		case char == '\\':
			at++
		case char == '"':
			quoted = !quoted
		case quoted:
		case depth == 0 && (char == ',' || char == ']' || char <= ' '):
			return at
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		}
	}
}

func appendElement(dst, element []byte, ofJSON bool) []byte {
	if string(element) == "null" {
		return append(dst, "NULL"...)
	}
	if element[0] == '"' && !ofJSON {
		if bytes.IndexByte(element, '\\') < 0 {
			return append(dst, element...)
		}
		var unquoted string
		_ = json.Unmarshal(element, &unquoted) // it is valid
		element = []byte(unquoted)
	}
	dst = append(dst, '"')
	for _, char := range element {
		if char == '"' || char == '\\' {
			dst = append(dst, '\\')
		}
		dst = append(dst, char)
	}
	return append(dst, '"')
}

// checkInnerDates refuses an array or a range with a date that Postgres would misread, or keep only part of.
func (c *Column) checkInnerDates(text []byte) error {
	for element := range bytes.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(`{}[]()",\`, r) }) {
		element = trim(element)
		parts, rest, isDate := splitDate(element, dateFormat{shortYear: true})
		if !isDate {
			continue
		}
		if parts[0].digits < 4 {
			return unfitf(text, "has a date that does not start with its year; inside an array or a range, write it like 2026-01-31")
		}
		t, ok := parseClock(rest)
		if !ok || t.namesUTC {
			return unfitf(text, "has an unclear time; inside an array or a range, write it like 2026-01-31 09:30:00+03")
		}
		if err := t.checkKept(c.inner, element); err != nil {
			return err
		}
	}
	return nil
}
