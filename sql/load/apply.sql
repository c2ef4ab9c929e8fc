WITH {{range $i, $_ := .}}{{comma $i}}_write{{$i}} AS (
{{.}} RETURNING 1
){{end}}
SELECT ARRAY[{{range $i, $_ := .}}{{comma $i}}(SELECT count(*) FROM _write{{$i}}){{end}}]
