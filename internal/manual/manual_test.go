package manual

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// top is the repository's folder.
const top = "../.."

// pages lists every Markdown file, by its path from the top.
func pages(t *testing.T) (paths []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "examples/*.md", "examples/*/*.md"} {
		found, _ := filepath.Glob(filepath.Join(top, pattern))
		if len(found) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		for _, path := range found {
			paths = append(paths, strings.TrimPrefix(path, top+"/"))
		}
	}
	return paths
}

func readPage(t *testing.T, path string) Page {
	t.Helper()
	markdown, err := os.ReadFile(filepath.Join(top, path))
	if err != nil {
		t.Fatal(err)
	}
	page, err := Parse(string(markdown))
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return page
}

func TestExamplesWork(t *testing.T) {
	for _, path := range pages(t) {
		t.Run(strings.TrimSuffix(path, ".md"), func(t *testing.T) {
			t.Parallel()
			page, r := readPage(t, path), newReader(t)
			data, err := txtar.ParseFile(filepath.Join("testdata", strings.TrimSuffix(strings.TrimPrefix(path, "docs/"), ".md")+".txtar"))
			if os.IsNotExist(err) {
				data, err = &txtar.Archive{}, nil
			}
			if own := filepath.Dir(path); err == nil && filepath.Dir(own) == "examples" {
				err = os.CopyFS(r.folder, os.DirFS(filepath.Join(top, own)))
			}
			if err == nil {
				err = r.follow(page, data)
			}
			if err != nil {
				t.Fatalf("%s: %v", path, err)
			}
		})
	}
}

func TestBrokenExamplesFail(t *testing.T) {
	for name, test := range map[string]struct{ markdown, data, want string }{
		"a failing command":  {markdown: "```sh\npgdifflog sink\ntrue\n```", want: "unknown command"},
		"a failing pipe":     {markdown: "```sh\nfalse | cat\n```", want: "exit status 1"},
		"other output":       {markdown: "```console\n$ echo 22 inserted\n23 inserted\n```", want: "22 inserted"},
		"more output":        {markdown: "```console\n$ echo one; echo two\none\n```", want: "two"},
		"other rows":         {markdown: "```sql\nSELECT 1\n```\n```text\n2\n```", want: "the page shows"},
		"output of nothing":  {markdown: "```json\n{}\n```", want: "the page shows"},
		"bad SQL":            {markdown: "```sql\nSELECT nothing\n```", want: "42703"},
		"a bad config":       {markdown: "```yaml\njbos: {}\n```", want: "jbos"},
		"bad Go":             {markdown: "```go\npackage main\nfunc main() { nothing() }\n```", want: "undefined"},
		"an unmarked block":  {markdown: "```ini\na=b\n```", want: "not run: REASON"},
		"a mark too far":     {markdown: "<!-- not run: no -->\ntext\n```sh\ntrue\n```", want: "a block must follow"},
		"a mark's reach":     {markdown: "<!-- not run: no -->\n```sh\ntrue\n```\n```sh\nfalse\n```", want: "line 5"},
		"a misspelled mark":  {markdown: "<!-- hiden: check -->", want: "unknown mark"},
		"a missing step":     {markdown: "<!-- hidden: check -->", want: "no hidden step"},
		"a forgotten step":   {data: "-- hidden/check.sh --\ntrue", want: "never calls"},
		"an outside address": {markdown: "```sh\necho https://elsewhere.invalid/a.csv\n```", want: "example.org"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			page, err := Parse(test.markdown)
			if err == nil {
				err = newReader(t).follow(page, txtar.Parse([]byte(test.data)))
			}
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}
