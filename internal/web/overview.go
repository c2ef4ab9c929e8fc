package web

import (
	"net/http"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/status"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

const (
	latestRuns    = 5
	lettersListed = 100
)

type overviewView struct {
	*status.Report
	Charts map[string]chart
	Runs   []spec.Run
}

func (overviewView) Title() string    { return "Overview" }
func (overviewView) template() string { return "overview" }

func (s *site) overview(r *http.Request) (view, error) {
	ctx := r.Context()
	report, err := status.Read(ctx, s.pool, s.Jobs, time.Now())
	page := overviewView{Report: report, Charts: map[string]chart{}}
	if err != nil || slices.Contains(report.Denied, "jobs") {
		return page, err
	}
	err = pg.ReadOnly(ctx, s.pool, func(tx pgx.Tx) (err error) {
		for _, job := range report.Jobs {
			if page.Charts[job.Name], err = readChart(ctx, tx, job.Name); err != nil {
				return err
			}
		}
		page.Runs, err = ledger.List(ctx, tx, ledger.Filter{Limit: latestRuns})
		return err
	})
	return page, err
}

type consumersView struct {
	Consumers []postprocess.Status
	Letters   []postprocess.DeadLetter
	// Unlisted counts the dead letters beyond those in Letters.
	Unlisted int64
}

func (consumersView) Title() string    { return "Consumers" }
func (consumersView) template() string { return "consumers" }

func (s *site) consumers(r *http.Request) (view, error) {
	ctx, only := r.Context(), r.URL.Query()["name"]
	var page consumersView
	err := pg.ReadOnly(ctx, s.pool, func(tx pgx.Tx) (err error) {
		if page.Consumers, err = postprocess.Statuses(ctx, tx); err != nil {
			return err
		}
		page.Letters, err = postprocess.DeadLetters(ctx, tx, only, lettersListed)
		return err
	})
	page.Unlisted = -int64(len(page.Letters))
	for _, consumer := range page.Consumers {
		if only == nil || slices.Contains(only, consumer.Consumer) {
			page.Unlisted += consumer.DeadLetters
		}
	}
	return page, err
}
