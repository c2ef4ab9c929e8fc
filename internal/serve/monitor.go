package serve

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/schedule"
	"github.com/pgdifflog/pgdifflog/internal/status"
)

const (
	checkInterval = 5 * time.Second
	// longestOutage lets a restart or a failover of the database pass without a message.
	longestOutage = time.Minute
)

// monitor ends the runs of dead processes, and tells notify when something starts or stops needing a person.
// What has been told is kept in the database, so that several runners send one message between them.
type monitor struct {
	Options
	pool  *pgxpool.Pool
	clock schedule.Clock
	log   *slog.Logger

	// wasTrouble has the last check's verdicts. A verdict is told once two checks agree, which lets a runner
	// finish deciding to retry.
	wasTrouble map[string]bool
	lostAt     time.Time // zero while the database answers
	toldLost   bool
	lastError  string
}

func (m *monitor) watch(ctx context.Context) {
	for ; ctx.Err() == nil; m.clock.Sleep(ctx, checkInterval) {
		err := m.check(ctx)
		if err == nil {
			m.lastError = ""
		} else if ctx.Err() == nil && err.Error() != m.lastError {
			m.lastError = err.Error()
			m.log.Warn("cannot check on the jobs; trying again", "error", err)
		}
	}
}

func (m *monitor) check(ctx context.Context) error {
	err := ledger.Sweep(ctx, m.pool)
	if m.Notify.URL == "" {
		return err
	}
	var report *status.Report
	if err == nil {
		report, err = status.Read(ctx, m.pool, m.Jobs, m.clock.Now())
	}
	if err := errors.Join(err, m.tellOutage(ctx, err)); err != nil {
		return err
	}
	if len(m.Jobs) == 0 {
		report.Jobs = nil // they are another runner's, which knows their schedules
	}
	return m.tellChanges(ctx, report.Findings())
}

// tellOutage cannot ask the database what has been told, so each runner tells it.
func (m *monitor) tellOutage(ctx context.Context, failure error) error {
	finding := status.Finding{Subject: "the database"}
	if failure == nil {
		m.lostAt = time.Time{}
	} else if finding.Problem = failure.Error(); m.lostAt.IsZero() {
		m.lostAt = m.clock.Now()
	}
	isLost := failure != nil && m.clock.Now().Sub(m.lostAt) >= longestOutage
	if isLost == m.toldLost || failure != nil && !isLost {
		return nil
	}
	err := post(ctx, m.Notify.URL, newMessage(m.Database, finding))
	if err == nil {
		m.toldLost = isLost
	}
	return err
}

func (m *monitor) tellChanges(ctx context.Context, findings []status.Finding) error {
	var told []string
	err := pg.ReadOnly(ctx, m.pool, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, "SELECT ARRAY(SELECT subject FROM difflog.alert)").Scan(&told)
	})
	before := m.wasTrouble
	m.wasTrouble = map[string]bool{}
	for _, finding := range findings {
		isTrouble := finding.Problem != ""
		m.wasTrouble[finding.Subject] = isTrouble
		was, seen := before[finding.Subject]
		if err == nil && seen && was == isTrouble && isTrouble != slices.Contains(told, finding.Subject) {
			err = m.tell(ctx, finding)
		}
	}
	return err
}

// tell posts inside the transaction that notes it. So a failed post is tried again, and another runner with the
// same news waits on the row and then finds nothing to tell.
func (m *monitor) tell(ctx context.Context, finding status.Finding) error {
	note := "INSERT INTO difflog.alert (subject) VALUES ($1) ON CONFLICT DO NOTHING"
	if finding.Problem == "" {
		note = "DELETE FROM difflog.alert WHERE subject = $1"
	}
	return pg.InTx(ctx, m.pool, func(tx pgx.Tx) error {
		noted, err := tx.Exec(ctx, note, finding.Subject)
		if err != nil || noted.RowsAffected() == 0 {
			return err
		}
		m.log.Info("notifying", "subject", finding.Subject, "problem", finding.Problem)
		return post(ctx, m.Notify.URL, newMessage(m.Database, finding))
	})
}
