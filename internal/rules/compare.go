package rules

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// IsExact reports whether two values of the column are equal only where they are the same. That is not so for
// citext, for 1.0 and 1.00 in a plain numeric, or for a float's two zeros.
func IsExact(c *catalog.Column) bool {
	switch c.Client.OID {
	case pgtype.BoolOID, pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID, pgtype.OIDOID, pgtype.TIDOID, pgtype.UUIDOID,
		pgtype.DateOID, pgtype.TimeOID, pgtype.TimestampOID, pgtype.TimestamptzOID, pgtype.ByteaOID:
		return true
	case pgtype.TextOID, pgtype.VarcharOID:
		return c.Deterministic
	case pgtype.BPCharOID, pgtype.NumericOID:
		return c.Deterministic && c.Client.Typmod >= 0
	default:
		return c.Client.Category == pgtext.Enum
	}
}

// carriesExactly reports whether a cast from one column's type to the other's keeps each value as it is, or fails.
func carriesExactly(from, to *catalog.Column) bool {
	bothOf := func(oids ...uint32) bool {
		return slices.Contains(oids, from.Client.OID) && slices.Contains(oids, to.Client.OID)
	}
	return IsExact(from) && IsExact(to) &&
		(from.Sized == to.Sized || bothOf(pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID) || bothOf(pgtype.TextOID, pgtype.VarcharOID))
}

// Differs is the condition that the column's new value is a change. It is never NULL.
func (c *Column) Differs() string {
	distinct := c.Old + " IS DISTINCT FROM " + c.New
	switch oid := c.Client.OID; {
	case IsExact(c.Column) && c.Collation == "":
		return "(" + distinct + ")"
	case IsExact(c.Column), oid == pgtype.TextOID, oid == pgtype.VarcharOID:
		return "(" + distinct + ` COLLATE "C")`
	case oid == pgtype.NumericOID:
		return fmt.Sprintf("(%s OR scale(%s) IS DISTINCT FROM scale(%s))", distinct, c.Old, c.New)
	case oid == pgtype.Float4OID || oid == pgtype.Float8OID:
		return fmt.Sprintf("(%s OR (%s = 0 AND %[2]s::text <> %s::text) IS TRUE)", distinct, c.Old, c.New)
	default:
		// Equal images are the quick answer. One value can have two, so the text has the last word.
		return fmt.Sprintf(`(record_image_ne(ROW(%s), ROW(%s)) AND format('%%L', %[1]s) COLLATE "C" <> format('%%L', %[2]s) COLLATE "C")`,
			c.Old, c.New)
	}
}

// Same is the condition that two values of a key column match.
func (c *Column) Same(left, right string) string { return Same(c.Column, left, right, c.Nulls) }

// SameOrNull is Same for values that have not been probed for NULLs.
func (c *Column) SameOrNull(left, right string) string {
	return Same(c.Column, left, right, !c.NotNull)
}

// Same is the condition that two values of a column are equal, and with nulls that NULL equals NULL. Unlike
// IS NOT DISTINCT FROM, that form can be hashed.
func Same(c *catalog.Column, left, right string, nulls bool) string {
	left, right = plain(left, c), plain(right, c)
	if !nulls {
		return left + " = " + right
	}
	same := fmt.Sprintf("ARRAY[%s] = ARRAY[%s]", left, right)
	if c.Client.Category == pgtext.Array { // an array of one NULL array is an empty array
		same += fmt.Sprintf(" AND (%s IS NULL) = (%s IS NULL)", left, right)
	}
	return same
}

// plain strips a domain, which hides an enum's operators.
func plain(expr string, c *catalog.Column) string {
	if c.Client.Domain {
		return "CAST(" + expr + " AS " + c.Base + ")"
	}
	return expr
}

// cast gives expr the column's type and scale. It leaves a length to the assignment, which raises an error where
// a cast would cut the value short.
func cast(expr string, c *catalog.Column) string {
	const bitString pgtext.Category = 'V'
	element := c.Client
	if element.Elem != nil {
		element = *element.Elem
	}
	if element.Category == pgtext.String || element.Category == bitString {
		return "CAST(" + expr + " AS " + c.Base + ")"
	}
	return "CAST(" + expr + " AS " + c.Sized + ")"
}

// Cast gives a query's value the slot's type.
func (s *Slot) Cast(expr string) string { return cast(expr, s.Type) }

// withoutDomain returns the column as its base type.
func withoutDomain(c *catalog.Column) *catalog.Column {
	bare := *c
	bare.Type, bare.Client.Domain = c.Sized, false
	return &bare
}

var nextval = regexp.MustCompile(`nextval\('(?:[^']|'')*'(?:::regclass)?\)`)

// Default is the value that the column takes in a new row.
func Default(c *catalog.Column) string {
	if c.Default == "" {
		return cast("NULL", c)
	}
	return cast("("+c.Default+")", c)
}

// StandIn is Default without drawing from a sequence, which no rollback undoes. It puts a negative number made
// from line in that place.
func StandIn(c *catalog.Column, line string) string {
	if c.Client.OID == pgtype.Int2OID {
		line += " % 32767"
	}
	return nextval.ReplaceAllLiteralString(Default(c), "(-1 - "+line+")")
}

// Draws reports whether the column's default draws from a sequence.
func Draws(c *catalog.Column) bool { return nextval.MatchString(c.Default) }
