// Package config reads pgdifflog.yaml into the types of package spec. It walks YAML nodes, which keep each value's
// spelling and line, so every mistake is a *spec.UsageError that names its line.
package config

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pgdifflog/pgdifflog/internal/names"
	"github.com/pgdifflog/pgdifflog/postprocess"
	"github.com/pgdifflog/pgdifflog/spec"
)

// Config is a whole file. Its lists keep the file's order.
type Config struct {
	Path   string
	DB     string
	Notify spec.Notify
	Track  []spec.Track
	Jobs   []spec.Job
	// Consumers is never nil: a config with none says that there should be none.
	Consumers []spec.Consumer
}

// Read reads and checks a config.
func Read(path string) (*Config, error) {
	root, err := parse(path)
	if err != nil {
		return nil, err
	}
	config := &Config{Path: path, Consumers: []spec.Consumer{}}
	known := keys{
		"db":        set(&config.DB, node.word),
		"notify":    set(&config.Notify, readNotify),
		"track":     setEach(&config.Track, readTrack),
		"jobs":      setEach(&config.Jobs, readJob),
		"consumers": setEach(&config.Consumers, readConsumer),
	}
	for _, entry := range root.entries() {
		if strings.HasPrefix(entry.key, "x-") { // a home for anchors
			known[entry.key] = func(node) {}
		}
	}
	root.read(known)
	if root.file.err != nil {
		return nil, root.file.err
	}
	if err := postprocess.Check(config.Consumers, config.Jobs); err != nil {
		return nil, err
	}
	for _, job := range config.Jobs {
		for i, load := range job.Loads {
			job.Loads[i].Derived = postprocess.Derived(config.Consumers, load)
		}
	}
	return config, nil
}

// ReadDB returns a config's db, or "" where it has none. The variables of other keys need not be set.
func ReadDB(path string) (string, error) {
	root, err := parse(path)
	if err != nil {
		return "", err
	}
	var db string
	for _, entry := range root.entries() {
		if entry.key == "db" {
			db = entry.word()
		}
	}
	return db, root.file.err
}

// Job returns the job that has this name.
func (c *Config) Job(name string) (spec.Job, error) {
	var known []string
	for _, job := range c.Jobs {
		known = append(known, job.Name)
	}
	if i := slices.Index(known, name); i >= 0 {
		return c.Jobs[i], nil
	}
	return spec.Job{}, spec.Place{File: c.Path}.Usagef("there is no job %q%s", name, names.Suggest(name, known))
}

func parse(path string) (node, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return node{}, spec.Usagef("cannot read the config: %v", err)
	}
	root := node{yaml: &yaml.Node{Kind: yaml.MappingNode}, file: &file{path: path}, key: "the config", line: 1}
	decoder := yaml.NewDecoder(bytes.NewReader(content))
	for first := true; ; first = false {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return node{}, syntaxError(path, content, err)
		}
		if first {
			root.yaml = document.Content[0]
		} else if document.Content[0].ShortTag() != "!!null" {
			return node{}, spec.Place{File: path, Line: int64(document.Line)}.Usagef("a config is one YAML document; remove this ---")
		}
	}
}

// syntaxError gives the parser's message a place, and the way out of the commonest mistakes.
func syntaxError(path string, content []byte, err error) error {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`).FindStringSubmatch(err.Error())
	line, _ := strconv.ParseInt(parts[1], 10, 64)
	message := "invalid YAML: " + parts[2]
	// The parser reports a fault inside braces at an earlier line, so look for the usual cause.
	if at := regexp.MustCompile(`(?m)^[^#\n]*: [\[{][^"'#\n]*\$\{`).FindIndex(content); at != nil && strings.Contains(message, "expected ','") {
		line = int64(bytes.Count(content[:at[0]], []byte("\n"))) + 1
		message += `; inside { } or [ ], put "${VARIABLE}" in quotes`
	} else if strings.Contains(message, "alphabetic or numeric") || strings.Contains(message, "mapping values") {
		message += `; quote a value that starts with * or contains ": "`
	}
	return spec.Place{File: path, Line: max(line, 1)}.Usagef("%s", message)
}

func readNotify(n node) (notify spec.Notify) {
	n.require(n.read(keys{"url": set(&notify.URL, node.url)}), "url")
	return notify
}

func readTrack(n node) spec.Track {
	track := spec.Track{Table: n.key}
	n.named("the tracking of %s", n.key).read(keys{
		"exclude": func(n node) {
			if n.yaml.Kind == yaml.SequenceNode {
				track.Exclude = []string{} // [] lifts the exclusions, which nil leaves alone
			}
			setList(&track.Exclude, node.word)(n)
		},
		"keep":    set(&track.Keep, node.duration),
		"readers": setList(&track.Readers, node.word),
	})
	return track
}
