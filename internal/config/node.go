package config

import (
	"errors"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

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

// set, setChoice, setList and setEach build the functions of keys.

// named gives a node the name that messages call it by.
func (n node) named(format string, args ...any) node {
	n.key = fmt.Sprintf(format, args...)
	return n
}
