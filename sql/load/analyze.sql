{{if .Rough}}SET LOCAL default_statistics_target = 10;{{end}}
ANALYZE (SKIP_LOCKED) {{.Table}}{{with .Columns}} ({{range $i, $_ := .}}{{comma $i}}{{.}}{{end}}){{end}};
{{if .Rough}}SET LOCAL default_statistics_target TO DEFAULT{{end}}
