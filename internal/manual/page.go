// Package manual reads the examples out of the Markdown pages. Its tests follow every page on a real Postgres, so an
// example cannot go stale:
//
//	sh               runs in bash, and every command must succeed
//	console          runs each line that starts with "$ ", and must print the other lines
//	sql              runs in the page's database
//	yaml             becomes pgdifflog.yaml, and must pass migrate --dry-run
//	go               is a whole program, which is built and run
//	text, json, csv  must be what the step before printed
//
// Times, durations and spacing may differ, and "..." stands for any text. The database is called shop, with the roles
// app, app_owner, auditor and loader. example.org serves the page's folder, and keeps the last POST in posted.json.
//
// Two comments, which no reader sees, steer the tests. <!-- not run: REASON --> exempts the block below it.
// <!-- hidden: NAME --> runs the files hidden/NAME.LANGUAGE of testdata/PAGE.txtar as if they were blocks. Those named
// setup run first, and the archive's other files are put in the page's folder.
package manual

import (
	"fmt"
	"regexp"
	"strings"
)

// Step is a fenced block, or a call of hidden ones.
type Step struct {
	Line           int
	Language, Text string
	// NotRun is the reason why the page's own test leaves the block out.
	NotRun string
	// Hidden names steps in the page's test data.
	Hidden string
}

// Page is a Markdown file, taken apart.
type Page struct {
	Steps []Step
	// Prose is the text outside the blocks.
	Prose string
}

var (
	fence   = regexp.MustCompile("^( *)(```+|~~~+) *(.*)")
	comment = regexp.MustCompile(`^<!-- (not run|hidden): (\S.*) -->$`)
)

// Parse refuses a comment that it does not know, which would otherwise leave an example untested without a word.
func Parse(markdown string) (page Page, err error) {
	lines, notRun := strings.Split(markdown, "\n"), ""
	for i := 0; i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		opening, mark := fence.FindStringSubmatch(lines[i]), comment.FindStringSubmatch(line)
		switch {
		case opening != nil:
			step := Step{Line: i + 1, Language: opening[3], NotRun: notRun}
			for i++; i < len(lines) && strings.TrimSpace(lines[i]) != opening[2]; i++ {
				step.Text += strings.TrimPrefix(lines[i], opening[1]) + "\n"
			}
			if i == len(lines) {
				return Page{}, fmt.Errorf("line %d: the block never ends", step.Line)
			}
			page.Steps, notRun = append(page.Steps, step), ""
		case notRun != "" && line != "":
			return Page{}, fmt.Errorf("line %d: a block must follow the mark", i+1)
		case mark != nil && mark[1] == "hidden":
			page.Steps = append(page.Steps, Step{Line: i + 1, Hidden: mark[2]})
		case mark != nil:
			notRun = mark[2]
		case strings.HasPrefix(line, "<!--"):
			return Page{}, fmt.Errorf("line %d: unknown mark", i+1)
		default:
			page.Prose += lines[i] + "\n"
		}
	}
	return page, nil
}
