package migrations

import (
	"context"
	"errors"
	"io"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgx/v5"
)

// driver lets golang-migrate work inside one transaction. Its own Postgres driver wants schema_migrations, which the
// user's application may own, takes a session lock, which PgBouncer breaks, and can leave a dirty flag behind.
type driver struct {
	ctx context.Context // the interface passes none
	tx  pgx.Tx
}

func (d driver) Lock() error { return Lock(d.ctx, d.tx) }

func (d driver) Run(migration io.Reader) error {
	statements, err := io.ReadAll(migration)
	if err != nil {
		return err
	}
	_, err = d.tx.Conn().PgConn().Exec(d.ctx, string(statements)).ReadAll()
	return err
}

// SetVersion has no dirty state to record, as a failed step rolls back.
func (d driver) SetVersion(version int, dirty bool) error {
	if dirty || version == database.NilVersion {
		return nil
	}
	_, err := d.tx.Exec(d.ctx, "UPDATE difflog.version SET version = $1", version)
	return err
}

func (d driver) Version() (version int, dirty bool, err error) {
	if version, err = Installed(d.ctx, d.tx); version == 0 {
		version = database.NilVersion
	}
	return version, false, err
}

// The transaction's end unlocks and closes.
func (driver) Unlock() error { return nil }
func (driver) Close() error  { return nil }

func (driver) Open(string) (database.Driver, error) { return nil, errors.ErrUnsupported }
func (driver) Drop() error                          { return errors.ErrUnsupported }
