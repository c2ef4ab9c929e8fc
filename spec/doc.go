// Package spec holds the plain types that describe work and its outcome: jobs, loads, column rules, results,
// progress and errors. The command line, pgdifflog.yaml and the library all come down to these. The zero value of
// every option is its safe default.
package spec
