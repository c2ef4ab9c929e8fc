package source

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/source/raw"
	"github.com/pgdifflog/pgdifflog/spec"
)

// A rejects file is known by its first two fields.
const (
	lineField   = "pgdifflog_line"
	reasonField = "pgdifflog_reason"
)

func isRejects(start []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(start, "\ufeff{ \""), []byte(lineField))
}

// rejectsRequest drops the options that described the original file.
func rejectsRequest(req request, start []byte) request {
	req.reading, req.wanted = spec.Reading{Format: "csv"}, []string{lineField, reasonField}
	if bytes.HasPrefix(bytes.TrimPrefix(start, []byte("\ufeff")), []byte("{")) {
		req.reading.Format = "jsonl"
	}
	return req
}

func appendCSV(dst []byte, line, reason string, values []*string) []byte {
	dst = append(dst, line...)
	for _, value := range slices.Concat([]*string{&reason}, values) {
		if dst = append(dst, ','); value == nil {
			continue
		}
		text := *value
		if needsGuard(text) {
			text = "'" + text
		}
		if text == "" || strings.ContainsAny(text, ",;\t|\"\r\n") {
			text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		dst = append(dst, text...)
	}
	return append(dst, '\n')
}

// needsGuard reports whether a spreadsheet could take text for a formula, which an apostrophe in front prevents.
// Such text behind apostrophes of its own gets one more, so that taking one off is always right.
func needsGuard(text string) bool {
	bare := strings.TrimLeft(text, "' ")
	return bare != "" && strings.IndexByte("=+-@\t\r", bare[0]) >= 0 && !isPlainNumber(strings.Replace(text, ",", ".", 1))
}

func isPlainNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 64)
	return err == nil && strings.Trim(text, "0123456789+-.e") == ""
}

func unguard(text string) string {
	if bare, guarded := strings.CutPrefix(text, "'"); guarded && needsGuard(bare) {
		return bare
	}
	return text
}

func (w *Rejects) appendJSON(dst []byte, line, reason string, bad pgtext.BadLine) []byte {
	dst = append(dst, `{"`+lineField+`":`+line+`,"`+reasonField+`":`...)
	dst = pgtext.AppendJSONQuoted(dst, []byte(reason))
	if w.isMisshapen(bad) { // it stays broken until someone mends it
		text := strings.NewReplacer("\r", " ", "\n", " ").Replace(*bad.Values[0])
		return append(dst, ","+strings.TrimPrefix(strings.TrimSpace(text), "{")+"\n"...)
	}
	header := w.header()
	for i, value := range w.values(bad) {
		pick := w.picks[i]
		if w.reader.badRows[bad.Line][pick] == pgtext.Lacking {
			continue
		}
		dst = append(pgtext.AppendJSONQuoted(append(dst, ','), []byte(*header[i])), ':')
		switch {
		case value == nil:
			dst = append(dst, "null"...)
		case raw.IsJSON(w.reader.chunk.Wanted[w.reader.picks[pick].Field]):
			dst = append(dst, strings.NewReplacer("\r", " ", "\n", " ").Replace(*value)...)
		default:
			dst = pgtext.AppendJSONQuoted(dst, []byte(*value))
		}
	}
	return append(dst, "}\n"...)
}

// restoreRejects undoes what writing a rejects file added to its lines.
func restoreRejects(chunk *raw.Chunk, isJSON bool) {
	if isJSON {
		for _, bad := range chunk.Bad {
			*bad.Values[0] = withoutReason(*bad.Values[0])
		}
		return
	}
	for i, span := range chunk.Spans {
		if raw.HasText(span) && chunk.Data[span.Start] == '\'' && needsGuard(string(chunk.Value(span)[1:])) {
			chunk.Spans[i].Start++
		}
	}
	for i, bad := range chunk.Bad {
		chunk.Bad[i].Values = bad.Values[min(2, len(bad.Values)):]
		for _, value := range chunk.Bad[i].Values {
			if value != nil {
				*value = unguard(*value)
			}
		}
	}
}

func withoutReason(line string) string {
	_, rest, _ := strings.Cut(line, `"`+reasonField+`":`)
	reason, err := strconv.QuotedPrefix(rest)
	if err != nil {
		return line
	}
	return "{" + strings.TrimPrefix(rest[len(reason):], ",")
}
