package load

import (
	"context"
	"slices"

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
	probeNullsSQL   = sql.Named[nullProbe]("load/probe_nulls")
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

// nullProbe asks which of some values are ever NULL.
type nullProbe struct {
	Values []string
	From   string
}

// probeNulls lets the key's joins use plain equality, and so an index, on each column in which no line has NULL.
func (t *task) probeNulls(ctx context.Context) error {
	for _, column := range t.Plan.Key {
		column.Nulls = false
	}
	newValue := func(column *rules.Column) string { return column.New }
	if !t.keysAreWhole {
		if err := t.noteNulls(ctx, t.FromKey(t.Stage), newValue); err != nil {
			return err
		}
	}
	if t.rejectedLines() == 0 {
		return nil
	}
	return t.noteNulls(ctx, t.FromKey(t.Kept), newValue)
}

func (t *task) noteNulls(ctx context.Context, from string, value func(*rules.Column) string) error {
	unknown := slices.DeleteFunc(slices.Clone(t.Plan.Key), func(column *rules.Column) bool { return column.NotNull || column.Nulls })
	if len(unknown) == 0 {
		return nil
	}
	probe := nullProbe{From: from}
	for _, column := range unknown {
		probe.Values = append(probe.Values, value(column))
	}
	var nulls []bool
	if err := t.tx.QueryRow(ctx, probeNullsSQL.Render(probe)).Scan(&nulls); err != nil {
		return err
	}
	for i, column := range unknown {
		column.Nulls = nulls[i]
	}
	return nil
}
