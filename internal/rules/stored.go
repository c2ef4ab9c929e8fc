package rules

import (
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/sql"
)

// Stored runs a plan backwards: from a row, through its parents, to the line that would leave it unchanged. The
// client compares lines with that. Its expressions read the table's rows as _t, and Parents.
type Stored struct {
	Parents []StoredParent
	// Settled is what else must hold of a row for such a line to leave it unchanged, or empty.
	Settled string
}

// StoredParent joins a row to the parent whose Take equals Taken.
type StoredParent struct {
	*Lookup
	Taken string
}

// Leads is the condition of the join.
func (p StoredParent) Leads() string {
	return plain(p.Alias+"."+sql.Ident(p.Take.Name), p.Take) + " = " + p.Taken
}

// storedOf returns nil where some rule cannot be run backwards.
func storedOf(plan *Plan) *Stored {
	if plan.OwnRows || len(plan.Key) == 0 {
		return nil
	}
	stored := &Stored{}
	for _, column := range plan.Columns {
		if !column.restores && !stored.reverse(column.value, column.Column, column.Old, column.Compared()) {
			return nil
		}
	}
	if slices.ContainsFunc(plan.Slots, func(slot *Slot) bool { return slot.Stored == "" }) || len(plan.KeySlots()) == 0 {
		return nil
	}
	if plan.Marked != "" {
		stored.Settled = both(stored.Settled, "NOT _t._marked")
	}
	return stored
}

// reverse notes what must be true of a line for the value to equal held. Where the two need not be equal, it only
// finds a counterpart for the value's slots.
func (s *Stored) reverse(v *value, target *catalog.Column, held string, mustEqual bool) bool {
	switch {
	case v.slot != nil:
		v.slot.Stored = held
	case v.lookup != nil:
		return s.reverseLookup(v.lookup, target, held)
	case !mustEqual:
	case v.constant:
		s.Settled = both(s.Settled, "NOT "+(&Column{Column: target, Old: held, New: v.expr}).Differs())
	case v.column != nil && v.column.Compared() && v.column.Sized == target.Sized:
		s.Settled = both(s.Settled, "NOT "+(&Column{Column: target, Old: held, New: v.column.Old}).Differs())
	default:
		return false
	}
	return true
}

func (s *Stored) reverseLookup(lookup *Lookup, target *catalog.Column, held string) bool {
	if !lookup.isReversible() || !carriesExactly(lookup.Take, target) {
		return false
	}
	s.Parents = append(s.Parents, StoredParent{Lookup: lookup, Taken: held})
	parents := func(pair Pair) string { return plain(lookup.Alias+"."+sql.Ident(pair.Name), pair.Column) }

	// A row with no parent equals a line that names none, whatever the rest of its match is.
	outer, canNameNone := s.Settled, false
	s.Settled = ""
	for _, pair := range lookup.Match {
		s.Settled = both(s.Settled, parents(pair)+" IS NOT NULL")
		canNameNone = canNameNone || pair.value.slot != nil
		if !s.reverse(pair.value, pair.Column, parents(pair), true) {
			return false
		}
	}
	matches := s.Settled
	for _, pair := range lookup.With {
		if !s.reverse(pair.value, pair.Column, parents(pair), false) {
			return false
		}
	}
	s.Settled = both(outer, fmt.Sprintf("CASE WHEN %s IS NULL THEN %t ELSE %s END", held, canNameNone, matches))
	return true
}
