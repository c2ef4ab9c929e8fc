package load

import (
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
)

// parentsFirst puts each task after those that fill its parents, and otherwise keeps their order. Where tables
// point to each other, lookups decide: foreign keys alone hold in any order within one statement.
func parentsFirst(tasks []*task) []*task {
	var ordered []*task
	for waiting := slices.Clone(tasks); len(waiting) > 0; {
		freeOf := func(needs func(t, other *task) bool) int {
			return slices.IndexFunc(waiting, func(t *task) bool {
				return !slices.ContainsFunc(waiting, func(other *task) bool {
					if other.Table.OID == t.Table.OID {
						return other.position < t.position
					}
					return needs(t, other)
				})
			})
		}
		next := freeOf(func(t, other *task) bool { return t.looksUp(other.Table) || t.pointsTo(other.Table) })
		if next < 0 {
			next = max(0, freeOf(func(t, other *task) bool { return t.looksUp(other.Table) }))
		}
		ordered, waiting = append(ordered, waiting[next]), slices.Delete(waiting, next, next+1)
	}
	return ordered
}

func (t *task) looksUp(table *catalog.Table) bool {
	for _, parent := range t.lookedUp {
		if parent.OID == table.OID {
			return true
		}
	}
	return false
}

func (t *task) pointsTo(table *catalog.Table) bool {
	return slices.ContainsFunc(t.Table.ForeignKeys, func(key catalog.ForeignKey) bool { return key.ParentOID == table.OID })
}
