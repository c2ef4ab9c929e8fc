package load

import (
	"context"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

// resolve prepares each join of the plan in turn, so that every line has one key and at most one row and parent.
func (t *task) resolve(ctx context.Context) error {
	t.Progress(spec.Progress{Stage: "comparing with " + t.Table.Label})
	for _, lookup := range t.Plan.Lookups() {
		if err := t.pointLookup(ctx, lookup); err != nil {
			return err
		}
	}
	if err := t.prepareLookups(ctx, t.Plan.KeyLookups); err != nil {
		return err
	}
	if len(t.Plan.Key) > 0 {
		matchKeys := func(ctx context.Context) error { return inOrder(ctx, t.probeNulls, t.dropDuplicates, t.checkOneRow) }
		if err := t.evaluating(ctx, matchKeys, (*task).probeKey); err != nil {
			return err
		}
	}
	return t.prepareLookups(ctx, t.Plan.OtherLookups)
}

// lookupStep is a statement about one lookup.
type lookupStep struct {
	*task
	Lookup *rules.Lookup
	// Joined is the plan's FROM clause, as far as the statement needs it.
	Joined string
	// Into is where created parents go, and Defaults what else they must be given there.
	Into     string
	Defaults []rules.Named
}

var (
	ownLinesSQL     = sql.Named[lookupStep]("load/own_lines")
	withOwnLinesSQL = sql.Named[lookupStep]("load/with_own_lines")
)

func (t *task) prepareLookups(ctx context.Context, lookups []*rules.Lookup) error {
	for _, lookup := range lookups {
		prepare := func(ctx context.Context) error {
			for _, step := range []func(context.Context, *rules.Lookup) error{t.gatherOwnLines, t.createParents, t.checkOneParent} {
				if err := step(ctx, lookup); err != nil {
					return err
				}
			}
			return nil
		}
		if err := t.evaluating(ctx, prepare, func(part *task) string { return part.probeLookup(lookup) }); err != nil {
			return err
		}
	}
	return nil
}

// gatherOwnLines lets a lookup into the load's own table find the rows that the load is about to write.
func (t *task) gatherOwnLines(ctx context.Context, lookup *rules.Lookup) (err error) {
	if lookup.Own == nil {
		return nil
	}
	columns := append(t.keyColumns(), "_line$ bigint")
	for _, own := range lookup.Own {
		column := t.Table.Column(own.Name)
		columns = append(columns, define(sql.Ident(own.Name), column.Base, column))
	}
	if lookup.Lines, err = t.createTemp(ctx, "own"+lookup.Alias, columns...); err != nil {
		return err
	}
	step := lookupStep{task: t, Lookup: lookup, Joined: t.fromFirst(lookup.Before)}
	rows, err := t.exec(ctx, ownLinesSQL.Render(step))
	if err != nil {
		return err
	}
	lookup.Relation = withOwnLinesSQL.Render(step)
	return t.analyzeTemp(ctx, lookup.Lines, rows, append(t.keyAliases(), "_line$"))
}
