package config

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Aliases can make a small file unfold without end, so the walk is bounded.
const (
	maxDepth  = 64
	maxValues = 1_000_000
)

// file is the state of one walk. It keeps the first mistake, so that the code that reads a section needs no
// error check after each key.
type file struct {
	path   string
	err    error
	values int
}

// node is a YAML value and the key that it stands under.
type node struct {
	yaml  *yaml.Node
	file  *file
	key   string
	line  int
	depth int
}

// keys gives, for each key that a mapping may have, the function that reads its value.
type keys map[string]func(node)

func (n node) place() spec.Place { return spec.Place{File: n.file.path, Line: int64(n.line)} }

func (n node) failf(format string, args ...any) { n.check(n.place().Usagef(format, args...)) }

// check records an error, at this node's line unless it has a place of its own.
func (n node) check(err error) {
	if err == nil || n.file.err != nil {
		return
	}
	if usage, ok := errors.AsType[*spec.UsageError](err); !ok || usage.Place.File == "" {
		err = n.place().Usagef("%s: %v", n.key, err)
	}
	n.file.err = err
}

func (n node) child(key string, line int, value *yaml.Node) node {
	if value.Kind == yaml.AliasNode {
		value = value.Alias
	}
	child := node{yaml: value, file: n.file, key: key, line: line, depth: n.depth + 1}
	if n.file.values++; n.file.values > maxValues || child.depth > maxDepth {
		child.failf("the config nests deeper than %d or unfolds to more than %d values; does an anchor contain itself?",
			maxDepth, maxValues)
	}
	if n.file.err != nil { // only the first mistake is reported, so the walk can end
		child.yaml = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	return child
}

func (n node) isNull() bool    { return n.yaml.ShortTag() == "!!null" }
func (n node) isMapping() bool { return n.yaml.Kind == yaml.MappingNode }

// items returns a list's values. A lone value counts as a list of one.
func (n node) items() []node {
	if n.yaml.Kind != yaml.SequenceNode {
		if n.isNull() && n.yaml.Value == "" {
			return nil
		}
		return []node{n}
	}
	items := make([]node, len(n.yaml.Content))
	for i, item := range n.yaml.Content {
		items[i] = n.child(n.key, item.Line, item)
	}
	return items
}

// entries returns a mapping's values in order, then those that << merges into it.
func (n node) entries() []node {
	if !n.isMapping() {
		if !n.isNull() {
			n.failf("%s must be a mapping of keys to values", n.key)
		}
		return nil
	}
	var entries, merged []node
	lines := map[string]int{}
	for pair := range slices.Chunk(n.yaml.Content, 2) {
		key := n.child("a key", pair[0].Line, pair[0])
		entry := n.child(key.text(), key.line, pair[1])
		if pair[0].ShortTag() == "!!merge" {
			for _, source := range entry.items() {
				merged = append(merged, source.entries()...)
			}
			continue
		}
		if line, repeated := lines[entry.key]; repeated {
			entry.failf("%q is already on line %d", entry.key, line)
		}
		lines[entry.key] = entry.line
		entries = append(entries, entry)
	}
	for _, entry := range merged {
		if _, overridden := lines[entry.key]; !overridden {
			lines[entry.key] = entry.line
			entries = append(entries, entry)
		}
	}
	return entries
}

// read calls each entry's function, and returns the entries by key.
func (n node) read(known keys) map[string]node {
	found := map[string]node{}
	for _, entry := range n.entries() {
		if read, ok := known[entry.key]; ok {
			read(entry)
			found[entry.key] = entry
		} else {
			entry.failf("unknown key %q in %s%s", entry.key, n.key, suggestKey(entry.key, known))
		}
	}
	return found
}

func suggestKey(key string, known keys) string {
	if key == "map" && known["columns"] != nil {
		key = "columns" // the flag's name, which is nothing like the key's
	}
	return names.Suggest(key, slices.Sorted(maps.Keys(known)))
}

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

// set, setChoice, setList and setEach build the functions of keys.

func set[T any](target *T, read func(node) T) func(node) {
	return func(n node) { *target = read(n) }
}

func setChoice[S ~string](target *S, choices []S) func(node) {
	return func(n node) { *target = choice(n, choices) }
}

func setList[T any](target *[]T, read func(node) T) func(node) {
	return func(n node) {
		for _, item := range n.items() {
			*target = append(*target, read(item))
		}
	}
}

func setEach[T any](target *[]T, read func(node) T) func(node) {
	return func(n node) {
		for _, entry := range n.entries() {
			*target = append(*target, read(entry))
		}
	}
}

// require fails unless the mapping had each of the keys.
func (n node) require(found map[string]node, required ...string) {
	for _, key := range required {
		if _, ok := found[key]; !ok {
			n.failf("%s needs %q", n.key, key)
		}
	}
}

// named gives a node the name that messages call it by.
func (n node) named(format string, args ...any) node {
	n.key = fmt.Sprintf(format, args...)
	return n
}
