package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/spec"
)

func exportCommand(a *app) *cobra.Command {
	var what spec.Export
	command := &cobra.Command{
		Use:   "export [TABLE] -o FILE",
		Short: "Write a table or a query to CSV, JSON Lines, Parquet or xlsx",
		Long: `Writes a table or a query from one snapshot, on several connections. It needs only the
right to SELECT, and works on a replica. The file appears only when it is whole.

The extension chooses the format: .csv, .tsv or .jsonl, each also with .gz or .zst;
.parquet; .xlsx. With {part} in the name, each connection writes a file of its own.`,
		Example: `  pgdifflog export address -o address.parquet
  pgdifflog export invoice --where "dt >= '2026-01-01'" --columns number,dt,sum -o audit.xlsx
  pgdifflog export --query "SELECT o.*, c.name FROM orders o JOIN client c USING (client_id)" \
      --split-by orders.id -o 'orders-{part}.csv.zst'`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 0 {
				what.Table = args[0]
			}
			// An unset shell variable must not widen an extract to the whole table.
			if flags := command.Flags(); flags.Changed("where") && what.Where == "" || flags.Changed("columns") && len(what.Columns) == 0 {
				return spec.Usagef("--where and --columns cannot be empty")
			}
			return a.export(command, what)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&what.Path, "output", "o", "", "`FILE` to write, or - for standard output")
	flags.StringVar(&what.Query, "query", "", "export this `SQL` in place of a table")
	flags.StringVar(&what.Where, "where", "", "export only rows that pass this SQL `CONDITION`")
	flags.StringSliceVar(&what.Columns, "columns", nil, "export only these `COLUMNS`, in this order")
	flags.StringVar(&what.SplitBy, "split-by", "", "divide a query or view among connections by `[TABLE.]COLUMN`")
	addChoice(command, &what.Format, "format", []string{"csv", "tsv", "jsonl", "parquet", "xlsx"},
		"csv, tsv, jsonl, parquet or xlsx (default: by extension, else csv)")
	flags.BoolVar(&what.Force, "force", false, "replace files that exist")
	cobra.CheckErr(command.MarkFlagRequired("output"))
	addDryRun(command)
	return command
}

func (a *app) export(command *cobra.Command, what spec.Export) error {
	options := a.options()
	if what.Path == "-" {
		// Standard output now belongs to the rows, so even a result or an error as JSON goes with the messages.
		what.Writer, a.stdout = os.Stdout, a.stderr
		if isTerminal(os.Stdout) {
			options.Progress = nil
		}
	}
	pool, err := a.connect(command.Context())
	if err != nil {
		return err
	}
	result, err := pgdifflog.Export(command.Context(), pool, what, options)
	switch {
	case err != nil:
		return err
	case a.wantsJSON():
		return a.printJSON(result)
	case !a.isQuiet():
		a.printExport(result)
	}
	return nil
}

func (a *app) printExport(result spec.ExportResult) {
	rows, connections := human.Plural(result.Rows, "row"), human.Plural(int64(result.Workers), "connection")
	database := a.databaseName()
	if result.Status == spec.Planned {
		a.printf("Would export about %s from %s, on %s:", rows, database, connections)
	} else {
		a.printf("Exported %s from %s in %s, on %s:", rows, database, human.Seconds(result.Seconds), connections)
	}
	for _, file := range result.Files {
		if result.Status == spec.Planned {
			a.printf("  %s", human.Printable(file.Path))
		} else {
			a.printf("  %s: %s, %s", human.Printable(file.Path), human.Plural(file.Rows, "row"), human.Bytes(file.Bytes))
		}
	}
}
