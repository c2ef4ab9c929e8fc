package raw

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/spec"
)

// Faultf returns an error about a line, or about the whole file for line 0. The caller of a Scanner adds the
// file's name.
func Faultf(line int64, format string, args ...any) error {
	return &spec.LineError{Place: spec.Place{Line: line}, Reason: fmt.Sprintf(format, args...)}
}

// TooManyFields is the refusal of a line past MaxFields.
func TooManyFields(line int64) error {
	return Faultf(line, "passes the limit of 1,600 fields")
}

// TooLong is the refusal of a record past MaxRecordBytes.
func TooLong(line int64) error { return Faultf(line, "%v", ErrTooLong) }

// Unnamed is the reason to refuse a value in a place that has no field.
func Unnamed(value []byte, place int) string {
	return fmt.Sprintf("has %s in field %d, which the header does not name", Quote(value), place+1)
}

// Quote shows a value in a message, cut to a readable length.
func Quote[Text string | []byte](value Text) string {
	const longest = 80
	if len(value) <= longest {
		return strconv.Quote(string(value))
	}
	end := longest
	for end > longest-3 && value[end]&0xC0 == 0x80 {
		end--
	}
	return strconv.Quote(string(value[:end])) + "..."
}

// NotUTF8 is the reason to refuse text in an encoding that nothing names.
func NotUTF8[Text string | []byte](value Text) string {
	return Quote(value) + " is not UTF-8; name the file's encoding, as in --encoding windows-1252"
}

// List shows the first few of some names in a message.
func List(items []string) string {
	const most = 12
	quoted := make([]string, 0, most+1)
	for _, item := range items[:min(len(items), most)] {
		quoted = append(quoted, Quote(item))
	}
	if len(items) > most {
		quoted = append(quoted, "...")
	}
	return strings.Join(quoted, ", ")
}
