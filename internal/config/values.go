package config

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"golang.org/x/net/http/httpguts"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/internal/source"
	"github.com/pgdifflog/pgdifflog/spec"
)

// text returns a scalar as it was spelled, so that 007, no and NULL stay what they are, with variables expanded.
func (n node) text() string {
	if n.yaml.Kind != yaml.ScalarNode {
		n.failf("%s must be a single value; quote it if it starts with [ or {", n.key)
		return ""
	}
	if !strings.Contains(n.yaml.Value, "${") {
		return n.yaml.Value
	}
	// A name cannot start with a digit, which leaves ${1} to regex replacements.
	variable := regexp.MustCompile(`\$\$\{|\$\{[A-Za-z_][^}]*\}`)
	return variable.ReplaceAllStringFunc(n.yaml.Value, func(match string) string {
		if match == "$${" {
			return "${"
		}
		name, _, hasDefault := strings.Cut(match[2:len(match)-1], ":")
		value, isSet := os.LookupEnv(name)
		if hasDefault {
			n.failf("a variable takes no default: write ${%s}", name)
		} else if !isSet {
			n.failf("the environment variable %s is not set; set it, or write $${ for a literal ${", name)
		}
		return value
	})
}

// word is text that must not be empty: an empty variable must not quietly turn an option off.
func (n node) word() string {
	text := n.text()
	if text == "" {
		n.failf("%s is empty", n.key)
	}
	return text
}

// constant is text, or nil for YAML's null.
func (n node) constant() *string {
	if n.isNull() {
		return nil
	}
	return new(n.text())
}

// path resolves a file's name against the config's folder.
func (n node) path() string {
	path := n.word()
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(n.file.path), path)
}

func (n node) flag() bool {
	return choice(n, []string{"true", "false"}) == "true"
}

func (n node) count() int {
	count, err := strconv.Atoi(strings.ReplaceAll(n.word(), "_", ""))
	if err != nil || count <= 0 {
		n.failf("%s must be a whole number above zero, not %q", n.key, n.yaml.Value)
	}
	return count
}

func (n node) duration() time.Duration {
	duration, err := spec.ParseDuration(n.word())
	n.check(err)
	return duration
}

func (n node) limit() spec.Limit {
	limit := spec.Limit(n.word())
	_, err := limit.Of(0)
	n.check(err)
	return limit
}

func (n node) zone() string {
	zone := n.word()
	if _, err := time.LoadLocation(zone); err != nil || zone == "Local" {
		n.failf("unknown time zone %q; use a name such as UTC or Europe/Paris", zone)
	}
	return zone
}

func choice[S ~string](n node, choices []S) S {
	word := S(n.word())
	if !slices.Contains(choices, word) {
		n.failf("%s is one of %s, not %q%s", n.key, fmt.Sprint(choices), word, names.Suggest(word, choices))
	}
	return word
}

// url and headers never quote what they refuse, as it may hold a password or a token.
func (n node) url() string {
	text := n.word()
	if parsed, err := url.Parse(text); err != nil || !source.IsURL(text) || parsed.Host == "" {
		n.failf("%s is not a valid http or https URL", n.key)
	}
	return text
}

func (n node) headers() map[string]string {
	headers := map[string]string{}
	for _, entry := range n.entries() {
		headers[entry.key] = entry.word()
		if !httpguts.ValidHeaderFieldName(entry.key) || !httpguts.ValidHeaderFieldValue(headers[entry.key]) {
			entry.failf("this header's name or value has a character that HTTP does not allow, such as a line break")
		}
	}
	return headers
}
