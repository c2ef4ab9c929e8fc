package delimited

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/spec"
)

// dialects lists the ways to punctuate a file that the options leave open, the likeliest first. stated is the
// delimiter of a sep= line.
func dialects(reading spec.Reading, stated string, newline byte) ([]dialect, error) {
	delimiters := []string{",", ";", "\t", "|"}
	if given := cmp.Or(reading.Delimiter, stated); given != "" {
		delimiters = []string{given}
	} else if reading.Format == "tsv" {
		delimiters = []string{"\t", ",", ";", "|"}
	}
	list := make([]dialect, len(delimiters))
	for i, delimiter := range delimiters {
		var err error
		if list[i], err = newDialect(delimiter, cmp.Or(reading.Quote, `"`), reading.Escape); err != nil {
			return nil, err
		}
		list[i].newline = newline
	}
	return list, nil
}

func newDialect(delimiter, quote, escape string) (d dialect, err error) {
	if d.delimiter, err = character("delimiter", delimiter); err != nil {
		return d, err
	}
	if strings.EqualFold(quote, "none") {
		d.quote, d.escape = d.delimiter, d.delimiter
		return d, nil
	}
	if d.quote, err = character("quote", quote); err != nil {
		return d, err
	}
	if d.escape, err = character("escape", cmp.Or(escape, quote)); err != nil {
		return d, err
	}
	if d.delimiter == d.quote || d.delimiter == d.escape {
		return d, spec.Usagef("the delimiter %q cannot also be the quote or the escape", delimiter)
	}
	return d, nil
}

func character(option, text string) (byte, error) {
	if text == `\t` || strings.EqualFold(text, "tab") {
		return '\t', nil
	}
	if len(text) != 1 || text[0] >= utf8.RuneSelf || strings.ContainsAny(text, "\x00\r\n") {
		return 0, spec.Usagef("%s must be one ASCII character, or tab, not %q", option, text)
	}
	return text[0], nil
}

// newlineOf returns CR for a file whose first line ends in a bare one, as Excel for Mac writes, and else LF.
func newlineOf(text []byte) byte {
	if at := bytes.IndexAny(text, "\r\n"); at >= 0 && text[at] == '\r' && bytes.Count(text[:at], []byte(`"`))%2 == 0 &&
		!bytes.HasPrefix(bytes.TrimLeft(text[at:], "\r"), []byte("\n")) {
		return '\r'
	}
	return '\n'
}

// statedDelimiter reads Excel's sep=; line, and returns its length.
func statedDelimiter(text []byte, newline byte) (delimiter string, length int) {
	line, _, _ := bytes.Cut(text, []byte{newline})
	stated := bytes.Trim(line, "\"\r")
	if len(stated) != len("sep=;") || !bytes.EqualFold(stated[:4], []byte("sep=")) {
		return "", 0
	}
	return string(stated[4:]), min(len(line)+1, len(text))
}
