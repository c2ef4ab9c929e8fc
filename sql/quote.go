package sql

import "strings"

// Name is a relation with its schema. It prints quoted, so a template writes it as it is.
type Name struct{ Schema, Name string }

func (n Name) String() string { return Ident(n.Schema) + "." + Ident(n.Name) }

// Ident quotes one name.
func Ident(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// Idents quotes names and puts commas between them.
func Idents(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = Ident(name)
	}
	return strings.Join(quoted, ", ")
}

// Literal quotes a string for a statement that takes no parameters, such as COPY or DDL. It is right under
// either setting of standard_conforming_strings.
func Literal(text string) string {
	quoted := `'` + strings.ReplaceAll(text, `'`, `''`) + `'`
	if strings.Contains(text, `\`) {
		return `E` + strings.ReplaceAll(quoted, `\`, `\\`)
	}
	return quoted
}

// Trim drops the semicolon that people end a query or an expression with, so that it can stand inside a statement.
func Trim(text string) string { return strings.TrimRight(text, "; \t\r\n") }
