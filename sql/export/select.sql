SELECT {{range $i, $value := .Values}}{{comma $i}}{{$value}}{{end}}
FROM {{.Relation}}
WHERE {{.Range}}
{{- with .Where}} AND ({{.}}
)
{{- end}}
