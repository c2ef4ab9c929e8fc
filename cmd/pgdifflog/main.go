// Command pgdifflog makes Postgres tables match files, logs what changed and runs handlers on that log.
package main

import (
	"os"
	_ "time/tzdata" // time zones work in a container that has no zone files

	"github.com/pgdifflog/pgdifflog/internal/cli"
)

func main() { os.Exit(cli.Main()) }
