{{- /* The condition has no parentheses here and has them in select.sql, so only a whole one passes both. */ -}}
SELECT * FROM {{.Relation}}
{{- with .Where}}
WHERE {{.}}
{{- end}}
