SELECT ARRAY[{{range $i, $_ := .Values}}{{comma $i}}bool_or(num_nulls({{.}}) = 1) IS TRUE{{end}}] {{.From}}
