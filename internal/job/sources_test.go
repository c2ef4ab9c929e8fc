package job_test

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestAURLIsFetchedOnceARun(t *testing.T) {
	s := newSite(t, "", "")
	var fetches atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "s3cret" || r.Header.Get("X-Key") != "s3cret" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		fetch, archive := fetches.Add(1), zip.NewWriter(w)
		for _, table := range []string{"t", "u"} {
			member, _ := archive.Create(table + ".csv")
			_, _ = fmt.Fprintf(member, "id,v\n%d,%s\n", fetch, table)
		}
		_ = archive.Close()
	}))
	defer server.Close()
	from := spec.From{Path: strings.Replace(server.URL, "//", "//ann:s3cret@", 1) + "/base.zip?token=s3cret", Headers: map[string]string{"X-Key": "s3cret"}}
	s.job.Loads = []spec.Load{
		{Table: "t", Mode: spec.Mirror, From: from, Reading: spec.Reading{Member: "t.csv"}},
		{Table: "u", Mode: spec.Mirror, From: from, Reading: spec.Reading{Member: "u.csv"}},
	}
	s.runs(byHand, "applied")
	s.has("t", "1t")
	s.has("u", "1u")

	delete(from.Headers, "X-Key")
	s.runs(byHand, "failed: .*403.*")
	if ledger := fmt.Sprint(s.Rows("TABLE difflog.run")); strings.Contains(ledger, "s3cret") || !strings.Contains(ledger, "base.zip") {
		t.Errorf("the ledger has %s", ledger)
	}
}

func TestFromReplacesTheSourceAndItsHeaders(t *testing.T) {
	s := newSite(t, "", "")
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "id,v\n1,key="+r.Header.Get("X-Key"))
	}))
	defer server.Close()
	s.load.From = spec.From{Path: server.URL + "/own.csv", Headers: map[string]string{"X-Key": "k"}}
	s.runs(byHand, "applied")
	s.has("t", "1key=k")
	s.runs(spec.RunOptions{From: server.URL + "/other.csv"}, "applied")
	s.has("t", "1key=")
	file := s.put("other.csv", "1,file")
	s.runs(spec.RunOptions{From: file}, "applied")
	s.has("t", "1file")

	s.job.Loads = append(s.job.Loads, *s.load)
	s.runs(spec.RunOptions{From: file}, ": --from needs a job with one load, and j has 2")
}

func TestAQueryOnAnotherDatabaseWithSetValues(t *testing.T) {
	s := newSite(t, "", "")
	other := pgtest.NewEncoded(t, "LATIN1")
	other.Exec(`CREATE TABLE feed AS SELECT * FROM (VALUES (1, E'é\t', 'o''x'), (2, NULL, 'o''x'), (3, '', 'o''x'), (4, 'd', 'y')) f (id, v, owner)`)
	s.load.From = spec.From{DB: other.URL, Query: "SELECT id, v || '@owner' AS v FROM feed WHERE owner = @owner"}
	s.runs(byHand, ": .*@owner.*")
	s.runs(spec.RunOptions{Set: map[string]string{"owner": "o'x"}}, "applied")
	s.has("t", "1é\t@owner 2 3@owner")

	s.load.Mode, s.load.From.Query = spec.Mirror, "SELECT id / (3 - id) AS id, v FROM feed"
	s.runs(byHand, "failed: .*division by zero.*")
	s.has("t", "1é\t@owner 2 3@owner")
}
