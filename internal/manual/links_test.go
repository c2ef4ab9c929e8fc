package manual

import (
	"cmp"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^):]+)\)`) // a colon would make it a URL
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestLinksLeadSomewhere(t *testing.T) {
	for _, from := range pages(t) {
		for _, found := range link.FindAllStringSubmatch(readPage(t, from).Prose, -1) {
			file, anchor, _ := strings.Cut(found[1], "#")
			to := path.Join(path.Dir(from), cmp.Or(file, path.Base(from)))
			if _, err := os.Stat(path.Join(top, to)); err != nil {
				t.Errorf("%s links to %s, which does not exist", from, to)
			} else if anchor != "" && !slices.Contains(anchors(readPage(t, to)), anchor) {
				t.Errorf("%s links to #%s, which is no heading of %s", from, anchor, to)
			}
		}
	}
}

// anchors spells a page's headings as GitHub does in links.
func anchors(page Page) (names []string) {
	for _, found := range heading.FindAllStringSubmatch(page.Prose, -1) {
		names = append(names, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-"))
	}
	return names
}

func TestReadmeListsEveryPage(t *testing.T) {
	readme := readPage(t, "README.md").Prose
	for _, page := range pages(t) {
		if path.Dir(page) == "docs" && !regexp.MustCompile(`(?m)^\| \[.+\]\(`+page+`\)`).MatchString(readme) {
			t.Errorf("the README's table lacks %s", page)
		}
	}
}
