package rules

import (
	"fmt"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// isExact reports whether two values of the column are equal only where they are the same. That is not so for
// citext, for 1.0 and 1.00 in a plain numeric, or for a float's two zeros.
func isExact(c *catalog.Column) bool {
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

// Differs is the condition that the column's new value is a change. It is never NULL.
func (c *Column) Differs() string {
	distinct := c.Old + " IS DISTINCT FROM " + c.New
	switch oid := c.Client.OID; {
	case isExact(c.Column) && c.Collation == "":
		return "(" + distinct + ")"
	case isExact(c.Column), oid == pgtype.TextOID, oid == pgtype.VarcharOID:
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
