package postprocess

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/secret"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Refuse marks a Go handler's error as the fault of one of its changes. The batch is then halved until that change
// is alone, and becomes a dead letter. Postgres's own errors about data count the same way. Any other error stops
// the consumer, which keeps its position.
func Refuse(err error) error { return &refusal{err} }

type refusal struct{ error }

func (r *refusal) Unwrap() error { return r.error }

// outage is a failure that is likely to pass.
type outage struct {
	err error
	// wait is how long the other side asked to be left alone.
	wait time.Duration
}

func (o *outage) Error() string { return o.err.Error() }
func (o *outage) Unwrap() error { return o.err }

// isRefusal reports whether a change, rather than the handler or the server, may be the cause of err.
func isRefusal(err error) bool {
	if _, ok := errors.AsType[*refusal](err); ok {
		return true
	}
	if _, ok := errors.AsType[*spec.LineError](err); ok {
		return true
	}
	if refused, ok := errors.AsType[*spec.RefusedError](err); ok {
		return refused.Guard == "cascade"
	}
	// Too many rows, a view's CHECK OPTION, a value too large for an index, and what PL/pgSQL raises.
	classes := []string{"21", "44", "54", "P0"}
	code := pg.Code(err)
	return pg.IsAboutData(err) || code != "" && slices.Contains(classes, code[:2])
}

func isPassing(err error) bool {
	_, isOutage := errors.AsType[*outage](err)
	return isOutage || pg.IsPassing(err)
}

func askedWait(err error) time.Duration {
	if o, ok := errors.AsType[*outage](err); ok {
		return o.wait
	}
	return 0
}

// messageOf returns an error's text as it may be stored and shown.
func messageOf(err error) string {
	const longest = 2000
	text := secret.Scrub(withoutRow(err))
	if len(text) > longest {
		text = text[:longest] + "..."
	}
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "?")
}

// withoutRow leaves out the whole row that Postgres quotes for a broken check, as it shows excluded columns.
func withoutRow(err error) string {
	const notNull, check, checkOption = "23502", "23514", "44000"
	text := pg.Explain(err).Error()
	if slices.Contains([]string{notNull, check, checkOption}, pg.Code(err)) {
		if serverErr := pg.ServerError(err); serverErr.Detail != "" && (serverErr.TableName != "" || serverErr.Code == checkOption) {
			return strings.Replace(text, " "+serverErr.Detail, "", 1)
		}
	}
	return text
}
