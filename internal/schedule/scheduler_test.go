package schedule

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"

	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pg"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
	"github.com/pgdifflog/pgdifflog/triggers"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// fakeClock jumps where a real one would wait, and stops its runner at the end.
type fakeClock struct {
	now, end time.Time
	stop     context.CancelFunc
}

func (c *fakeClock) Now() time.Time { return c.now }

func (c *fakeClock) Sleep(_ context.Context, span time.Duration) {
	if c.now = c.now.Add(span); c.now.After(c.end) {
		c.stop()
	}
}

// rig is a database with one job, whose runs it notes as "scheduled time/attempt at actual time", in UTC.
type rig struct {
	t   *testing.T
	db  *pgtest.DB
	job spec.Job
	// work is the job's body.
	work func(*fakeClock, Turn) error

	mutex sync.Mutex
	ran   []string
}

func newRig(t *testing.T, schedule, zone string) *rig {
	t.Parallel()
	db := pgtest.New(t)
	if err := pg.InTx(t.Context(), db.Pool, func(tx pgx.Tx) error {
		_, err := triggers.Install(t.Context(), tx)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return &rig{t: t, db: db, job: spec.Job{Name: "job", Schedule: schedule, Timezone: zone},
		work: func(*fakeClock, Turn) error { return nil }}
}

// serve is one runner's life, from a time in UTC.
func (r *rig) serve(from string, span time.Duration) {
	start, err := time.Parse("2006-01-02 15:04", from)
	ctx, stop := context.WithCancel(r.t.Context())
	defer stop()
	clock := &fakeClock{now: start, end: start.Add(span), stop: stop}
	scheduler := Scheduler{Pool: r.db.Pool, Clock: clock, Logger: slog.New(slog.DiscardHandler),
		RunJob: func(ctx context.Context, job spec.Job, turn Turn) ([]spec.Result, error) {
			entry := ledger.Entry{Kind: ledger.Job, Job: job.Name, ScheduledFor: turn.For, Attempt: turn.Attempt}
			result, err := ledger.Record(ctx, r.db.Pool, entry, func(context.Context, *ledger.Run) (spec.Result, error) {
				r.mutex.Lock()
				defer r.mutex.Unlock()
				r.ran = append(r.ran, fmt.Sprintf("%s/%d at %s", turn.For.UTC().Format("02 15:04"), turn.Attempt, clock.now.Format(time.TimeOnly)))
				return spec.Result{}, r.work(clock, turn)
			})
			return []spec.Result{result}, err
		}}
	if err := errors.Join(err, scheduler.Run(ctx, []spec.Job{r.job})); err != nil {
		r.t.Error(err)
	}
}

func (r *rig) expect(want ...string) {
	r.t.Helper()
	if diff := cmp.Diff(want, r.ran); diff != "" {
		r.t.Error(diff)
	}
}

func TestTimeInTheSpringGapRuns(t *testing.T) {
	r := newRig(t, "30 2 * * *", "Europe/Berlin")
	r.serve("2026-03-29 00:15", 2*time.Hour)
	r.expect("29 01:00/1 at 01:00:00")
}

func TestTimeInTheAutumnHourRunsOnce(t *testing.T) {
	r := newRig(t, "30 2 * * *", "Europe/Berlin")
	r.serve("2026-10-25 00:20", 50*time.Minute)
	r.serve("2026-10-25 01:20", 30*time.Minute) // restarted, with the clock at 02:20 for the second time
	r.expect("25 00:30/1 at 00:30:00")
}

func TestMissedTimesAreMadeUpOnce(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.serve("2026-06-01 12:00", time.Minute) // times before the first start were not missed
	r.serve("2026-06-05 09:00", time.Minute)
	r.serve("2026-06-05 10:00", time.Minute)
	r.expect("05 03:00/1 at 09:00:00")
}

func TestNewScheduleHasNoMissedTimes(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.serve("2026-06-01 02:59", 2*time.Minute)
	r.job.Schedule = "0 5 * * *"
	r.serve("2026-06-01 12:00", time.Minute)
	r.expect("01 03:00/1 at 03:00:00")
}

func TestJobLongerThanItsInterval(t *testing.T) {
	r := newRig(t, "*/10 * * * *", "")
	r.work = func(clock *fakeClock, turn Turn) error {
		if turn.For.Minute() == 10 {
			clock.now = clock.now.Add(35 * time.Minute)
		}
		return nil
	}
	r.serve("2026-06-01 00:05", 50*time.Minute)
	r.expect("01 00:10/1 at 00:10:00", "01 00:40/1 at 00:45:00", "01 00:50/1 at 00:50:00")
}

func TestClockSetBackRepeatsNothing(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.serve("2026-06-01 02:59", 2*time.Minute)
	r.serve("2026-06-01 02:58", 5*time.Minute)
	r.expect("01 03:00/1 at 03:00:00")
}

func TestPassingFailureBacksOffAndGivesUp(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.work = func(*fakeClock, Turn) error { return io.ErrUnexpectedEOF }
	r.serve("2026-06-01 02:59", 3*time.Minute)
	r.serve("2026-06-01 03:03", 2*time.Hour) // the retries outlive the runner
	r.expect("01 03:00/1 at 03:00:00", "01 03:00/2 at 03:00:05", "01 03:00/3 at 03:00:20", "01 03:00/4 at 03:01:05",
		"01 03:00/5 at 03:03:20", "01 03:00/6 at 03:10:05", "01 03:00/7 at 03:30:20")
}

func TestLastingFailureIsNotRetried(t *testing.T) {
	for name, failure := range map[string]error{"refused": spec.Refusef("max_delete", "too many"), "failed": errors.New("bad line")} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "0 3 * * *", "")
			r.work = func(*fakeClock, Turn) error { return failure }
			r.serve("2026-06-01 02:59", 10*time.Minute)
			r.expect("01 03:00/1 at 03:00:00")
		})
	}
}

func TestStoppedRunnerHandsItsTurnBack(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.work = func(clock *fakeClock, turn Turn) error {
		if turn.Attempt > 1 {
			return nil
		}
		clock.stop()
		return context.Canceled
	}
	r.serve("2026-06-01 02:59", time.Hour)
	r.serve("2026-06-01 03:02", 5*time.Minute)
	r.expect("01 03:00/1 at 03:00:00", "01 03:00/2 at 03:02:00")
}

func TestCommitOfUnknownFateIsRetriedOnlyIfItWasLost(t *testing.T) {
	once, twice := []string{"01 03:00/1 at 03:00:00"}, []string{"01 03:00/1 at 03:00:00", "01 03:00/2 at 03:00:05"}
	for name, c := range map[string]struct {
		committed bool
		from      spec.From
		want      []string
	}{
		"lost":       {want: twice},
		"committed":  {committed: true, want: once},
		"more files": {committed: true, from: spec.From{Files: spec.FilesEach}, want: twice},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "0 3 * * *", "")
			r.job.Loads = []spec.Load{{From: c.from}}
			r.work = func(_ *fakeClock, turn Turn) error {
				if turn.Attempt > 1 {
					return nil
				}
				if c.committed {
					r.db.Exec("UPDATE difflog.run SET status = 'applied', finished_at = now()")
				}
				if c.from.Files == spec.FilesEach { // the next file finds the server gone
					return io.ErrUnexpectedEOF
				}
				return spec.ErrFateUnknown
			}
			r.serve("2026-06-01 02:59", 3*time.Minute)
			r.expect(c.want...)
		})
	}
}

func TestRunnersShareTheTimes(t *testing.T) {
	r := newRig(t, "0 3 * * *", "")
	r.serve("2026-06-01 00:00", 0)
	var runners sync.WaitGroup
	for range 4 {
		runners.Go(func() { r.serve("2026-06-01 03:00", 0) })
	}
	runners.Wait()
	r.expect("01 03:00/1 at 03:00:00")
}

func TestTurnThatLeavesNoRunIsRecorded(t *testing.T) {
	r := newRig(t, "* * * * *", "")
	ctx, stop := context.WithCancel(t.Context())
	clock := &fakeClock{now: time.Unix(30, 0), end: time.Unix(150, 0), stop: stop}
	scheduler := Scheduler{Pool: r.db.Pool, Clock: clock, Logger: slog.New(slog.DiscardHandler),
		RunJob: func(_ context.Context, _ spec.Job, turn Turn) ([]spec.Result, error) {
			if turn.For.Unix() == 60 {
				panic("out of range")
			}
			return nil, nil
		}}
	if err := scheduler.Run(ctx, []spec.Job{r.job}); err != nil {
		t.Fatal(err)
	}
	got := r.db.Rows("SELECT status, nullif(error, '') FROM difflog.run ORDER BY id")
	if diff := cmp.Diff([]string{"failed|panic: out of range", "skipped|NULL"}, got); diff != "" {
		t.Error(diff)
	}
}
