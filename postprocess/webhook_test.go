package postprocess_test

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

const signingKey = "a key of twenty-four bytes"

type request struct {
	header  http.Header
	body    string
	at      time.Time
	Changes []postprocess.Change
}

// receiver is a webhook that keeps its requests.
type receiver struct {
	*httptest.Server
	mutex    sync.Mutex
	requests []request
}

// newHook returns a world whose webhook answers the n-th request, counted from 1, with answer.
func newHook(t *testing.T, answer func(w http.ResponseWriter, n int, body string)) (*world, *receiver) {
	r := &receiver{}
	r.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, incoming *http.Request) {
		body, _ := io.ReadAll(incoming.Body)
		got := request{header: incoming.Header, body: string(body), at: time.Now()}
		if err := json.Unmarshal(body, &got); err != nil {
			t.Error(err)
		}
		r.mutex.Lock()
		r.requests = append(r.requests, got)
		n := len(r.requests)
		r.mutex.Unlock()
		answer(w, n, got.body)
	}))
	t.Cleanup(r.Close)
	return newWorld(t, itemTables, spec.Consumer{Name: "c", Table: "item", BatchSize: 4, Webhook: &spec.Webhook{
		URL: r.URL + "/hook/url-token", Secret: "whsec_" + base64.StdEncoding.EncodeToString([]byte(signingKey)),
		Headers: map[string]string{"Authorization": "Bearer header-token"},
	}}), r
}

func (r *receiver) got() []request {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.requests
}

func TestWebhookSignsBatches(t *testing.T) {
	w, hook := newHook(t, func(http.ResponseWriter, int, string) {})
	w.Exec("CREATE EXTENSION pgcrypto; SELECT difflog.track('item', '{size}')")
	w.Exec("INSERT INTO item SELECT g, 'é', 987654 FROM generate_series(1, 10) g")
	w.run(func(o *postprocess.Options) { o.DryRun = true })
	if len(hook.got()) > 0 {
		t.Fatal("a dry run called the webhook")
	}
	w.run()
	ids := map[string]bool{}
	for _, r := range hook.got() {
		signed := r.header.Get("webhook-id") + "." + r.header.Get("webhook-timestamp") + "." + r.body
		want := w.Value("SELECT 'v1,' || encode(hmac($1::text, $2::text, 'sha256'), 'base64')", signed, signingKey)
		if r.header.Get("webhook-signature") != want || r.header.Get("Authorization") != "Bearer header-token" || len(r.Changes) > 4 {
			t.Errorf("got %+v, want the signature %s", r, want)
		}
		for _, change := range r.Changes {
			ids[change.ID] = true
		}
	}
	const first = `"op":"insert","old":null,"new":{"id":1,"name":"é"},"changed":["id","name"]`
	if body := hook.got()[0].body; len(ids) != 10 || !strings.Contains(body, first) || !strings.HasPrefix(body, `{"consumer":"c","table":"public.item"`) {
		t.Errorf("got %d ids, and first %s", len(ids), body)
	}
}

func TestWebhookBacksOffAndRepeatsItsIDs(t *testing.T) {
	isRepeated := make(chan struct{})
	w, hook := newHook(t, func(w http.ResponseWriter, n int, _ string) {
		switch n {
		case 1:
			w.Header().Set("Retry-After", "2")
			w.WriteHeader(http.StatusTooManyRequests)
		case 2:
			select {
			case <-isRepeated:
			case <-t.Context().Done():
			}
		case 3:
			close(isRepeated)
		}
	})
	w.options.Consumers[0].Webhook.Timeout = 5 * time.Second // which a busy machine must not reach for the other requests
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 1})
	got := hook.got()
	if len(got) != 3 || got[1].at.Sub(got[0].at) < 2*time.Second {
		t.Fatalf("got %+v", got)
	}
	if got[0].Changes[0].ID != got[2].Changes[0].ID || got[0].header.Get("webhook-id") != got[2].header.Get("webhook-id") {
		t.Errorf("the ids changed: %+v", got)
	}
}

func TestDeadWebhookMakesNoDeadLetters(t *testing.T) {
	var isDown atomic.Bool
	w, _ := newHook(t, func(w http.ResponseWriter, n int, _ string) {
		if isDown.Load() { // closing the server would free its port for another test's
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader([]int{http.StatusUnauthorized, http.StatusFound, http.StatusBadRequest}[min(n, 3)-1])
		_, _ = io.WriteString(w, "header-token is wrong")
	})
	w.Exec("INSERT INTO item SELECT g, 'a', 1 FROM generate_series(1, 3) g")
	for _, want := range []string{"401", "302", "looks broken", "did not answer"} {
		isDown.Store(want == "did not answer")
		w.stops(want)
		if message := w.status().Error; strings.Contains(message, "token") {
			t.Errorf("a credential is in %q", message)
		}
	}
}

func TestWebhookRefusesOneChange(t *testing.T) {
	w, _ := newHook(t, func(w http.ResponseWriter, _ int, body string) {
		if strings.Contains(body, `"size":3`) {
			http.Error(w, "no such size", http.StatusUnprocessableEntity)
		}
	})
	w.Exec("INSERT INTO item SELECT g, 'a', g FROM generate_series(1, 4) g")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 3, DeadLetters: 1})
	if letter := w.letters()[0]; letter.Key != "id=3" || !strings.Contains(letter.Error, "no such size") {
		t.Errorf("got %+v", letter)
	}
}

func TestALaterChangeCannotCancelOneThatTheWebhookMayHaveTaken(t *testing.T) {
	w, hook := newHook(t, func(w http.ResponseWriter, n int, _ string) {
		if n == 1 {
			w.WriteHeader(http.StatusNotFound)
		}
	})
	w.Exec("INSERT INTO item VALUES (1, 'a', 1)")
	w.stops("404")
	w.Exec("DELETE FROM item")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 2})
	if got := hook.got(); len(got) != 3 || got[1].body != got[0].body || !strings.Contains(got[2].body, `"op":"delete"`) {
		t.Fatalf("got %+v, want the insert twice and then the delete", got)
	}
}

func TestMendingRowsRestartsAWebhookThatRefusedThemAll(t *testing.T) {
	w, _ := newHook(t, func(w http.ResponseWriter, _ int, body string) {
		if strings.Contains(body, `"size":0`) {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	})
	w.Exec("INSERT INTO item VALUES (1, 'a', 0), (2, 'b', 0)")
	w.stops("looks broken")
	w.Exec("UPDATE item SET size = 1")
	wantCounts(t, w.run(), postprocess.Counts{Changes: 2})
}
