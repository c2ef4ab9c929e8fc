{{- /* Numbers the columns of a user's query, whose own names may repeat. */ -}}
(
  SELECT * FROM {{.Relation}}
  {{- with .Where}}
  WHERE ({{.}}
  )
  {{- end}}
) AS numbered ({{idents .Aliases}})
