package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/internal/status"
	"github.com/pgdifflog/pgdifflog/spec"
)

// view is the data of one page.
type view interface {
	// Title heads the page.
	Title() string
	template() string
}

func (s *site) page(read func(*http.Request) (view, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		code := http.StatusOK
		page, err := read(r)
		if err != nil {
			page, code = explain(r.Context(), err)
		}
		s.render(w, code, page, s.Database)
	})
}

func (s *site) render(w http.ResponseWriter, code int, page view, database string) {
	var html bytes.Buffer
	err := errors.Join(
		s.templates.ExecuteTemplate(&html, "top", struct{ Title, Database string }{page.Title(), database}),
		s.templates.ExecuteTemplate(&html, page.template()+".html", page),
		s.templates.ExecuteTemplate(&html, "bottom", nil))
	if err != nil {
		s.Logger.Error("cannot render a page", "error", err)
		http.Error(w, "the page cannot be shown; the runner's log says why", http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(code)
	_, _ = html.WriteTo(w) // fails only if the visitor has left
}

type errorView struct{ Heading, Message string }

func (v errorView) Title() string  { return v.Heading }
func (errorView) template() string { return "error" }

func explain(ctx context.Context, err error) (errorView, int) {
	message := secret.Scrub(pg.Explain(err).Error())
	_, isUsage := errors.AsType[*spec.UsageError](err)
	switch {
	case isUsage || pg.IsAboutData(err):
		return errorView{"Not found", message}, http.StatusNotFound
	case pg.Code(err) == pg.InsufficientPrivilege:
		return errorView{"The page's database role may not read this", message}, http.StatusForbidden
	case ctx.Err() != nil:
		return errorView{"That took too long", "pgdifflog log has no time limit."}, http.StatusServiceUnavailable
	}
	return errorView{"The database cannot answer", message}, http.StatusServiceUnavailable
}

type signInView struct{ WrongToken bool }

func (signInView) Title() string    { return "Sign in" }
func (signInView) template() string { return "signin" }

func (s *site) askForToken(w http.ResponseWriter, wrongToken bool) {
	s.render(w, http.StatusUnauthorized, signInView{wrongToken}, "")
}

func templateFunctions() template.FuncMap {
	return template.FuncMap{
		"count": human.Count, "bytes": human.Bytes, "seconds": human.Seconds, "time": human.Time, "relative": relative,
		"total": spec.Total, "consumerState": status.ConsumerState, "logState": status.LogState, "kept": status.Kept,
		"text": func(text string) string { return shown(text, longestListed) },
	}
}

func relative(at time.Time) string {
	span := time.Until(at).Round(time.Second)
	switch {
	case span.Abs() < 10*time.Second:
		return "just now"
	case span > 0:
		return "in " + human.Span(span)
	}
	return human.Span(-span) + " ago"
}

// shown makes control characters visible and cuts a text after limit characters.
func shown(text string, limit int) string {
	if length := utf8.RuneCountInString(text); length > limit {
		text = fmt.Sprintf("%.*s… (%s more)", limit, text, human.Plural(int64(length-limit), "character"))
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = human.Printable(line)
	}
	return strings.Join(lines, "\n")
}

// withParameter returns the address of the request's page with one parameter set.
func withParameter(r *http.Request, name, value string) string {
	query := r.URL.Query()
	query.Set(name, value)
	return (&url.URL{Path: r.URL.Path, RawQuery: query.Encode()}).String()
}
