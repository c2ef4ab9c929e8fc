{{- /* Gives the number of lines dropped, and the first of them that differs from the line that stays. */ -}}
WITH line AS (
  SELECT _s._line$, first_value(_s._line$) OVER key AS winner,
         _image.text <> first_value(_image.text) OVER key AS differs,
         ARRAY[{{range $i, $_ := .Plan.Key}}{{comma $i}}{{template "text" .New}}{{end}}] AS key
  {{.FromRow}},
  LATERAL (SELECT ROW({{range $i, $_ := .Plan.Slots}}{{comma $i}}_s.{{.Alias}}{{end}})::text COLLATE "C" AS text) _image
  WHERE {{template "hasKey" .}}{{if eq .Load.Mode "update"}} AND {{.Found}}{{end}}
  WINDOW key AS (PARTITION BY {{range $i, $_ := .Plan.Key}}{{comma $i}}{{.New}}{{end}}
                 ORDER BY _s._line${{if eq .Load.OnDuplicate "last"}} DESC{{end}})
), loser AS (
  SELECT * FROM line WHERE _line$ <> winner
), dropped AS (
  DELETE FROM {{.Stage}} WHERE _line$ IN (SELECT _line$ FROM loser) RETURNING 1
)
SELECT (SELECT count(*) FROM dropped), _line$, winner, differs, key FROM loser ORDER BY differs DESC, _line$ LIMIT 1
