package config

import (
	"maps"
	"slices"

	"github.com/pgdifflog/pgdifflog/internal/names"
)

// keys gives, for each key that a mapping may have, the function that reads its value.
type keys map[string]func(node)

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

// present returns those of the keys that a mapping had.
func present(found map[string]node, keys ...string) (had []string) {
	for _, key := range keys {
		if _, ok := found[key]; ok {
			had = append(had, key)
		}
	}
	return had
}
