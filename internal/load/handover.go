package load

import (
	"context"
	"io"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/load/filter"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	matchedKeysSQL  = sql.Named[*task]("load/matched_keys")
	restoreLinesSQL = sql.Named[*task]("load/restore_lines")
)

// handOver tells the server what it must know of the lines that it did not get: which rows had none, and which
// dropped lines share a key with a staged one.
func (r *reading) handOver(ctx context.Context, sieve *filter.Sieve) error {
	if sieve == nil {
		return nil
	}
	keysAreSure := r.Plan.KeyFollowsSlots() && !sieve.Unsure && (r.Plan.KeyIsCopy() || !sieve.NullKeys)
	r.keysDistinct = keysAreSure && !sieve.Repeats
	r.keysAreWhole = keysAreSure && !sieve.NullKeys
	if sieve.Index == nil {
		return nil
	}
	r.droppedUnmatched, r.droppedDuplicates = sieve.Unmatched, sieve.Duplicates
	r.rowsDistinct = r.Plan.KeyIsCopy() && r.Plan.KeyFollowsSlots()
	if !keysAreSure && sieve.Dropped > 0 {
		if err := r.matchOnServer(ctx, sieve); err != nil {
			return err
		}
	}
	listing := filter.Listing{Absent: r.Load.Mirrors(), Doubtful: !r.Plan.KeyIsCopy()}
	// Where most lines missed, it is less work to give back the few that did not, and compare the whole table.
	if unseen := sieve.Unseen(); listing.Absent && unseen > max(sieve.Dropped, fewRows) {
		listing = filter.Listing{AllDropped: true}
	}
	r.filtered = !listing.AllDropped
	return r.sendList(ctx, sieve.List(listing))
}

// matchOnServer finds the rows of staged lines whose key the client could not be sure of.
func (r *reading) matchOnServer(ctx context.Context, sieve *filter.Sieve) error {
	if err := r.probeNulls(ctx); err != nil {
		return err
	}
	return pg.Stream(ctx, r.tx, matchedKeysSQL.Render(r.task), r.formatsOf(r.Plan.KeySlots()), func(rows pg.Rows) error {
		for i := range rows.Starts {
			sieve.Matched(rows.Row(i))
		}
		return nil
	})
}

// IsListed is the condition that a row has the listed value in one part of its key.
func (t *task) IsListed(part int, slot *rules.Slot) string {
	return rules.Same(slot.Type, slot.Stored, "CAST(_l."+slot.Alias+" AS "+slot.Type.Base+")", t.ListedNulls[part])
}

func (r *reading) sendList(ctx context.Context, list *filter.List) error {
	out := list.Next([]byte(filter.CopyHeader))
	if list.Absent+list.Lines == 0 {
		return nil
	}
	columns, aliases := []string{"_line$ bigint"}, []string{"_line$"}
	for _, slot := range r.Plan.KeySlots() {
		typeName := "text"
		if r.isBinary(slot) {
			typeName = slot.Type.Base
		}
		columns, aliases = append(columns, define(slot.Alias, typeName, slot.Type)), append(aliases, slot.Alias)
	}
	var err error
	if r.Listed, err = r.createTemp(ctx, "listed", columns...); err != nil {
		return err
	}
	rows, err := r.copyIn(ctx, "COPY "+r.Listed+" FROM STDIN (FORMAT binary)", func() ([]byte, error) {
		ready := out
		if out = list.Next(nil); out == nil {
			return append(ready, filter.CopyTrailer...), io.EOF
		}
		return ready, nil
	})
	if err != nil {
		return err
	}
	r.ListedNulls = list.Nulls
	if err := r.analyzeTemp(ctx, r.Listed, rows, aliases); err != nil || list.Lines == 0 {
		return err
	}
	r.keysAreWhole = r.keysAreWhole && !slices.Contains(list.Nulls, true)
	// A dropped line equals its row, so the row can stand in for it.
	_, err = r.exec(ctx, restoreLinesSQL.Render(r.task))
	return err
}
