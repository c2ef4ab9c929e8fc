package cli

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/schedule"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/internal/serve"
	"github.com/pgdifflog/pgdifflog/spec"
)

const defaultListen = "127.0.0.1:8750"

func serveCommand(a *app) *cobra.Command {
	var (
		address  string
		pageOnly bool
	)
	command := &cobra.Command{
		Use:   "serve",
		Short: "Run scheduled jobs, consumers and retention, with a web page and metrics",
		Long: `Runs the config's jobs on their schedules, its consumers and retention, until SIGTERM or Ctrl-C.
Any number of these may share a database: each scheduled time runs once.

/healthz is open. The web page and /metrics need the token in PGDIFFLOG_TOKEN; without
one, a token is made and printed at the start.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return a.serve(command.Context(), address, pageOnly)
		},
	}
	command.Flags().StringVar(&address, "listen", defaultListen, "serve the page, /metrics and /healthz on this `ADDRESS`")
	command.Flags().BoolVar(&pageOnly, "page-only", false, "run nothing and write nothing: for a replica, or a role that only reads")
	return command
}

func (a *app) serve(ctx context.Context, address string, pageOnly bool) error {
	config, err := a.optionalConfig()
	if err != nil {
		return err
	}
	options := serve.Options{
		Options: spec.Options{Workers: a.options().Workers, Logger: a.structuredLogger()},
		Jobs:    config.Jobs, Consumers: config.Consumers, Notify: config.Notify,
		Token: a.settings.GetString("token"), PageOnly: pageOnly,
	}
	// Each job has a leading connection and a heartbeat beside its workers.
	pool, err := a.connectFor(ctx, min(len(config.Jobs), schedule.MaxAtOnce)*(options.Workers+2)+len(config.Consumers)+1)
	if err != nil {
		return err
	}
	options.Database = a.databaseName()
	if options.Listener, err = net.Listen("tcp", address); err != nil {
		return fmt.Errorf("%w; pass another --listen, or 127.0.0.1:0 for any free port", err)
	}
	defer options.Listener.Close()

	page := "http://" + options.Listener.Addr().String() + "/"
	options.Logger.Info("serving", "page", page, "database", options.Database, "jobs", len(config.Jobs), "consumers", len(config.Consumers))
	if config.Path == "" && !pageOnly {
		options.Logger.Warn("there is no " + defaultConfigFile + " here, so no job or consumer runs; pass --config FILE")
	}
	if options.Token == "" {
		options.Token = rand.Text()
		if err := a.printPage(page + "?token=" + options.Token); err != nil {
			return err
		}
	}
	if err := serve.Run(ctx, pool, options); err != nil {
		return err
	}
	options.Logger.Info("stopped")
	return nil
}

func (a *app) printPage(link string) error {
	if a.wantsJSON() {
		return a.printJSON(map[string]string{"page": link})
	}
	a.printf("The web page is at %s", link)
	return nil
}

// structuredLogger writes key=value lines to standard error, or JSON with --json.
func (a *app) structuredLogger() *slog.Logger {
	options := &slog.HandlerOptions{ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
		if kind := attr.Value.Kind(); kind == slog.KindString || kind == slog.KindAny {
			attr.Value = slog.StringValue(secret.Scrub(attr.Value.String()))
		}
		return attr
	}}
	if a.isQuiet() {
		options.Level = slog.LevelWarn
	}
	if a.wantsJSON() {
		return slog.New(slog.NewJSONHandler(a.stderr, options))
	}
	return slog.New(slog.NewTextHandler(a.stderr, options))
}
