CREATE TEMP TABLE {{if .Repeating}}IF NOT EXISTS {{end}}{{.Name}} ({{range $i, $_ := .Columns}}{{comma $i}}{{.}}{{end}})
{{if .Repeating}}ON COMMIT DELETE ROWS; DELETE FROM {{.Name}}{{else}}ON COMMIT DROP{{end}}
