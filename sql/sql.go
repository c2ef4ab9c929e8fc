// Package sql holds the statements that pgdifflog builds at run time, as text/template files in one folder for
// each package that runs them. It is the one place that quotes names and literals.
//
// Templates have these functions:
//
//	ident NAME        one quoted name
//	idents NAMES      quoted names with commas between
//	literal TEXT      a quoted string
//	comma INDEX       a comma unless INDEX is 0, for use inside range
//	and_ INDEX        the same with AND
//
// The files of one folder share their {{define}} blocks.
package sql

import (
	"embed"
	"path"
	"strings"
	"sync"
	"text/template"
)

//go:embed */*.sql
var files embed.FS

// Template is a statement that is rendered from a Data.
type Template[Data any] struct{ folder, file string }

// Named returns the template in the file name + ".sql", such as load/apply.
func Named[Data any](name string) Template[Data] {
	return Template[Data]{folder: path.Dir(name), file: path.Base(name) + ".sql"}
}

// Render returns the statement. It panics on a fault in the template, which no input can cause.
func (t Template[Data]) Render(data Data) string {
	var text strings.Builder
	if err := parsed(t.folder).ExecuteTemplate(&text, t.file, data); err != nil {
		panic(err)
	}
	return text.String()
}

// Statement is a template that needs no data.
type Statement struct{ text func() string }

// Fixed is Named for a Statement.
func Fixed(name string) Statement {
	return Statement{sync.OnceValue(func() string { return Named[struct{}](name).Render(struct{}{}) })}
}

func (s Statement) String() string { return s.text() }

var (
	foldersMutex sync.Mutex
	folders      = map[string]*template.Template{}
)

// parsed reads a folder on first use, so that a command pays only for its own statements.
func parsed(folder string) *template.Template {
	foldersMutex.Lock()
	defer foldersMutex.Unlock()
	if folders[folder] == nil {
		folders[folder] = template.Must(template.New(folder).Funcs(template.FuncMap{
			"ident":   Ident,
			"idents":  Idents,
			"literal": Literal,
			"comma":   between(", "),
			"and_":    between(" AND "),
		}).ParseFS(files, folder+"/*.sql"))
	}
	return folders[folder]
}

func between(separator string) func(int) string {
	return func(index int) string {
		if index == 0 {
			return ""
		}
		return separator
	}
}
