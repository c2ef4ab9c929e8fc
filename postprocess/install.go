package postprocess

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/catalog"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

var (
	installedSQL = sql.Fixed("postprocess/installed")
	createSQL    = sql.Fixed("postprocess/create")
	viewSQL      = sql.Named[view]("postprocess/view")
)

type view struct {
	Schema string
	Table  sql.Name
}

// installed is a consumer as the database has it.
type installed struct {
	ID       int32
	Name     string
	Kind     Kind
	TableID  int32
	Table    string
	Relation uint32
}

type installer struct {
	tx    pgx.Tx
	prune bool
	had   []installed
	steps []string
}

// Install makes the database's consumers match the list, tracks their tables, and says what it did. A new consumer
// starts at the log's end. Install refuses to lose one that the list lacks, unless prune is set.
//
// A config and the Go programs beside it do not know each other's consumers. So a nil list changes nothing, a list
// of Go consumers alone removes none, and no list removes a Go consumer: [Remove] does.
func Install(ctx context.Context, tx pgx.Tx, consumers []spec.Consumer, prune bool) (steps []string, err error) {
	if consumers == nil {
		return nil, nil
	}
	if err := checkResolved(ctx, tx, consumers); err != nil {
		return nil, err
	}
	in := &installer{tx: tx, prune: prune}
	if in.had, err = listInstalled(ctx, tx); err != nil {
		return nil, err
	}
	for _, consumer := range consumers {
		if err := in.rename(ctx, consumer); err != nil {
			return nil, err
		}
	}
	if err := in.removeLost(ctx, consumers); err != nil {
		return nil, err
	}
	for _, consumer := range consumers {
		if err := in.install(ctx, consumer); err != nil {
			return nil, fmt.Errorf("consumer %s: %w", consumer.Name, err)
		}
	}
	return in.steps, nil
}

// Remove deletes a consumer with its position and dead letters, if there is one of that name. Its table stays tracked.
func Remove(ctx context.Context, tx pgx.Tx, name string) error {
	if err := waitFor(ctx, tx, name); err != nil {
		return err
	}
	rows, _ := tx.Query(ctx, "DELETE FROM difflog.consumer WHERE name = $1 RETURNING id", name)
	ids, err := pgx.CollectRows(rows, pgx.RowTo[int32])
	if len(ids) > 0 {
		_, err = tx.Exec(ctx, "DROP SCHEMA IF EXISTS "+sql.Ident(schemaOf(ids[0]))+" CASCADE")
	}
	return err
}

// waitFor lets a batch of the consumer finish, and keeps the next from starting until tx ends.
func waitFor(ctx context.Context, tx pgx.Tx, name string) error {
	_, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock($1, id) FROM difflog.consumer WHERE name = $2", lockClass, name)
	return err
}

func listInstalled(ctx context.Context, tx pgx.Tx) ([]installed, error) {
	rows, _ := tx.Query(ctx, installedSQL.String())
	return pgx.CollectRows(rows, pgx.RowToStructByPos[installed])
}

func findInstalled(all []installed, name string) *installed {
	if i := slices.IndexFunc(all, func(c installed) bool { return c.Name == name }); i >= 0 {
		return &all[i]
	}
	return nil
}

func (in *installer) didf(format string, args ...any) {
	in.steps = append(in.steps, fmt.Sprintf(format, args...))
}

func (in *installer) rename(ctx context.Context, consumer spec.Consumer) error {
	old := findInstalled(in.had, consumer.RenamedFrom)
	if old == nil || findInstalled(in.had, consumer.Name) != nil {
		return nil
	}
	if err := waitFor(ctx, in.tx, old.Name); err != nil {
		return err
	}
	in.didf("rename consumer %s to %s", old.Name, consumer.Name)
	old.Name = consumer.Name
	_, err := in.tx.Exec(ctx, "UPDATE difflog.consumer SET name = $2 WHERE id = $1", old.ID, old.Name)
	return err
}

func (in *installer) removeLost(ctx context.Context, consumers []spec.Consumer) error {
	if len(consumers) > 0 && !slices.ContainsFunc(consumers, func(c spec.Consumer) bool { return kindOf(c) != KindGo }) {
		return nil
	}
	for _, had := range in.had {
		if had.Kind == KindGo || slices.Contains(namesOf(consumers), had.Name) {
			continue
		}
		if !in.prune {
			return spec.Refusef("prune", "consumer %s is installed but not in the config; if it has a new name, give that one "+
				"renamed_from: %[1]s; to drop it with its position and dead letters, pass --prune", had.Name)
		}
		in.didf("remove consumer %s", had.Name)
		if err := Remove(ctx, in.tx, had.Name); err != nil {
			return err
		}
	}
	return nil
}

func (in *installer) install(ctx context.Context, consumer spec.Consumer) error {
	table, err := catalog.Describe(ctx, in.tx, consumer.Table)
	if err != nil {
		return consumer.Place.Usagef("%v", err)
	}
	var tableID int32
	var excluded []string
	if err := in.tx.QueryRow(ctx, "SELECT difflog.track($1::oid::regclass)", table.OID).Scan(&tableID); err != nil {
		return err
	}
	if err := in.tx.QueryRow(ctx, "SELECT difflog.hidden_columns(id, exclude) FROM difflog.tracked WHERE id = $1", tableID).Scan(&excluded); err != nil {
		return err
	}
	if _, err := newLayout(ctx, in.tx, consumer, table, excluded); err != nil {
		return err
	}
	id, err := in.register(ctx, consumer, table, tableID)
	if err != nil {
		return err
	}
	var hasView bool
	if err := in.tx.QueryRow(ctx, "SELECT to_regclass($1) IS NOT NULL", schemaOf(id)+".changes").Scan(&hasView); err != nil || hasView {
		return err
	}
	_, err = in.tx.Exec(ctx, viewSQL.Render(view{Schema: schemaOf(id), Table: table.Name}))
	return err
}

// register creates the consumer's row, or brings it up to date.
func (in *installer) register(ctx context.Context, consumer spec.Consumer, table *catalog.Table, tableID int32) (id int32, err error) {
	if had := findInstalled(in.had, consumer.Name); had != nil && had.TableID == tableID {
		changed, err := define(ctx, in.tx, consumer)
		if changed {
			in.didf("change the handler of consumer %s", consumer.Name)
		}
		return had.ID, err
	} else if had != nil {
		if !in.prune {
			return 0, spec.Refusef("prune", "it is installed on another table, which was called %s; to drop its position and "+
				"dead letters and start afresh on %s, pass --prune", had.Table, table.Label)
		}
		if err := Remove(ctx, in.tx, had.Name); err != nil {
			return 0, err
		}
	}
	in.didf("create consumer %s on %s", consumer.Name, table.Label)
	err = in.tx.QueryRow(ctx, createSQL.String(), consumer.Name, tableID, string(kindOf(consumer)), definitionOf(consumer)).Scan(&id)
	return id, err
}

// define adopts a changed handler, between two of its batches.
func define(ctx context.Context, tx pgx.Tx, consumer spec.Consumer) (changed bool, err error) {
	tag, err := tx.Exec(ctx, defineSQL.String(), consumer.Name, string(kindOf(consumer)), definitionOf(consumer), lockClass)
	return tag.RowsAffected() > 0, err
}

func requireInstalled(ctx context.Context, tx pgx.Tx, consumers []spec.Consumer) error {
	all, err := listInstalled(ctx, tx)
	if err != nil {
		return err
	}
	for _, consumer := range consumers {
		had := findInstalled(all, consumer.Name)
		if had == nil {
			return notInstalled(consumer)
		}
		// A table that is gone or renamed stops only its own consumer, if any.
		var relation uint32
		if err := tx.QueryRow(ctx, "SELECT coalesce(to_regclass($1)::oid, 0)", consumer.Table).Scan(&relation); err != nil {
			return err
		}
		if relation != 0 && relation != had.Relation {
			return consumer.Place.Usagef("consumer %q is installed on another table than %s; run pgdifflog migrate", consumer.Name, consumer.Table)
		}
	}
	return nil
}

func notInstalled(consumer spec.Consumer) error {
	return consumer.Place.Usagef("consumer %q is not installed; run pgdifflog migrate", consumer.Name)
}
