package manual

import (
	"os/exec"
	"regexp"
	"slices"
	"testing"
)

// Most options are shown in tables and sentences, which no test can run.
func TestFlagsInProseExist(t *testing.T) {
	t.Parallel()
	flag := regexp.MustCompile(`--[a-z][a-z-]*`)
	flags := map[string][]string{"": flag.FindAllString(help(t), -1)} // by command, and under "" those of any
	for _, listed := range regexp.MustCompile(`(?m)^  ([a-z]+)  `).FindAllStringSubmatch(help(t), -1) {
		flags[listed[1]] = flag.FindAllString(help(t, listed[1]), -1)
		flags[""] = append(flags[""], flags[listed[1]]...)
	}
	span := regexp.MustCompile("`(?:pgdifflog )?([^` ]*)[^`]*`")
	for _, page := range pages(t) {
		for _, code := range span.FindAllStringSubmatch(readPage(t, page).Prose, -1) {
			command := code[1]
			if flag.MatchString(command) {
				command = ""
			}
			for _, name := range flag.FindAllString(code[0], -1) {
				if known, isOurs := flags[command]; isOurs && !slices.Contains(known, name) {
					t.Errorf("%s has %s, but there is no such flag", page, code[0])
				}
			}
		}
	}
}

func help(t *testing.T, command ...string) string {
	printed, err := exec.CommandContext(t.Context(), "pgdifflog", append(command, "--help")...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(printed)
}
