package manual

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// varying are the parts of an output that differ from run to run, and what stands in for each.
var varying = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\d{4}-\d\d-\d\d[ T]\d\d:\d\d:\d\d(\.\d+)?(Z|\+00(:00)?)?`), "TIME"},
	{regexp.MustCompile(`\b\d+(\.\d+)?m?s\b`), "DURATION"},
	{regexp.MustCompile(`"seconds":[\d.]+`), `"seconds":N`},
	{regexp.MustCompile(`"id":"\d+-\d+"`), `"id":ID`},
	{regexp.MustCompile(`\bshop on [\w.-]*\w`), "shop"},
	{regexp.MustCompile(` *\| *`), "|"},
	{regexp.MustCompile(`(\S) +`), "$1 "},
}

// compare checks the last step's output against what the page shows.
func (r *reader) compare(shown string) error {
	pattern := regexp.QuoteMeta(r.steady(shown))
	pattern = regexp.MustCompile(`(?m)^ *\\\.\\\.\\\.\n`).ReplaceAllLiteralString(pattern, `(.*\n)*`)
	pattern = strings.ReplaceAll(pattern, `\.\.\.`, `.*`)
	if !regexp.MustCompile(`^` + pattern + `$`).MatchString(r.steady(r.printed)) {
		return fmt.Errorf("the output is\n%s\nbut the page shows\n%s", r.printed, shown)
	}
	return nil
}

func (r *reader) steady(output string) string {
	var compact bytes.Buffer
	if json.Compact(&compact, []byte(output)) == nil {
		output = compact.String()
	}
	output = strings.ReplaceAll(output, r.db.Name, "shop")
	for _, part := range varying {
		output = part.pattern.ReplaceAllString(output, part.with)
	}
	return strings.TrimSpace(output) + "\n"
}
