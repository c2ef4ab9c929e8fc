package load

import (
	"context"
	"fmt"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/rules"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	createParentsSQL  = sql.Named[lookupStep]("load/create_parents")
	missingParentsSQL = sql.Named[lookupStep]("load/missing_parents")
)

// parent is a table in which lookups create rows.
type parent struct {
	table   *catalog.Table
	created int64
	// shadow takes a dry run's rows in the table's place.
	shadow string
}

func (r *run) parent(table *catalog.Table) *parent {
	at := slices.IndexFunc(r.parents, func(p *parent) bool { return p.table.OID == table.OID })
	if at < 0 {
		at, r.parents = len(r.parents), append(r.parents, &parent{table: table})
	}
	return r.parents[at]
}

func (t *task) createParents(ctx context.Context, lookup *rules.Lookup) error {
	if lookup.Missing != spec.MissingCreate {
		return nil
	}
	parent := t.parent(lookup.Parent)
	step := lookupStep{task: t, Lookup: lookup, Joined: t.fromFirst(lookup.Through), Into: lookup.Parent.Name.String()}
	creating := "creating missing rows in " + lookup.Parent.Label
	if lookup.Where != "" {
		creating += fmt.Sprintf(", where a row outside the lookup's where (%s) counts as missing", lookup.Where)
	}
	if t.DryRun {
		if err := t.checkParents(ctx, step, creating, nil); err != nil {
			return err
		}
		step.Into, step.Defaults = parent.shadow, standIns(lookup, parent.created)
	}
	var created int64
	err := pg.Savepoint(ctx, t.tx, func() (err error) {
		created, err = t.exec(ctx, createParentsSQL.Render(step))
		return err
	})
	if err != nil {
		if err = fmt.Errorf("%s: %w", creating, err); pg.IsAboutData(err) {
			return t.checkParents(ctx, step, creating, err)
		}
		return err
	}
	parent.created += created
	for _, pair := range lookup.Pairs() {
		if created > 0 && !t.DryRun {
			if err := t.planSequence(ctx, pair.Column, allValues(lookup.Parent, pair.Column)); err != nil {
				return err
			}
		}
	}
	return t.analyzeTable(ctx, lookup.Parent, created, nil)
}

// checkParents tests a table's constraints on the parents that a lookup would create, as on the inserts of a load
// of that table. It returns the first line that breaks one, or else cause.
func (t *task) checkParents(ctx context.Context, step lookupStep, creating string, cause error) error {
	creation := &task{run: t.run, Input: Input{Source: t.Source}, reader: t.reader, Table: step.Lookup.Parent, Plan: new(rules.Plan), isCreation: true}
	creation.Delta, creation.inserts = missingParentsSQL.Render(step), 1
	for i, pair := range step.Lookup.Pairs() {
		creation.Plan.Columns = append(creation.Plan.Columns, &rules.Column{Column: pair.Column, Alias: fmt.Sprint("_value", i), Field: pair.Field})
	}
	found := creation.findBadLines(ctx, cause)
	if found == nil {
		return cause
	}
	first := found.faults[0]
	first.reason, first.isFatal = creating+": "+first.reason, true
	return &badLines{task: t, faults: []fault{first}}
}

// pointLookup has a dry run's lookup read the parents that a real run would have written by now.
func (t *task) pointLookup(ctx context.Context, lookup *rules.Lookup) (err error) {
	table := lookup.Parent
	if !t.DryRun {
		return nil
	}
	if parent := t.parent(table); lookup.Missing == spec.MissingCreate && parent.shadow == "" {
		columns := make([]string, len(table.Columns))
		for i := range table.Columns {
			columns[i] = define(sql.Ident(table.Columns[i].Name), table.Columns[i].Base, &table.Columns[i])
		}
		if parent.shadow, err = t.createTemp(ctx, "shadow"+lookup.Alias, columns...); err != nil {
			return err
		}
	}
	lookup.Relation = t.rowsAfter(table.OID, table.Name, lookup.Reads()) + " " + sql.Ident(table.Name.Name)
	return nil
}

// standIns gives a dry run's parents their defaults, without drawing on a sequence.
func standIns(lookup *rules.Lookup, earlier int64) []rules.Named {
	var defaults []rules.Named
	for i := range lookup.Parent.Columns {
		column := &lookup.Parent.Columns[i]
		isGiven := slices.ContainsFunc(lookup.Pairs(), func(pair rules.Pair) bool { return pair.Name == column.Name })
		if !isGiven && column.Default != "" {
			number := fmt.Sprintf("(%d + row_number() OVER ())", clearOfLines+earlier)
			defaults = append(defaults, rules.Named{Name: column.Name, Expr: rules.StandIn(column, number)})
		}
	}
	return defaults
}
