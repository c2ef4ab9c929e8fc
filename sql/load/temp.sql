{{- if .Repeating -}}
CREATE TEMP TABLE IF NOT EXISTS {{.Name}} ({{template "list" .Columns}}) ON COMMIT DELETE ROWS;
DELETE FROM {{.Name}};
{{with .Query}}INSERT INTO {{$.Name}} {{.}}{{end}}
{{- else if .Query -}}
{{- /* Unlike INSERT, this may run in parallel. */ -}}
CREATE TEMP TABLE {{.Name}} ON COMMIT DROP AS {{.Query}}
{{- else -}}
CREATE TEMP TABLE {{.Name}} ({{template "list" .Columns}}) ON COMMIT DROP
{{- end}}
{{- define "list"}}{{range $i, $_ := .}}{{comma $i}}{{.}}{{end}}{{end}}
