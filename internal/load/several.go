package load

import (
	"context"
	"fmt"

	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/sql"
)

// severalMatches is the lines that a FROM clause gives more than once.
type severalMatches struct {
	*task
	Joined string
	Values []string
}

var severalSQL = sql.Named[severalMatches]("load/several")

// checkOneRow fails a line whose key matches several rows.
func (t *task) checkOneRow(ctx context.Context) error {
	if t.rowsDistinct || t.Plan.KeyIsUnique() {
		return nil
	}
	joined := t.FromKey(t.Stage)
	if !t.Plan.OwnRows {
		joined = t.FromRow()
	}
	return t.checkOneMatch(ctx, joined, t.keyValues(), "", func(values []*string, matches string) string {
		return fmt.Sprintf("the key %s matches %s rows of %s; choose a key that tells them apart",
			showValues(t.Plan.KeyNames(), values), matches, t.Table.Label)
	})
}

// checkOneParent fails a line that matches several parents.
func (t *task) checkOneParent(ctx context.Context, lookup *rules.Lookup) error {
	if lookup.Unique {
		return nil
	}
	columns, values, field := matchOf(lookup)
	return t.checkOneMatch(ctx, t.fromFirst(lookup.Before+1), values, field, func(values []*string, matches string) string {
		return fmt.Sprintf("%s rows of %s have %s; narrow the lookup for %q with where",
			matches, lookup.Parent.Label, showValues(columns, values), lookup.Column)
	})
}

func (t *task) checkOneMatch(ctx context.Context, joined string, values []string, field string, reason func([]*string, string) string) error {
	shown := make([]string, len(values), len(values)+1)
	for i := range values {
		shown[i] = fmt.Sprintf("_shown%d", i)
	}
	return t.failLines(ctx, lineCheck{
		From: severalSQL.Render(severalMatches{task: t, Joined: joined, Values: values}), Line: "_line$", Shown: append(shown, "_matches"),
		field: field, isFatal: true,
		reason: func(found []*string) string { return reason(found[:len(values)], *found[len(values)]) },
	})
}

func (t *task) keyValues() []string {
	values := make([]string, len(t.Plan.Key))
	for i, column := range t.Plan.Key {
		values[i] = column.New
	}
	return values
}

// matchOf lists a lookup's matched columns and their values. field is the first that one is copied from.
func matchOf(lookup *rules.Lookup) (columns, values []string, field string) {
	for _, pair := range lookup.Match {
		columns, values = append(columns, pair.Name), append(values, pair.Expr)
		if field == "" {
			field = pair.Field
		}
	}
	return columns, values, field
}
