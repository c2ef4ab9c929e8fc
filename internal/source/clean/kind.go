package clean

import (
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/pgdifflog/pgdifflog/internal/pgtext"
)

type kind byte

const (
	kindOther kind = iota
	kindText
	kindTrimmed
	kindInteger
	kindFraction
	kindMoney
	kindDate
	kindTimestamp
	kindTimestamptz
	kindTime
	kindTimetz
	kindInterval
	kindArray
	kindDateRange
)

func kindOf(t pgtext.Type) kind {
	switch t.OID {
	case pgtype.BoolOID, pgtype.UUIDOID, pgtype.InetOID, pgtype.CIDROID:
		return kindTrimmed
	case pgtype.Int2OID, pgtype.Int4OID, pgtype.Int8OID:
		return kindInteger
	case pgtype.NumericOID, pgtype.Float4OID, pgtype.Float8OID:
		return kindFraction
	case moneyOID:
		return kindMoney
	case pgtype.DateOID:
		return kindDate
	case pgtype.TimestampOID:
		return kindTimestamp
	case pgtype.TimestamptzOID:
		return kindTimestamptz
	case pgtype.TimeOID:
		return kindTime
	case pgtype.TimetzOID:
		return kindTimetz
	case pgtype.IntervalOID:
		return kindInterval
	case pgtype.DaterangeOID, pgtype.TsrangeOID, pgtype.TstzrangeOID,
		pgtype.DatemultirangeOID, pgtype.TsmultirangeOID, pgtype.TstzmultirangeOID:
		return kindDateRange
	}
	switch t.Category {
	case pgtext.String:
		return kindText
	case pgtext.Array:
		return kindArray
	default:
		return kindOther
	}
}

func (k kind) isNumber() bool { return k == kindInteger || k == kindFraction || k == kindMoney }

func (k kind) isDate() bool { return k == kindDate || k == kindTimestamp || k == kindTimestamptz }

// IsNumber reports whether values of a type follow the decimal option.
func IsNumber(t pgtext.Type) bool { return kindOf(t).isNumber() }

// innerKind returns the kind of an array's elements or a range's bounds.
func innerKind(t pgtext.Type) kind {
	if t.Elem != nil {
		t = *t.Elem
	}
	switch t.OID {
	case pgtype.DaterangeOID, pgtype.DatemultirangeOID:
		return kindDate
	case pgtype.TsrangeOID, pgtype.TsmultirangeOID:
		return kindTimestamp
	case pgtype.TstzrangeOID, pgtype.TstzmultirangeOID:
		return kindTimestamptz
	}
	return kindOf(t)
}

// moneyOID is missing from pgtype.
const moneyOID = 790
