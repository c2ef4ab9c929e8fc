package cli

import (
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// loadFlags are a load's options on the command line.
type loadFlags struct {
	load spec.Load
	maps []string
}

// of returns the load of a table from a file, if one is given.
func (f *loadFlags) of(table string, file ...string) (spec.Load, error) {
	load := f.load
	load.Table = table
	for _, load.From.Path = range file {
		if load.From.Path == "" {
			return load, spec.Usagef("the file's name is empty")
		}
	}
	err := pairs("map", "COLUMN=FIELD", f.maps, func(column, field string) {
		load.Columns = append(load.Columns, spec.Rule{Column: column, From: field})
	})
	return load, err
}

// addSource adds the flags that say how a file's lines match a table's rows.
func (f *loadFlags) addSource(command *cobra.Command) {
	flags, load := command.Flags(), &f.load
	flags.SortFlags = false
	addChoice(command, &load.Mode, "mode", spec.Modes, "mirror deletes, updates and inserts; upsert never deletes; update and insert do only that")
	flags.StringSliceVar(&load.Key, "key", nil, "the `COLUMNS` that match a line to a row (default: the primary or unique key that the file supplies)")
	flags.StringArrayVar(&f.maps, "map", nil, "fill a column from a field of another name, as `COLUMN=FIELD`; repeatable")
	flags.StringSliceVar(&load.Ignore, "ignore", nil, "`FIELDS` to skip, or '*' for all that have no column")

	addChoice(command, &load.Format, "format", source.Formats(), "the file's format (default: by its extension)")
	addChoice(command, &load.From.Files, "files", []spec.Files{spec.FilesLatest, spec.FilesTogether}, "for a glob: latest (by name), or together (parts of one image)")
	flags.StringVar(&load.Delimiter, "delimiter", "", "the `CHARACTER` between fields, or tab (default: the one under which the header fits)")
	flags.StringVar(&load.Quote, "quote", "", "the `CHARACTER` round a field, or none (default \")")
	flags.StringVar(&load.Escape, "escape", "", "the `CHARACTER` before a quote inside a field (default: the quote)")
	flags.StringSliceVar(&load.NullValues, "null-values", nil, "`TEXTS` that mean NULL, beside an empty field")
	flags.StringVar(&load.Encoding, "encoding", "", "the text's `ENCODING`, such as cp1251 (default UTF-8)")
	flags.StringSliceVar(&load.Fields, "fields", nil, "the `NAMES` of the fields of a file with no header")
	flags.StringVar(&load.Sheet, "sheet", "", "a workbook's `SHEET` (default: the one whose header fits)")
	flags.IntVar(&load.SkipLines, "skip-lines", 0, "skip the first `N` lines as titles, even if they look like values")
	flags.StringVar(&load.Totals, "totals", "", "`WHAT` to do with lines such as Total,,1234: skip or load")
	flags.StringVar(&load.Member, "member", "", "the `FILE` to read inside a zip archive")
	flags.StringVar(&load.DateFormat, "date-format", "", "the `ORDER` of ambiguous dates, such as DD/MM/YYYY")
	flags.StringVar(&load.Decimal, "decimal", "", "the decimal `MARK` of ambiguous numbers: . or ,")
	flags.StringVar(&load.Timezone, "timezone", "", "the `ZONE` of times with no offset (default: the database's)")
}

// addWriting adds the flags that say what may be written, and how.
func (f *loadFlags) addWriting(command *cobra.Command) {
	flags, load := command.Flags(), &f.load
	flags.StringVar(&load.Where, "where", "", "only rows that pass this SQL `CONDITION` belong to the load")
	flags.StringVar((*string)(&load.MaxDelete), "max-delete", "", "refuse to delete more than this `LIMIT`, a share or a count (default 10%, or ten rows)")
	flags.StringVar((*string)(&load.MaxUpdate), "max-update", "", "refuse to update more than this `LIMIT`")
	flags.BoolVar(&load.Cascade, "cascade", false, "allow deletes that a foreign key carries into other rows")
	addChoice(command, &load.OnDuplicate, "on-duplicate", spec.OnDuplicates, "for lines with one key and different values: error (default), first or last")
	flags.StringVar(&load.Rejects, "rejects", "", "write bad lines to this `FILE` and load the rest")
	flags.StringVar((*string)(&load.MaxRejects), "max-rejects", "", "refuse more bad lines than this `LIMIT` (default 1%, or ten lines)")
	flags.IntVar(&load.CommitEvery, "commit-every", 0, "commit in chunks of this many `ROWS`, and resume after a crash")
	flags.DurationVar(&load.LockTimeout, "lock-timeout", spec.DefaultLockTimeout, "give way to other sessions after this `TIME`, and try again")
	addChoice(command, &load.Compare, "compare", spec.Compares, "auto (default) drops unchanged lines on the client; server sends them all")
}
