package pgtext

import "github.com/jackc/pgx/v5/pgtype"

// Type is what the client knows of a column's type. For a domain it describes the base type.
type Type struct {
	// OID compares with the constants of pgtype.
	OID uint32
	// Typmod is -1 where the type has no length, scale or precision.
	Typmod int32
	// Category is pg_type.typcategory.
	Category Category
	// Domain says that constraints may refuse a value that the base type accepts.
	Domain bool
	// MoneyComma says that the type is money, and that lc_monetary gives it a decimal comma.
	MoneyComma bool
	// Elem is an array's element type.
	Elem *Type
}

// HasZone reports whether the time zone can decide what a text of the type means.
func (t Type) HasZone() bool {
	return t.OID == pgtype.TimestamptzOID || t.OID == pgtype.TstzrangeOID || t.Elem != nil && t.Elem.HasZone()
}

// Category is a family of types.
type Category byte

// The categories that the client treats specially.
const (
	Array  Category = 'A'
	Enum   Category = 'E'
	String Category = 'S' // text, varchar, char, name, citext
)

// Text is the type of a field that no column types.
var Text = Type{OID: 25, Typmod: -1, Category: String}
