package serve

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/ledger"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// shiftedClock is ahead of the real one.
type shiftedClock struct{ by time.Duration }

func (c *shiftedClock) Now() time.Time                     { return time.Now().Add(c.by) }
func (*shiftedClock) Sleep(context.Context, time.Duration) {}

// watchers are two runners' monitors on one database, and the webhook that they tell.
type watchers struct {
	t        *testing.T
	db       *pgtest.DB
	clock    shiftedClock
	monitors []*monitor

	mutex  sync.Mutex
	answer int
	texts  []string
}

func newWatchers(t *testing.T, job spec.Job) *watchers {
	t.Parallel()
	w := &watchers{t: t, db: pgtest.New(t), answer: http.StatusOK}
	w.db.Exec("CREATE TABLE item (id int PRIMARY KEY)")
	consumers := []spec.Consumer{{Name: "audit", Table: "item", SQL: "SELECT FROM changes"}}
	if _, err := pgdifflog.Migrate(t.Context(), w.db.Pool, spec.Migration{Consumers: consumers}, spec.Options{}); err != nil {
		t.Fatal(err)
	}
	hook := httptest.NewServer(w)
	t.Cleanup(hook.Close)
	for range 2 {
		w.monitors = append(w.monitors, &monitor{
			Options: Options{Jobs: []spec.Job{job}, Notify: spec.Notify{URL: hook.URL + "/s3cret"}, Database: "shop"},
			pool:    w.db.Pool, clock: &w.clock, log: slog.New(slog.DiscardHandler),
		})
	}
	return w
}

func (w *watchers) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	var m message
	if err := json.NewDecoder(request.Body).Decode(&m); err != nil || request.Header.Get("Content-Type") != "application/json" {
		w.t.Errorf("not JSON: %v", err)
	}
	if response.WriteHeader(w.answer); w.answer == http.StatusOK {
		w.texts = append(w.texts, strings.TrimPrefix(m.Text, "[pgdifflog, shop] "))
	}
}

// expect lets the monitors check several times, side by side, and compares what they have told since the last call.
func (w *watchers) expect(want ...string) {
	w.t.Helper()
	var checking sync.WaitGroup
	for _, m := range w.monitors {
		checking.Go(func() {
			for range 3 {
				if err := m.check(w.t.Context()); err != nil && (w.answer == http.StatusOK || strings.Contains(err.Error(), "s3cret")) {
					w.t.Error(err)
				}
			}
		})
	}
	checking.Wait()
	if diff := cmp.Diff(want, w.texts); diff != "" {
		w.t.Error(diff)
	}
	w.texts = nil
}

func (w *watchers) record(scheduledFor time.Time, failure error) {
	entry := ledger.Entry{Kind: ledger.Job, Job: "weekly", ScheduledFor: scheduledFor, Attempt: 1}
	_, err := ledger.Record(w.t.Context(), w.db.Pool, entry, func(context.Context, *ledger.Run) (spec.Result, error) {
		return spec.Result{}, failure
	})
	if !errors.Is(err, failure) {
		w.t.Fatal(err)
	}
}

func TestOneMessageForTroubleAndOneForRecovery(t *testing.T) {
	w := newWatchers(t, spec.Job{Name: "weekly"})
	w.expect()
	w.record(time.Time{}, spec.Refusef("", "<!channel> in https://ann:pw@example.org/a.csv"))
	w.expect("job weekly: run 1 was refused: &lt;!channel&gt; in https://ann:xxxxx@example.org/a.csv")
	w.record(time.Time{}, errors.New("another fault"))
	w.expect()
	w.record(time.Time{}, nil)
	w.expect("job weekly: recovered")
}

func TestMessageWaitsForTheWebhook(t *testing.T) {
	w := newWatchers(t, spec.Job{Name: "weekly"})
	w.record(time.Time{}, errors.New("broken"))
	w.answer = http.StatusBadGateway
	w.expect()
	w.answer = http.StatusOK
	w.expect("job weekly: run 1 failed: broken")
}

func TestOverdueJob(t *testing.T) {
	const day = 24 * time.Hour
	w := newWatchers(t, spec.Job{Name: "weekly", ExpectEvery: 8 * day})
	w.record(time.Time{}, nil)
	w.clock.by = 7 * day
	w.expect()
	w.clock.by = 9*day + time.Minute
	w.expect("job weekly: overdue: no run has applied for 9d, and expect_every is 8d")
	w.clock.by = 0
	w.expect("job weekly: recovered")
}

func TestRetriesAreToldOnlyOnceTheyOutlastTheirTime(t *testing.T) {
	w := newWatchers(t, spec.Job{Name: "weekly", Schedule: "* * * * *"})
	w.db.Exec("INSERT INTO difflog.schedule VALUES ('weekly', '', now(), NULL, 1, now() + '5s')")
	failPassingly := func(scheduledFor time.Time) {
		w.record(scheduledFor, errors.New("503"))
		w.db.Exec("UPDATE difflog.schedule SET failed_for = $1", scheduledFor)
	}
	first := time.Now().Truncate(time.Minute)
	failPassingly(first)
	w.expect()
	failPassingly(first.Add(time.Minute))
	w.expect("job weekly: run 2 failed: 503")
}

func TestStoppedConsumer(t *testing.T) {
	w := newWatchers(t, spec.Job{Name: "weekly"})
	w.db.Exec("UPDATE difflog.consumer SET error = 'no such table'")
	w.expect("consumer audit: stopped: no such table")
	w.db.Exec("UPDATE difflog.consumer SET error = NULL")
	w.expect("consumer audit: recovered")
}

func TestOnlyALongOutageIsTold(t *testing.T) {
	w := newWatchers(t, spec.Job{Name: "weekly"})
	for _, step := range []struct {
		at      time.Duration
		failure error
	}{{0, errors.New("short")}, {time.Second, nil}, {time.Hour, errors.New("long")}, {2 * time.Hour, errors.New("long")},
		{3 * time.Hour, errors.New("long")}, {4 * time.Hour, nil}} {
		w.clock.by = step.at
		if err := w.monitors[0].tellOutage(t.Context(), step.failure); err != nil {
			t.Fatal(err)
		}
	}
	w.expect("the database: long", "the database: recovered")
}
