package postprocess

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
)

// layoutLife bounds how long a change to derive's target goes unnoticed. One to the consumer's table never does.
const layoutLife = 10 * time.Second

// layout is a consumer's config resolved against its tables.
type layout struct {
	table *catalog.Table
	// logged lists the columns that the log does not exclude.
	logged []string
	// key identifies a row. It is empty where the table has none that the log shows.
	key     []string
	watched []string
	// kept lists the columns that a batch needs of each image. nil means all.
	kept       []string
	derivation *derivation

	signature string
	excluded  []string
	made      time.Time
}

func (b *batch) describe(ctx context.Context) (err error) {
	if l := b.layout; l != nil && l.signature == b.signature && slices.Equal(l.excluded, b.excluded) && time.Since(l.made) < layoutLife {
		return nil
	}
	table, err := catalog.DescribeOID(ctx, b.tx, b.relation)
	if err != nil {
		return err
	}
	if b.layout, err = newLayout(ctx, b.tx, b.consumer, table, b.excluded); err != nil {
		return err
	}
	b.layout.signature, b.result.Table = b.signature, table.Label
	return nil
}

func newLayout(ctx context.Context, tx pgx.Tx, consumer spec.Consumer, table *catalog.Table, excluded []string) (*layout, error) {
	l := &layout{table: table, excluded: excluded, made: time.Now()}
	l.logged = slices.DeleteFunc(table.ColumnNames(), func(name string) bool { return slices.Contains(excluded, name) })
	for _, name := range consumer.WhenChanged {
		column, err := rules.FindColumn(table, name, consumer.Place)
		if err != nil {
			return nil, err
		}
		l.watched = append(l.watched, column.Name)
	}
	if consumer.Derive != nil {
		err := l.planDerive(ctx, tx, consumer)
		// derive reads rows for itself. Its dead letters are listed, and found by forget, under the table's own key.
		l.kept = union(union(slices.Clone(l.key), l.stableKey(nil)), l.watched)
		return l, err
	}
	l.key = l.stableKey(nil)
	return l, nil
}

// stableKey returns a unique key without NULLs that the log shows and that none of the rules fills.
func (l *layout) stableKey(filling []spec.Rule) []string {
	unfit := slices.Clone(filling)
	for _, name := range l.excluded {
		unfit = append(unfit, spec.Rule{Column: name})
	}
	return rules.StableKey(l.table, spec.Load{Columns: unfit})
}

// Table, Logged, Kept, KeyNames, Key and Derivation give templates the layout.

func (b *batch) Table() *catalog.Table   { return b.layout.table }
func (b *batch) Logged() []string        { return b.layout.logged }
func (b *batch) Kept() []string          { return b.layout.kept }
func (b *batch) KeyNames() []string      { return b.layout.key }
func (b *batch) Derivation() *derivation { return b.layout.derivation }

func (b *batch) Key() []*catalog.Column {
	columns := make([]*catalog.Column, len(b.layout.key))
	for i, name := range b.layout.key {
		columns[i] = b.layout.table.Column(name)
	}
	return columns
}
