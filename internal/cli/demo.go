package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/spf13/cobra"

	"github.com/pgdifflog/pgdifflog/internal/demo"
	"github.com/pgdifflog/pgdifflog/internal/localpg"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/spec"
)

func demoCommand(a *app) *cobra.Command {
	var (
		keep    bool
		address string
	)
	command := &cobra.Command{
		Use:   "demo",
		Short: "Show a weekly refresh from file to handler, on a throw-away Postgres",
		Long: `Starts a throw-away Postgres, syncs a made-up register of streets into it, shows the log
and runs a handler. It never touches the database of --db or the config.

It uses the Postgres that is installed, or else downloads one.`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if a.wantsJSON() {
				return spec.Usagef("the demo is for people, and has no --json")
			}
			return a.withDemo(command.Context(), func(d *demonstration) error {
				if err := d.tell(); err != nil || !keep {
					return err
				}
				return d.keep(address)
			})
		},
	}
	command.Flags().BoolVar(&keep, "keep", false, "then leave the database up and serve the web page, until Ctrl-C")
	command.Flags().StringVar(&address, "listen", "127.0.0.1:0", "with --keep, serve the page on this `ADDRESS`")
	return command
}

// demonstration runs real commands in a folder and a database of its own. Its steps do nothing after one has failed.
type demonstration struct {
	*app
	ctx      context.Context
	url, dir string
	register *demo.Register
	err      error
}

func (a *app) withDemo(ctx context.Context, show func(*demonstration) error) error {
	a.options().Progress(spec.Progress{Stage: "starting a throw-away Postgres"})
	server, err := localpg.Open(ctx, localpg.Options{Settings: localpg.Disposable()})
	if err != nil {
		return err
	}
	defer server.Close()
	database, err := server.NewDatabase(ctx, "")
	if err != nil {
		return err
	}
	defer database.Drop(context.WithoutCancel(ctx)) //nolint:errcheck // only a borrowed server could keep it
	dir, err := os.MkdirTemp("", "pgdifflog-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.Chdir(dir); err != nil {
		return err
	}
	defer os.Chdir(filepath.Dir(dir)) //nolint:errcheck // Windows does not remove a folder that a process is in
	return show(&demonstration{app: a, ctx: ctx, url: database.URL, dir: dir, register: demo.NewRegister()})
}

func (d *demonstration) tell() error {
	d.query(demo.Schema)
	d.write(defaultConfigFile, demo.Config)
	d.write("last-week.csv", d.register.CSV())
	d.register.NextWeek()
	image := d.register.CSV()
	d.write("this-week.csv", image)
	d.write("cut-off.csv", image[:strings.LastIndexByte(image[:len(image)/2], '\n')+1])

	d.heading("A register of streets is published whole each week. Load last week's file.")
	d.show("sync street last-week.csv")

	d.heading("Log the table's changes, and keep a search table in step, as pgdifflog.yaml says.")
	d.show("migrate --quiet")
	d.show("process")

	d.heading("This week's file arrives. What would it change?")
	d.show("sync street this-week.csv --mode mirror --dry-run")

	d.heading("Half a download would delete half the table, so it is refused.")
	d.showRefused("sync street cut-off.csv --mode mirror")

	d.heading("The whole file writes only the rows that changed, and readers never wait.")
	d.show("sync street this-week.csv --mode mirror")

	d.heading("The log has every change, old and new, whoever made it.")
	d.show("log street --key code=" + d.register.Renamed)

	d.heading("The handler normalizes just the names that changed.")
	d.show("process")
	const derived = "SELECT code, name, name_norm, keywords::text FROM street JOIN street_search USING (code) WHERE code = $1"
	if rows := d.query(derived, d.register.Renamed); d.err == nil {
		d.printTable([]string{"code", "street.name", "street_search.name_norm", "street_search.keywords"}, rows)
	}

	d.heading("Next: pgdifflog sync TABLE FILE --db URL --dry-run. For the web page: pgdifflog demo --keep")
	return d.err
}

// keep adds some weeks of the scheduled job, so that the page has a history to show, and serves it.
func (d *demonstration) keep(address string) error {
	const weeks = 14
	for range weeks {
		d.register.NextWeek()
		d.write("this-week.csv", d.register.CSV())
		d.run("run", "streets-weekly", "--quiet")
	}
	d.heading(fmt.Sprintf("%d more weeks have passed. All of this is deleted at Ctrl-C.", weeks))
	if d.err != nil {
		return d.err
	}
	d.printf("To try commands:  cd %s; export PGDIFFLOG_DB='%s'", d.dir, secret.Scrub(d.url))
	d.run("serve", "--listen", address, "--quiet")
	return d.err
}

func (d *demonstration) heading(text string) {
	if d.err == nil {
		d.printf("\n%s", d.paint(bold, "# "+text))
	}
}

func (d *demonstration) write(name, content string) {
	if d.err == nil {
		d.err = os.WriteFile(name, []byte(content), 0o600)
	}
}

func (d *demonstration) show(line string) {
	if d.err == nil {
		d.printf("%s", d.paint(faint, "$ pgdifflog "+line))
		d.run(strings.Fields(line)...)
	}
}

func (d *demonstration) showRefused(line string) {
	if d.err != nil {
		return
	}
	if d.show(line); d.err == nil {
		d.err = errors.New("the guard let it through")
	} else if spec.StatusOf(d.err) == spec.Refused {
		d.printf("%v", d.err)
		d.err = nil
	}
}

// run names the database and the config outright, as the environment may name the user's own.
func (d *demonstration) run(args ...string) {
	if d.err != nil {
		return
	}
	inner := newApp()
	defer inner.close()
	inner.settings.Set("token", "") // with the user's own token, serve would print no link
	root := rootCommand(inner)
	root.SetArgs(append(args, "--db", d.url, "--config", defaultConfigFile))
	d.err = root.ExecuteContext(d.ctx)
}

// query runs SQL whose columns, if it has any, are text.
func (d *demonstration) query(statement string, args ...any) (table [][]string) {
	if d.err != nil {
		return nil
	}
	conn, err := pgx.Connect(d.ctx, d.url)
	if d.err = err; err != nil {
		return nil
	}
	defer conn.Close(d.ctx)
	rows, _ := conn.Query(d.ctx, statement, append([]any{pgx.QueryExecModeSimpleProtocol}, args...)...)
	table, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (cells []string, _ error) {
		for _, value := range row.RawValues() {
			cells = append(cells, string(value))
		}
		return cells, nil
	})
	d.err = pg.Explain(err)
	return table
}
