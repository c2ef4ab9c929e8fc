package ledger

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/spec"
)

// withoutValues is the message of a run on a table with excluded columns, whose values a fault in the data may quote.
func withoutValues(message string, cause error) string {
	const withheld = "the reason is not recorded, as it may quote an excluded column; a dry run shows it"
	if line, ok := errors.AsType[*spec.LineError](cause); ok {
		return (&spec.LineError{Place: line.Place, Field: line.Field, Reason: withheld}).Error()
	}
	if pg.IsAboutData(cause) {
		return "the server refused a value (SQLSTATE " + pg.Code(cause) + "): " + withheld
	}
	return message
}

// storable quotes a file name or a message that the database might refuse, so that it never fails a run. restored
// undoes it.
func storable(tx pgx.Tx, text string) string {
	isUTF8 := tx.Conn().PgConn().ParameterStatus("server_encoding") == "UTF8"
	isRisky := func(r rune) bool { return r == 0 || r == utf8.RuneError || r >= utf8.RuneSelf && !isUTF8 }
	if strings.ContainsFunc(text, isRisky) || restored(text) != text {
		return strconv.QuoteToASCII(text)
	}
	return text
}

func restored(text string) string {
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return unquoted
	}
	return text
}
