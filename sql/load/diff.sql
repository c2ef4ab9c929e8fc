{{- $inserts := eq .Load.Mode "insert" -}}
{{- $compares := and .Plan.Key (not $inserts) -}}
INSERT INTO {{.Delta}}
SELECT {{if .Plan.OwnRows}}row_number() OVER (){{else}}_s._line${{end}},
  CASE {{range .FailingLookups}}WHEN {{.Unmatched}} THEN 'o' {{end -}}
       WHEN {{.Found}} THEN 'u' ELSE {{if eq .Load.Mode "update"}}'m'{{else}}'i'{{end}} END,
  false{{if not .Load.Mode}}{{range .Plan.Compared}}{{if .Lacks}} OR {{.Lacks}} AND {{.Differs}}{{end}}{{end}}{{end}},
  0, {{if and $compares .IsPlaced}}_t._heap$, _t._at${{else}}NULL, NULL{{end}}
  {{- range .Masks}},
  {{if $compares}}{{range $bit, $_ := .}}({{.Differs}}::int::bigint << {{$bit}}) + {{end}}{{end}}0
  {{- end}}
  {{- range .Plan.Columns}},
  {{if and $compares (eq .Write "on_insert")}}CASE WHEN NOT ({{$.Found}}) THEN {{.New}} END{{else}}{{.New}}{{end}}
  {{- end}}
{{.From}}
WHERE NOT ({{.Found}})
  {{- if $compares}}{{range .Plan.Compared}}
  OR {{.Differs}}
  {{- end}}{{end}}
  {{- range .FailingLookups}}
  OR {{.Unmatched}}
  {{- end}}
