// Package config reads pgdifflog.yaml into the types of package spec. It walks YAML nodes, which keep each value's
// spelling and line, so every mistake is a *spec.UsageError that names its line.
package config

import (
	"slices"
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
