// Package migrations creates, upgrades and removes the difflog and difflog_staging schemas, from numbered SQL files.
// Functions are not here: package triggers re-applies them, so that each is written once. A release that changes
// only a function still adds a numbered file, which keeps older binaries from putting the old function back.
// The number of the last file is the database's format, and a file that has been released is never edited.
package migrations

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/source"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/sql"
)

//go:embed *.sql
var files embed.FS

var accessSQL = sql.Fixed("migrations/access")

// ErrNotInstalled says that the database has no difflog schema.
var ErrNotInstalled = errors.New("this needs the difflog schema, which is not installed; run: pgdifflog migrate")

// Lock makes changes to the schemas take turns, until tx ends. difflog.take_turn() is the same lock.
func Lock(ctx context.Context, tx pgx.Tx) error {
	_, err := tx.Exec(ctx, "SELECT pg_catalog.pg_advisory_xact_lock(pg_catalog.hashtext('pgdifflog'), pg_catalog.hashtext('migrate'))")
	return err
}

// Installed returns the schema's version, or zero where there is none.
func Installed(ctx context.Context, tx pgx.Tx) (version int, err error) {
	var usable bool
	var role string
	switch err := tx.QueryRow(ctx, accessSQL.String()).Scan(&usable, &role); {
	case errors.Is(err, pgx.ErrNoRows):
		return 0, nil
	case err != nil:
		return 0, err
	case !usable:
		return 0, fmt.Errorf("role %s may not use the difflog schema; to read a log, its owner runs: pgdifflog track TABLE --readers %[1]s", role)
	}
	err = tx.QueryRow(ctx, "SELECT version FROM difflog.version").Scan(&version)
	return version, err
}

// Require returns an error unless the schema is the one that this binary was written for.
func Require(ctx context.Context, tx pgx.Tx) error {
	version, err := Installed(ctx, tx)
	switch {
	case err != nil:
		return err
	case version == 0:
		return ErrNotInstalled
	case version < Latest():
		return fmt.Errorf("the difflog schema is at version %d, and this pgdifflog needs %d; run: pgdifflog migrate", version, Latest())
	}
	return checkNotNewer(version)
}

// RequireReadable is Require for work that only reads, which a newer schema allows.
func RequireReadable(ctx context.Context, tx pgx.Tx) (mayWrite bool, err error) {
	err = Require(ctx, tx)
	if _, isNewer := errors.AsType[*spec.RefusedError](err); isNewer {
		return false, nil
	}
	return err == nil, err
}

func checkNotNewer(version int) error {
	if version > Latest() {
		return spec.Refusef("", "the difflog schema is at version %d, and this pgdifflog knows only up to %d, so it could damage it; upgrade pgdifflog",
			version, Latest())
	}
	return nil
}

// Latest is the version that Up leads to.
func Latest() int {
	all := steps()
	return int(all[len(all)-1].Version)
}

// steps lists the up files in their order. It panics on a misnamed one, which no input can cause.
func steps() (all []*source.Migration) {
	names, _ := fs.Glob(files, "*.up.sql")
	for _, name := range names {
		step, err := source.Parse(name)
		if err != nil {
			panic(err)
		}
		all = append(all, step)
	}
	return all
}

// Up applies the files that the database lacks, and describes them. It leaves search_path changed until tx ends.
func Up(ctx context.Context, tx pgx.Tx) (applied []string, err error) {
	from, err := run(ctx, tx, (*migrate.Migrate).Up)
	if err != nil {
		return nil, err
	}
	return After(from), nil
}

// After describes the files that come after a version.
func After(version int) (pending []string) {
	for _, step := range steps() {
		if int(step.Version) > version {
			pending = append(pending, fmt.Sprintf("apply migration %d (%s)", step.Version, strings.ReplaceAll(step.Identifier, "_", " ")))
		}
	}
	return pending
}

// Down removes the schemas with everything in them, and the triggers on tracked tables.
func Down(ctx context.Context, tx pgx.Tx) error {
	_, err := run(ctx, tx, (*migrate.Migrate).Down)
	return err
}

func run(ctx context.Context, tx pgx.Tx, move func(*migrate.Migrate) error) (from int, err error) {
	if err := Lock(ctx, tx); err != nil {
		return 0, err
	}
	if from, err = Installed(ctx, tx); err != nil {
		return 0, err
	}
	if err := checkNotNewer(from); err != nil {
		return 0, err
	}
	if _, err := tx.Exec(ctx, "SET LOCAL search_path = pg_catalog, pg_temp"); err != nil {
		return 0, err
	}
	embedded, err := iofs.New(files, ".")
	if err != nil {
		return 0, err
	}
	migrator, err := migrate.NewWithInstance("embedded", embedded, "transaction", driver{ctx, tx})
	if err != nil {
		return 0, err
	}
	if err := move(migrator); !errors.Is(err, migrate.ErrNoChange) {
		return from, err
	}
	return from, nil
}
