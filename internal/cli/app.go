package cli

import (
	"log/slog"
	"os"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/spf13/cobra"
	"github.com/spf13/viper"

	"github.com/pgdifflog/pgdifflog/spec"
)

// app is what the commands share: settings, the database and the two output streams.
type app struct {
	settings *viper.Viper
	// stdout takes results and stderr messages. Writing to either clears the progress bar first.
	stdout, stderr *stream
	progress       *progress

	begun bool          // the command line was understood
	pool  *pgxpool.Pool // nil until connect
}

func newApp() *app {
	progress := newProgress(os.Stderr)
	return &app{
		settings: viper.New(),
		stdout:   &stream{file: os.Stdout, progress: progress},
		stderr:   &stream{file: os.Stderr, progress: progress},
		progress: progress,
	}
}

// begin checks the command line and binds the settings: a flag wins over its PGDIFFLOG_ variable.
func (a *app) begin(command *cobra.Command) error {
	a.settings.SetEnvPrefix("pgdifflog")
	for _, name := range []string{"db", "config", "workers", "token"} {
		a.settings.MustBindEnv(name)
	}
	if err := a.settings.BindPFlags(command.Flags()); err != nil {
		return err
	}
	if err := command.ValidateRequiredFlags(); err != nil {
		return err
	}
	if err := command.ValidateFlagGroups(); err != nil {
		return err
	}
	if a.settings.IsSet("workers") && a.settings.GetInt("workers") < 1 {
		return spec.Usagef("-j takes a number of connections, 1 or more")
	}
	// An unset shell variable must not send the work to whatever database comes next in line.
	if a.settings.IsSet("db") && a.settings.GetString("db") == "" {
		return spec.Usagef("--db is empty")
	}
	a.begun = true
	return nil
}

func (a *app) wantsJSON() bool { return a.settings.GetBool("json") }

func (a *app) isQuiet() bool { return a.settings.GetBool("quiet") }

// options turns the flags that all commands share into the library's options.
func (a *app) options() spec.Options {
	options := spec.Options{
		DryRun:  a.settings.GetBool("dry-run"),
		Workers: a.settings.GetInt("workers"),
		Logger:  slog.New(&messageHandler{app: a}),
	}
	if !a.isQuiet() {
		options.Progress = a.progress.update
	}
	return options.WithDefaults()
}

func (a *app) close() {
	a.progress.clear()
	if a.pool != nil {
		a.pool.Close()
	}
}
