{{- define "isBehind"}}{{.To}} {{if gt .Step 0}}>{{else}}<{{end}} last_value OR ({{.To}} = last_value AND NOT is_called){{end -}}
{{if .Readable -}}
SELECT {{template "isBehind" .}} FROM {{.Sequence}}
{{- else -}}
SELECT ({{template "isBehind" .}}) IS NOT FALSE
FROM pg_catalog.pg_sequence_last_value({{literal .Sequence}}) last_value, (SELECT true AS is_called) called
{{- end}}
