package config

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pgdifflog/pgdifflog/spec"
)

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
