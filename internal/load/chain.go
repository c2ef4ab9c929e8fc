package load

import (
	"context"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// uniqueStep is a statement about one unique index.
type uniqueStep struct {
	*task
	Unique catalog.Unique
	// New and Others are the delta's rows as they will be, and the rows that it leaves alone.
	New, Others string
}

// Same is the condition that the index takes two of its values as equal.
func (s uniqueStep) Same(left, right string) string {
	return rules.Same(&catalog.Column{}, left, right, s.Unique.NullsNotDistinct)
}

var (
	handOversSQL  = sql.Named[uniqueStep]("load/hand_overs")
	newParentsSQL = sql.Named[reference]("load/new_parents")
	wavesSQL      = sql.Named[*task]("load/waves")
	lineKeysSQL   = sql.Named[*task]("load/line_keys")
)

// handOver says that the row of line Taker needs that of line Giver written first, as to free a unique value.
type handOver struct {
	Taker, Giver int64
	constraint   string
}

// orderChains orders the updates so that each row gives up a unique value before another takes it. Postgres checks
// an index that is not deferrable row by row.
func (t *task) orderChains(ctx context.Context, _ bool) error {
	if t.written {
		return nil
	}
	handOvers, err := t.findHandOvers(ctx)
	if err != nil || len(handOvers) == 0 {
		return err
	}
	waves, ring := wavesOf(handOvers)
	if ring != nil {
		return t.refuseSwap(ctx, ring)
	}
	var lines, numbers []int64
	for line, wave := range waves {
		lines, numbers = append(lines, line), append(numbers, wave)
	}
	t.Chained = true
	_, err = t.exec(ctx, wavesSQL.Render(t), lines, numbers)
	return err
}

// findHandOvers also looks, for a load in chunks, at what one statement would take care of: inserts, deferrable
// constraints, and rows that point to new ones.
func (t *task) findHandOvers(ctx context.Context) (all []handOver, err error) {
	collect := func(constraint, query string) {
		if err != nil {
			return
		}
		rows, _ := t.tx.Query(ctx, query)
		found := handOver{constraint: constraint}
		_, err = pgx.ForEachRow(rows, []any{&found.Taker, &found.Giver}, func() error {
			all = append(all, found)
			return nil
		})
	}
	inChunks := t.Load.CommitEvery > 0
	for _, unique := range t.Table.Uniques {
		if t.updates > 0 && t.changesAny(unique.Uses) && (inChunks || t.updates > 1 && !unique.Deferrable) {
			collect(unique.Name, handOversSQL.Render(uniqueStep{task: t, Unique: unique, New: t.newRows(unique.Uses)}))
		}
	}
	for _, key := range t.Table.ForeignKeys {
		if inChunks && t.inserts > 0 && key.ParentOID == t.Table.OID {
			collect(key.Name, newParentsSQL.Render(reference{task: t, Key: key, Children: t.newRows(key.Columns), Remaining: t.newRows(key.ParentColumns)}))
		}
	}
	return all, err
}

// changesAny reports whether some update may change one of the columns.
func (t *task) changesAny(columns []string) bool {
	return slices.ContainsFunc(columns, func(name string) bool {
		filled := t.Plan.Column(name)
		return t.changed[name] > 0 || t.Table.Column(name).Generated != "" || filled != nil && filled.Write == spec.WriteOnChange
	})
}

// wavesOf numbers each taker after all its givers. Where it cannot, it returns hand-overs that make a ring.
func wavesOf(handOvers []handOver) (waves map[int64]int64, ring []handOver) {
	takers, waitsFor := map[int64][]int64{}, map[int64]int{}
	for _, h := range handOvers {
		takers[h.Giver] = append(takers[h.Giver], h.Taker)
		waitsFor[h.Taker]++
	}
	var free []int64
	for giver := range takers {
		if waitsFor[giver] == 0 {
			free = append(free, giver)
		}
	}
	waves = map[int64]int64{}
	for ; len(free) > 0; free = free[1:] {
		for _, taker := range takers[free[0]] {
			waves[taker] = max(waves[taker], waves[free[0]]+1)
			if waitsFor[taker]--; waitsFor[taker] == 0 {
				free = append(free, taker)
			}
		}
	}
	return waves, ringIn(slices.DeleteFunc(slices.Clone(handOvers), func(h handOver) bool { return waitsFor[h.Giver] == 0 }))
}

// ringIn follows hand-overs whose givers all wait for another, until one comes round again.
func ringIn(stuck []handOver) []handOver {
	if len(stuck) == 0 {
		return nil
	}
	byTaker, seenAt := map[int64]handOver{}, map[int64]int{}
	for _, h := range stuck {
		byTaker[h.Taker] = h
	}
	var path []handOver
	for h := stuck[0]; ; h = byTaker[h.Giver] {
		if at, seen := seenAt[h.Taker]; seen {
			return path[at:]
		}
		seenAt[h.Taker], path = len(path), append(path, h)
	}
}

func (t *task) refuseSwap(ctx context.Context, ring []handOver) error {
	const mostNamed = 5
	var lines []int64
	for _, h := range ring[:min(len(ring), mostNamed)] {
		lines = append(lines, h.Taker)
	}
	rows, _ := t.tx.Query(ctx, lineKeysSQL.Render(t), lines)
	named, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (string, error) {
		var line int64
		var key []*string
		err := row.Scan(&line, &key)
		if t.Source == nil {
			return showValues(t.Plan.KeyNames(), key), err
		}
		return showValues(t.Plan.KeyNames(), key) + " (" + t.place(line).String() + ")", err
	})
	if err != nil {
		return err
	}
	if len(ring) > mostNamed {
		named = append(named, "others")
	}
	if t.Load.CommitEvery > 0 {
		return spec.Refusef("", "under %s the rows %s can only be written together; load them without commit_every",
			ring[0].constraint, strings.Join(named, " and "))
	}
	return spec.Refusef("", "the rows %s swap their values of %s, which Postgres checks row by row; make it a DEFERRABLE unique constraint of %s",
		strings.Join(named, " and "), ring[0].constraint, t.Table.Label)
}
