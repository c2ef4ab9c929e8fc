package schedule

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"github.com/pgdifflog/pgdifflog/internal/timetable"
	"github.com/pgdifflog/pgdifflog/sql"
)

// maxAttempts, with retryPause, gives a passing failure about half an hour to pass.
const maxAttempts = 7

// retryPause is 5s, 15s, 45s and so on.
func retryPause(failedAttempt int) time.Duration {
	pause := 5 * time.Second
	for range failedAttempt - 1 {
		pause *= 3
	}
	return pause
}

var standingSQL = sql.Fixed("schedule/standing")

// Turn is one attempt at one scheduled time. The ledger takes each only once.
type Turn struct {
	For time.Time
	// Attempt counts from 1.
	Attempt int
}

// Standing is what the database knows of a job's schedule. It is all that decides what is due, so any runner can
// take over from any other.
type Standing struct {
	// Since is when a runner first saw the job's timetable. It is zero where none has.
	Since   time.Time
	Running bool
	// Last is the latest turn that was taken.
	Last    Turn
	retryAt time.Time
}

// ReadStanding reads a job's standing.
func ReadStanding(ctx context.Context, tx pgx.Tx, job string) (Standing, error) {
	var s Standing
	err := tx.QueryRow(ctx, standingSQL.String(), job).Scan((*zeronull.Timestamptz)(&s.Since), &s.Running,
		(*zeronull.Timestamptz)(&s.Last.For), &s.Last.Attempt, (*zeronull.Timestamptz)(&s.retryAt))
	return s, err
}

// WillRetry reports whether the last turn failed in a way that may pass, and has attempts left.
func (s Standing) WillRetry() bool { return !s.retryAt.IsZero() && s.Last.Attempt < maxAttempts }

// Next returns the turn to take next, and since or from when it is due. Of several missed times only the latest is
// taken, and it replaces the retries of an earlier one.
func (s Standing) Next(times *timetable.Timetable, now time.Time) (turn Turn, due time.Time) {
	after := s.Since
	if after.IsZero() {
		after = now
	}
	if s.Last.For.After(after) {
		after = s.Last.For
	}
	due = times.Next(after)
	switch missed := times.Latest(after, now); {
	case !missed.IsZero():
		return Turn{For: missed, Attempt: 1}, due
	case s.WillRetry() && s.retryAt.Before(due):
		return Turn{For: s.Last.For, Attempt: s.Last.Attempt + 1}, s.retryAt
	}
	return Turn{For: due, Attempt: 1}, due
}
