// Package web is the read-only page, /metrics and /healthz. Pages are rendered on the server, run no script and load
// nothing from elsewhere. Every query runs in a read-only transaction, with the rights of the pool's role.
package web

import (
	"context"
	"embed"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	healthTimeout = 5 * time.Second
	// queryTimeout keeps a search of a large log from holding a connection that the jobs need.
	queryTimeout = 30 * time.Second
)

//go:embed style.css templates
var files embed.FS

// Options configure the handler.
type Options struct {
	Jobs []spec.Job
	// Database is the name to show.
	Database string
	// Token opens everything but /healthz. If it is empty, nothing does.
	Token  string
	Logger *slog.Logger
}

type site struct {
	Options
	pool      *pgxpool.Pool
	templates *template.Template
}

// Handler returns the whole site.
func Handler(pool *pgxpool.Pool, options Options) http.Handler {
	s := &site{Options: options, pool: pool}
	s.templates = template.Must(template.New("").Funcs(templateFunctions()).ParseFS(files, "templates/*.html"))

	private := http.NewServeMux()
	private.Handle("GET /{$}", s.page(s.overview))
	private.Handle("GET /runs", s.page(s.runs))
	private.Handle("GET /runs/{id}", s.page(s.run))
	private.Handle("GET /log", s.page(s.log))
	private.Handle("GET /consumers", s.page(s.consumers))
	private.HandleFunc("GET /metrics", s.metrics)

	public := http.NewServeMux()
	public.HandleFunc("GET /healthz", s.health)
	public.Handle("GET /style.css", http.FileServerFS(files))
	public.Handle("/", gate{token: options.Token, refuse: s.askForToken}.guard(private))

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-store")
		ctx, cancel := context.WithTimeout(r.Context(), queryTimeout)
		defer cancel()
		public.ServeHTTP(w, r.WithContext(ctx))
	})
}

// health says whether this process can work, and not whether the jobs do: restarting it would not mend those.
func (s *site) health(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), healthTimeout)
	defer cancel()
	if s.pool.Ping(ctx) != nil {
		http.Error(w, "the database does not answer", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}
