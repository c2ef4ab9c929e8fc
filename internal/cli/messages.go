package cli

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"

	"github.com/pgdifflog/pgdifflog/internal/human"
	"github.com/pgdifflog/pgdifflog/internal/secret"
)

// sayf prints a message on standard error, with no password and no control character but line ends.
func (a *app) sayf(format string, args ...any) {
	lines := strings.Split(secret.Scrub(fmt.Sprintf(format, args...)), "\n")
	for i, line := range lines {
		lines[i] = human.Printable(strings.ReplaceAll(line, "\t", "    "))
	}
	fmt.Fprintln(a.stderr, strings.Join(lines, "\n"))
}

// notef is sayf for a message that --quiet drops.
func (a *app) notef(format string, args ...any) {
	if !a.isQuiet() {
		a.sayf(format, args...)
	}
}

// messageHandler shows the library's log records as plain messages. --quiet keeps warnings and errors.
type messageHandler struct {
	app   *app
	attrs []slog.Attr
}

func (h *messageHandler) Enabled(_ context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn || level >= slog.LevelInfo && !h.app.isQuiet()
}

func (h *messageHandler) Handle(_ context.Context, record slog.Record) error {
	words := []string{record.Message}
	record = record.Clone()
	record.AddAttrs(h.attrs...)
	for attr := range record.Attrs {
		words = append(words, attr.String())
	}
	h.app.sayf("%s", strings.Join(words, " "))
	return nil
}

func (h *messageHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return &messageHandler{app: h.app, attrs: slices.Concat(h.attrs, attrs)}
}

func (h *messageHandler) WithGroup(string) slog.Handler { return h }
