package ledger

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
)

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
