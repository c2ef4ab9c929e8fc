package rules

import (
	"slices"

	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

// carriesExactly reports whether a cast from one column's type to the other's keeps each value as it is, or fails.
func carriesExactly(from, to *catalog.Column) bool {
	bothOf := func(oids ...uint32) bool {
		return slices.Contains(oids, from.Client.OID) && slices.Contains(oids, to.Client.OID)
	}
	return isExact(from) && isExact(to) &&
		(from.Sized == to.Sized || bothOf(pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID) || bothOf(pgtype.TextOID, pgtype.VarcharOID))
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
