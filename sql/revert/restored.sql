SELECT {{range $i, $_ := .Columns}}{{comma $i}}(restored).{{ident .}}{{end}}
FROM {{.Plan}} WHERE before IS NOT NULL{{if .Skips}} AND NOT is_conflict{{end}}
