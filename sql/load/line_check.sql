SELECT {{.Line}} AS line, {{template "texts" .Shown}}, {{template "texts" .Key}}
{{.From}}
{{if not .All}}ORDER BY 1 LIMIT 1{{end}}
