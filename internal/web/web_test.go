package web

import (
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/pgdifflog/pgdifflog"
	"github.com/pgdifflog/pgdifflog/internal/pgtest"
	"github.com/pgdifflog/pgdifflog/spec"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

const (
	token = "open-sesame"
	// markup is data that would do something if a page took it for HTML. oddKey would break out of a link.
	markup = `<script>document.title='ran'</script><img src=x onerror=document.title=1>`
	oddKey = `a/b&c=d#'><i>`
)

// shop returns a database in which the job "items" has run twice. The second run inserted 60 rows and put markup in
// the row oddKey, which a consumer refused.
func shop(t *testing.T) *pgtest.DB {
	t.Parallel()
	db := pgtest.New(t)
	db.Exec(`CREATE TABLE item (code text PRIMARY KEY, name text, "<b>price" int);
		CREATE TABLE label (name text CHECK (length(name) < 20)); CREATE TABLE payroll (id int PRIMARY KEY, pay text)`)
	db.Role("auditor")
	consumers := []spec.Consumer{{Name: "labels", Table: "item", SQL: "INSERT INTO label SELECT (rn).name FROM changes"}}
	if _, err := pgdifflog.Migrate(t.Context(), db.Pool, spec.Migration{
		Track: []spec.Track{{Table: "item", Readers: []string{"auditor"}}, {Table: "payroll"}}, Consumers: consumers,
	}, spec.Options{}); err != nil {
		t.Fatal(err)
	}
	db.Exec("INSERT INTO payroll VALUES (1, 'a fortune')")
	const header = "code,name,<b>price\n"
	second := header + oddKey + "," + markup + ",\n\"\",NULL,1\n"
	for i := range 60 {
		second += fmt.Sprintf("new%d,plain,1\n", i)
	}
	for _, file := range []string{header + oddKey + ",Teapot,5\n\"\",\"\",1\n", second} {
		job := spec.Job{Name: "items", Loads: []spec.Load{
			{Table: "item", Mode: spec.Mirror, From: spec.From{Path: "items.csv", Reader: strings.NewReader(file)}},
		}}
		if _, err := pgdifflog.Run(t.Context(), db.Pool, job, spec.RunOptions{}); err != nil {
			t.Fatal(err)
		}
		if _, err := pgdifflog.Process(t.Context(), db.Pool, pgdifflog.ProcessOptions{Consumers: consumers}); err != nil {
			t.Fatal(err)
		}
	}
	return db
}

func siteOn(db *pgtest.DB) http.Handler {
	return Handler(db.Pool, Options{Database: "shop", Token: token, Logger: slog.Default(),
		Jobs: []spec.Job{{Name: "items", Schedule: "0 3 * * 1"}, {Name: "never/ran"}}})
}

func request(site http.Handler, method, target, authorization string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	r.Header.Set("Authorization", authorization)
	site.ServeHTTP(w, r)
	return w
}

// expectPage fetches a page with the token. Each pattern must match, or with a leading ! must not.
func expectPage(t *testing.T, site http.Handler, target string, code int, patterns ...string) string {
	t.Helper()
	response := request(site, http.MethodGet, target, "Bearer "+token)
	body := response.Body.String()
	if response.Code != code {
		t.Fatalf("%s answers %d, want %d:\n%s", target, response.Code, code, body)
	}
	for _, pattern := range patterns {
		pattern, isUnwanted := strings.CutPrefix(pattern, "!")
		if regexp.MustCompile(pattern).MatchString(body) == isUnwanted {
			t.Errorf("%s: is %q there? %t\n%s", target, pattern, isUnwanted, body)
		}
	}
	return body
}

func TestOnlyHealthIsOpen(t *testing.T) {
	db := shop(t)
	site := siteOn(db)
	for _, target := range []string{"/", "/runs", "/runs/2", "/log?table=item", "/consumers", "/metrics", "/nowhere", "/?token=wrong"} {
		for _, authorization := range []string{"", "Bearer ", "Bearer wrong", token} {
			response := request(site, http.MethodGet, target, authorization)
			if response.Code != http.StatusUnauthorized || regexp.MustCompile("shop|item").Match(response.Body.Bytes()) {
				t.Errorf("%s with %q answers %d:\n%s", target, authorization, response.Code, response.Body)
			}
		}
	}
	if code := request(Handler(db.Pool, Options{}), http.MethodGet, "/?token=", "Bearer ").Code; code != http.StatusUnauthorized {
		t.Errorf("an empty token answers %d", code)
	}
	if code := request(site, http.MethodPost, "/runs/2", "Bearer "+token).Code; code != http.StatusMethodNotAllowed {
		t.Errorf("a POST answers %d", code)
	}
	if code := request(site, http.MethodGet, "/healthz", "").Code; code != http.StatusOK {
		t.Errorf("/healthz answers %d", code)
	}
	db.Pool.Close()
	if code := request(site, http.MethodGet, "/healthz", "").Code; code != http.StatusServiceUnavailable {
		t.Errorf("/healthz with no database answers %d", code)
	}
	expectPage(t, site, "/metrics", http.StatusOK, "pgdifflog_database_up 0")
}

func TestSigningInLeavesNoTokenBehind(t *testing.T) {
	response := request(Handler(nil, Options{Token: token}), http.MethodGet, "/runs?job=items&token="+token, "")
	cookie := response.Header().Get("Set-Cookie")
	if response.Header().Get("Location") != "/runs?job=items" || strings.Contains(cookie, token) || !strings.Contains(cookie, "HttpOnly") {
		t.Errorf("got %v", response.Header())
	}
}

func TestEveryLinkWorksAndDataStaysText(t *testing.T) {
	site := siteOn(shop(t))
	link := regexp.MustCompile(`href="([^"]*)"`)
	seen := map[string]bool{"/": true}
	for queue := []string{"/"}; len(queue) > 0; queue = queue[1:] {
		body := expectPage(t, site, queue[0], http.StatusOK, "!<script", "!<img", "!<b>price", "!'><i>", "!ZgotmplZ")
		for _, match := range link.FindAllStringSubmatch(body, -1) {
			target := html.UnescapeString(match[1])
			if strings.HasPrefix(target, "?") {
				path, _, _ := strings.Cut(queue[0], "?")
				target = path + target
			}
			if !seen[target] && !strings.Contains(target, "key.code=new") {
				seen[target], queue = true, append(queue, target)
			}
		}
	}
	if len(seen) < 20 {
		t.Errorf("only these were reached: %v", seen)
	}
}

func TestPages(t *testing.T) {
	site := siteOn(shop(t))
	expectPage(t, site, "/", http.StatusOK, "Needs a person", "dead letters of labels", `<rect class="update"`, "60 inserted", "never/ran")
	expectPage(t, site, "/runs/2", http.StatusOK, `<del class="data">Teapot</del>`, `<ins class="data">&lt;script&gt;`,
		`<i class="soft">NULL</i>`, `<ins class="data">NULL</ins>`, `<i class="soft">empty</i>`, "!new1")
	expectPage(t, site, "/log?table=public.item&empty=code", http.StatusOK, "run 1", "run 2", "!Teapot", `price</dt><dd><span class="data">1<`)
	expectPage(t, site, "/log?table=public.item&column=name&value=Teapot", http.StatusOK, "run 1", "run 2", "!plain")
	expectPage(t, site, "/consumers", http.StatusOK, "label_name_check")
	for _, target := range []string{"/runs/99", "/runs/0", "/runs/x", "/log", "/log?table=absent", "/log?table=item&key.absent=1",
		"/log?table=payroll&key.id=x", "/log?table=item&before=x", "/log?table=item&key.code=%00", "/runs?job=%ff"} {
		expectPage(t, site, target, http.StatusNotFound)
	}

	first := expectPage(t, site, "/runs/2?table=public.item&op=insert", http.StatusOK)
	next := regexp.MustCompile(`rel="next" href="([^"]*)"`).FindStringSubmatch(first)
	second := expectPage(t, site, html.UnescapeString(next[1]), http.StatusOK, `!rel="next"`)
	for i := range 60 {
		if n := strings.Count(first+second, fmt.Sprintf(">code=new%d<", i)); n != 1 {
			t.Errorf("row new%d is on %d pages", i, n)
		}
	}
}

func TestPageShowsOnlyWhatItsRoleMayRead(t *testing.T) {
	db := shop(t)
	expectPage(t, siteOn(db), "/log?table=payroll", http.StatusOK, "a fortune")

	site := siteOn(db.Role("auditor"))
	expectPage(t, site, "/", http.StatusOK, `href="/log\?table=public.item"`, `!href="/log\?table=public.payroll"`, "may not see the jobs")
	expectPage(t, site, "/log?table=public.item&key.code=new1", http.StatusOK, "plain")
	for _, target := range []string{"/log?table=payroll", "/runs/2", "/consumers"} {
		expectPage(t, site, target, http.StatusForbidden, "!a fortune", "!Teapot")
	}

	db.Exec("GRANT SELECT ON difflog.run, difflog.schedule TO auditor")
	expectPage(t, site, "/", http.StatusOK, "60 inserted")
	expectPage(t, site, "/runs/2", http.StatusOK, "Teapot")
}

func TestMetrics(t *testing.T) {
	db := shop(t)
	db.Exec("DELETE FROM item WHERE code IN ('new1', 'new2')")
	expectPage(t, siteOn(db), "/metrics", http.StatusOK,
		`pgdifflog_job_last_success_timestamp_seconds{job_name="items"} \d\.\d+e\+09\n`,
		`pgdifflog_job_last_duration_seconds{job_name="items"} \d`,
		`pgdifflog_job_last_rows{job_name="items",outcome="inserted"} 60\n`,
		`pgdifflog_consumer_lag_changes{consumer="labels"} 2\n`,
		`pgdifflog_consumer_dead_letters{consumer="labels"} 1\n`,
		`pgdifflog_log_size_bytes{table="public.item"} [1-9]`,
		`pgdifflog_problems 1\n`)
}

func TestFirstLoadDoesNotFlattenTheChart(t *testing.T) {
	run := func(inserted int64) spec.Run {
		return spec.Run{Status: spec.Applied, Tables: []spec.TableResult{{Inserted: inserted}}}
	}
	c := newChart([]spec.Run{run(1e6), run(100), run(50)})
	if first, second := c.Bars[0].Parts[0], c.Bars[1].Parts[0]; !c.Cut() || first.Y < 0 || second.Height < 40 {
		t.Errorf("got %+v", c)
	}
}
