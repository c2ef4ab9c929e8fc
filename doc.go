// Package pgdifflog makes a live Postgres table match a file by writing only the rows that changed, logs every
// change, and runs handlers on that log. It offers what the pgdifflog command does, over a pgx pool.
//
// The verbs are independent, so take only those that you need:
//
//   - [Sync] brings one source into one table, and [Run] several in one transaction. They install nothing.
//   - [Migrate] installs the difflog schema, after which runs are recorded.
//   - [Track] logs each insert, update and delete on a table, whoever makes it, and [Revert] undoes a run from that log.
//   - [Process] hands logged changes to handlers, whose writes commit together with their place in the log.
//   - [Export] writes a table or a query to a file, from one snapshot.
//
// Options and results are the plain structs of package [github.com/pgdifflog/pgdifflog/spec], where the zero value
// of each option is its safe default. Its error types tell the caller's mistake (UsageError) from a guard's refusal
// (RefusedError) and a bad line (LineError); find them with errors.As. A load that fails changes nothing, unless its
// error is a PartialError, or ErrFateUnknown: the connection broke during COMMIT, and the server could not be asked.
//
// Nothing is kept in a session, so the pool may be shared with the application and may lead to PgBouncer in
// transaction mode.
package pgdifflog
