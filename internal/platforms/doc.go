// Package platforms has only tests. They drive the main flows through the command line in each setting where
// pgdifflog promises to work: with no superuser, in a database that is not UTF-8, and through PgBouncer.
package platforms
