SELECT {{range $i, $_ := .Key}}{{comma $i}}key{{$i}} AS {{ident .}}{{end}}
FROM {{.Plan}} WHERE before IS NULL{{if .Skips}} AND NOT is_conflict{{end}}
