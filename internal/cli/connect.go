package cli

import (
	"cmp"
	"context"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
)

// connect returns the pool of the user's database, which app closes.
func (a *app) connect(ctx context.Context) (*pgxpool.Pool, error) {
	return a.connectFor(ctx, a.options().Workers)
}

// connectFor is connect with room for more workers than one command has.
func (a *app) connectFor(ctx context.Context, workers int) (*pgxpool.Pool, error) {
	if a.pool != nil {
		return a.pool, nil
	}
	err := a.readConfiguredDB()
	if err != nil {
		return nil, err
	}
	a.pool, err = pg.Connect(ctx, a.settings.GetString("db"), workers)
	return a.pool, err
}

// databaseName says where connect went, as in "shop on db.example.org".
func (a *app) databaseName() string {
	if a.pool == nil {
		return "the database"
	}
	target := a.pool.Config().ConnConfig
	name := cmp.Or(target.Database, target.User)
	if strings.HasPrefix(target.Host, "/") { // a Unix socket
		return human.Printable(name)
	}
	return human.Printable(name + " on " + target.Host)
}
