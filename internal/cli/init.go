package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/config"
	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/job"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// urlVariable stands in the config for a URL that may hold a password or a token, as configs get committed.
const urlVariable = "SOURCE_URL"

func initCommand(a *app) *cobra.Command {
	var flags loadFlags
	command := &cobra.Command{
		Use:   "init TABLE [FILE]",
		Short: "Write a pgdifflog.yaml with a job for a table and a file",
		Long: `Write a commented pgdifflog.yaml with a job that loads a file into a table.

It reads the file and pins its key and formats. The options are those of sync,
and the mode is upsert unless you name another. It never replaces a config:
--dry-run prints the text instead, to paste into one.`,
		Example: `  pgdifflog init address address.csv --mode mirror
  pgdifflog init invoice 'inbox/*.csv' --files each --dry-run`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			load, err := flags.of(args[0], args[1:]...)
			if err != nil {
				return err
			}
			return a.writeStarter(command.Context(), load)
		},
	}
	flags.addSource(command)
	flags.addWriting(command)
	addDryRun(command)
	return command
}

// started is the result of init.
type started struct {
	Status spec.Status `json:"status"`
	Config string      `json:"config"`
	Job    string      `json:"job"`
	Text   string      `json:"text"`
}

func (a *app) writeStarter(ctx context.Context, load spec.Load) error {
	result := started{Status: spec.Planned, Config: a.configPath(), Job: jobName(load.Table)}
	dryRun := a.options().DryRun
	if _, err := os.Lstat(result.Config); err == nil && !dryRun {
		return spec.Usagef("%s exists; pass --dry-run to print a job to add to it, or --config FILE to write another", result.Config)
	} else if err == nil {
		if err := a.readConfiguredDB(); err != nil {
			return err
		}
	}
	a.settings.SetDefault("db", "") // there is no config to look in yet
	pool, err := a.connect(ctx)
	if err != nil {
		return err
	}
	if load, err = job.Pin(ctx, pool, load); err != nil {
		return err
	}
	if result.Text, err = a.starterText(result.Job, load); err != nil {
		return err
	}
	if !dryRun {
		result.Status = spec.Applied
		if err := createFile(result.Config, result.Text); err != nil {
			return err
		}
	}
	switch {
	case a.wantsJSON():
		return a.printJSON(result)
	case dryRun:
		a.printf("%s", strings.TrimSuffix(result.Text, "\n"))
	case !a.isQuiet():
		a.printf("Wrote %s. Try it with: pgdifflog run %s --dry-run", human.Printable(result.Config), result.Job)
	}
	return nil
}

func (a *app) starterText(name string, load spec.Load) (text string, err error) {
	var variable string
	folder := filepath.Dir(a.configPath())
	switch from := &load.From.Path; {
	case *from == "":
		*from = name + ".csv"
		a.notef("The job reads %s, in the config's folder.", *from)
	case source.IsURL(*from):
		if address, err := url.Parse(*from); err != nil || address.User != nil || address.RawQuery != "" {
			a.sayf("The URL may hold a secret, so the job takes it from the variable %s.", urlVariable)
			variable = urlVariable
		}
	case *from != "-":
		*from, err = seenFrom(folder, *from)
	}
	if load.Rejects != "" && err == nil {
		load.Rejects, err = seenFrom(folder, load.Rejects)
	}
	if err != nil {
		return "", err
	}
	return config.Starter(name, load, variable)
}

// seenFrom respells a path that starts in the working folder so that it starts in another.
func seenFrom(folder, path string) (string, error) {
	if filepath.IsAbs(path) {
		return path, nil
	}
	folder, folderErr := filepath.Abs(folder)
	path, err := filepath.Abs(path)
	if err = cmp.Or(folderErr, err); err != nil {
		return "", err
	}
	return filepath.Rel(folder, path)
}

// jobName makes a name that needs no quotes in a shell.
func jobName(table string) string {
	words := strings.FieldsFunc(strings.ToLower(table), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	return cmp.Or(strings.Join(words, "-"), "load")
}

func createFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(fmt.Errorf("write the config: %w", err), os.Remove(path))
	}
	return nil
}
