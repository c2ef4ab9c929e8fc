SELECT _line$, ARRAY[{{range $i, $_ := .Plan.Key}}{{comma $i}}{{template "text" .Alias}}{{end}}]
FROM {{.Delta}} WHERE _line$ = ANY ($1::bigint[]) ORDER BY _line$
