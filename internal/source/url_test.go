package source

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pgdifflog/pgdifflog/spec"
)

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// answerRaw sends a response as it stands and hangs up.
func answerRaw(response string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_, _ = io.WriteString(conn, response)
		conn.Close()
	}
}

func TestFetchRetriesWhatMayPass(t *testing.T) {
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	stall := func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "a\n1\n")
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	}
	for message, c := range map[string]struct {
		handler http.HandlerFunc
		passing bool
	}{
		"503 Service Unavailable": {status(http.StatusServiceUnavailable), true},
		"404 Not Found":           {status(http.StatusNotFound), false},
		"206 Partial Content":     {status(http.StatusPartialContent), false},
		"broke off":               {answerRaw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\na\n1\n"), true},
		"may be cut off":          {answerRaw("HTTP/1.0 200 OK\r\n\r\na\n12"), true},
		"sent nothing for":        {stall, true},
	} {
		t.Run(message, func(t *testing.T) {
			var requests atomic.Int32
			address := serve(t, func(w http.ResponseWriter, r *http.Request) {
				requests.Add(1)
				c.handler(w, r)
			})
			f := fetcher{attempts: 2, pause: time.Millisecond, silence: time.Minute}
			if message == "sent nothing for" {
				f.silence = 300 * time.Millisecond
			}
			_, err := f.fetch(t.Context(), strings.Replace(address, "//", "//me:secret@", 1)+"/f.csv?key=secret", nil)
			failed, ok := errors.AsType[*fetchError](err)
			if !ok || !strings.Contains(err.Error(), message) || strings.Contains(err.Error(), "secret") {
				t.Fatal(err)
			}
			if failed.Passing() != c.passing || (requests.Load() == 2) != c.passing {
				t.Errorf("passing %v after %d requests", failed.Passing(), requests.Load())
			}
		})
	}
}

func TestFetchStartsAfreshAfterACut(t *testing.T) {
	var requests atomic.Int32
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) == 1 {
			answerRaw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nx\n\r\n")(w, r)
			return
		}
		w.Header().Set("Content-Disposition", `attachment; filename="f.jsonl"`)
		_, _ = io.WriteString(w, `{"a":1}`)
	})
	fetched, err := fetcher{attempts: 2, pause: time.Millisecond, silence: time.Minute}.fetch(t.Context(), address+"/download", nil)
	if err != nil {
		t.Fatal(err)
	}
	in := newInput(t.Context(), "", fetched)
	defer in.Close()
	shown, _ := show(t, in, spec.Reading{}, "a")
	expect(t, shown, "a", "1")
}

func TestHeadersStayWithTheirHost(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "key,user,referer,n\n"+r.Header.Get("X-Key")+","+r.Header.Get("Authorization")+","+r.Referer()+",1\nshort\n")
	}
	other := serve(t, echo)
	home := serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/away":
			http.Redirect(w, r, other, http.StatusFound)
		case "/near":
			http.Redirect(w, r, "/here", http.StatusFound)
		default:
			echo(w, r)
		}
	})
	get := func(path string) []string {
		from := spec.From{Path: home + path + "?token=t", Headers: map[string]string{"X-Key": "k", "Authorization": "u"}}
		return read(t, from, spec.Reading{}, "key n")[1:]
	}
	expect(t, get("/near"), "k|u|NULL|1", "bad "+home+"/near:3: *")
	expect(t, get("/away"), "NULL|NULL|NULL|1", "bad "+home+"/away:3: *")
}
