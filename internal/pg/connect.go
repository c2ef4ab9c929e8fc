// Package pg is how the rest of pgdifflog talks to Postgres: transactions with pinned settings, retries on locks,
// extra connections on one snapshot, and errors that keep what the server said. Nothing here relies on session
// state, so it all works through PgBouncer in transaction mode.
package pg

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	// spareConnections leaves room beside the workers for the transaction that leads them, and for bookkeeping.
	spareConnections = 4
	connectTimeout   = 15 * time.Second
	pingTimeout      = 15 * time.Second
)

// Connect returns a pool that connects on first use. An empty url means the PG* variables, .pgpass and service
// files. workers is as in spec.Options.
func Connect(ctx context.Context, url string, workers int) (*pgxpool.Pool, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx quotes the string, and cannot find the password in one that it could not parse.
		return nil, spec.Usagef("the database address is not valid%s; it should look like postgres://user@host:5432/name, "+
			"with special characters in a password percent-encoded", safeCause(err, url))
	}
	config.MaxConns = int32(spec.Options{Workers: workers}.WithDefaults().Workers + spareConnections)
	// A firewall may have forgotten an idle connection, which then answers nothing for a quarter of an hour.
	config.PingTimeout = cmp.Or(config.PingTimeout, pingTimeout)

	conn := config.ConnConfig
	conn.DefaultQueryExecMode = pgx.QueryExecModeExec
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = connectTimeout
	}
	// PGTZ describes the client's machine, which must not decide what a time in a file means.
	maps.DeleteFunc(conn.RuntimeParams, func(name, _ string) bool { return strings.EqualFold(name, "timezone") })
	conn.RuntimeParams["client_encoding"] = "UTF8"
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "pgdifflog"
	}
	conn.BuildContextWatcherHandler = newCanceller
	return pgxpool.NewWithConfig(ctx, config)
}

// safeCause returns why url did not parse, unless url may hold a password that the cause could repeat.
func safeCause(err error, url string) string {
	cause := errors.Unwrap(err)
	if cause == nil || strings.Contains(url, "@") || strings.Contains(url, "password") {
		return ""
	}
	return " (" + cause.Error() + ")"
}
