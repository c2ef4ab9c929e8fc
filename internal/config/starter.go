package config

import (
	"cmp"
	_ "embed"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"text/template"

	"github.com/pgdifflog/pgdifflog/spec"
)

//go:embed starter.yaml.tmpl
var starterTemplate string

// starter is what the template shows.
type starter struct {
	spec.Load
	Name, Variable   string
	Reading, Writing options
}

// Starter returns a commented config with one job, of one load whose rules only copy fields. variable, if given,
// names an environment variable to write in place of the load's source.
func Starter(name string, load spec.Load, variable string) (string, error) {
	s := starter{Load: load, Name: name, Variable: variable}
	s.Reading.add("format", load.Format).add("member", load.Member).add("sheet", load.Sheet).add("encoding", load.Encoding).
		add("delimiter", load.Delimiter).add("quote", load.Quote).add("escape", load.Escape).
		add("skip_lines", unless(load.SkipLines, 0)).addList("fields", load.Fields).addList("ignore", load.Ignore).addList("null_values", load.NullValues).
		add("totals", load.Totals).add("date_format", load.DateFormat).add("decimal", load.Decimal).add("timezone", load.Timezone)
	s.Writing.add("where", load.Where).add("max_delete", string(load.MaxDelete)).add("max_update", string(load.MaxUpdate)).
		add("cascade", unless(load.Cascade, false)).add("on_duplicate", string(load.OnDuplicate)).
		add("rejects", load.Rejects).add("max_rejects", string(load.MaxRejects)).add("commit_every", unless(load.CommitEvery, 0)).
		add("lock_timeout", unless(cmp.Or(load.LockTimeout, spec.DefaultLockTimeout), spec.DefaultLockTimeout)).add("compare", string(load.Compare))

	var text strings.Builder
	functions := template.FuncMap{"text": func(value any) string { return scalar(fmt.Sprint(value)) }, "list": sequence}
	err := template.Must(template.New("starter").Funcs(functions).Parse(starterTemplate)).Execute(&text, s)
	return text.String(), err
}

// options are lines of YAML, for those options that are set.
type options []string

func (o *options) add(key, value string) *options {
	if value != "" {
		*o = append(*o, key+": "+scalar(value))
	}
	return o
}

func (o *options) addList(key string, values []string) *options {
	if len(values) > 0 {
		*o = append(*o, key+": "+sequence(values))
	}
	return o
}

func unless[T comparable](value, usual T) string {
	if value == usual {
		return ""
	}
	return fmt.Sprint(value)
}

// scalar spells text on one line, so that Read gives it back unchanged. Go's escapes are all YAML's too.
func scalar(text string) string {
	if regexp.MustCompile(`^\w[\w./%-]*$`).MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(strings.ReplaceAll(text, "${", "$${"))
}

func sequence(texts []string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = scalar(text)
	}
	return "[" + strings.Join(items, ", ") + "]"
}
