package rules

import (
	"regexp"
	"sync"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
)

var nextval = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`nextval\('(?:[^']|'')*'(?:::regclass)?\)`) })

// defaultOf is the value that the column takes in a new row.
func defaultOf(c *catalog.Column) string {
	if c.Default == "" {
		return cast("NULL", c)
	}
	return cast("("+c.Default+")", c)
}

// StandIn is the default without drawing from a sequence, which no rollback undoes. It puts a negative number made
// from line in that place.
func StandIn(c *catalog.Column, line string) string {
	if c.Client.OID == pgtype.Int2OID {
		line += " % 32767"
	}
	return nextval().ReplaceAllLiteralString(defaultOf(c), "(-1 - "+line+")")
}

// Draws reports whether the column's default draws from a sequence.
func Draws(c *catalog.Column) bool { return nextval().MatchString(c.Default) }
