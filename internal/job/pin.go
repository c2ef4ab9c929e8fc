package job

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/load"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtext"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Pin spells out what a load leaves to its table and its file: the table's schema, the key and the formats. A later
// file, whose own values might settle less or otherwise, is then read the same way. The load must have no lookups.
// With no source, it is taken to have a field for every column.
func Pin(ctx context.Context, pool *pgxpool.Pool, open spec.Load) (spec.Load, error) {
	p := pinning{Load: open}
	p.Mode = cmp.Or(p.Mode, spec.Upsert)
	checked := p.Load
	checked.From.Path = cmp.Or(checked.From.Path, "-")
	if err := load.Check(checked); err != nil {
		return open, err
	}
	err := pg.ReadOnly(ctx, pool, func(tx pgx.Tx) (err error) {
		p.table, err = catalog.Describe(ctx, tx, open.Table)
		return err
	})
	if err != nil {
		return open, err
	}
	p.Table = p.table.Label
	if open.From.IsOwnRows() {
		_, err = p.pinKey(&rules.Source{Name: "a file of all columns", Fields: p.table.ColumnNames()})
	} else {
		err = p.pinSource(ctx)
	}
	return p.Load, err
}

type pinning struct {
	spec.Load
	table *catalog.Table
}

func (p *pinning) pinKey(from *rules.Source) (*rules.Plan, error) {
	plan, err := rules.Compile(rules.Inputs{Load: p.Load, Table: p.table, Source: from})
	if err == nil {
		p.Key = plan.KeyNames()
	}
	return plan, err
}

func (p *pinning) pinSource(ctx context.Context) error {
	from := p.From
	if from.Files == spec.FilesEach {
		from.Files = spec.FilesLatest
	}
	input, err := source.Resolve(ctx, from)
	if err != nil {
		return err
	}
	defer input.Close()
	for {
		if err := p.readThrough(ctx, input); !errors.Is(err, source.ErrNewField) {
			return err
		}
	}
}

func (p *pinning) readThrough(ctx context.Context, input *source.Input) error {
	reader, err := input.Open(ctx, p.Reading, rules.FieldNames(p.Load, p.table))
	if err != nil {
		return err
	}
	defer reader.Close()
	if len(reader.Fields()) == 0 {
		return spec.Usagef("%s is empty; name a file that has lines, or none", input.Name())
	}
	plan, err := p.pinKey(&rules.Source{Name: input.Name(), Fields: reader.Fields(), MayLack: reader.MayLack()})
	if err != nil {
		return err
	}
	var picks []source.Pick
	for _, slot := range plan.Slots {
		picks = append(picks, source.Pick{Field: slot.Field, Type: slot.Type.Client})
	}
	reader.Pick(picks)
	for batch := new(pgtext.Batch); ; {
		switch err := reader.Next(ctx, batch); {
		case errors.Is(err, io.EOF):
			p.Reading = reader.Settled()
			return nil
		case err != nil:
			return err
		case len(batch.Bad) > 0 && p.Rejects == "":
			return reader.Explain(batch.Bad[0])
		}
	}
}
