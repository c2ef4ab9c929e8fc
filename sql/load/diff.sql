{{- $inserts := eq .Load.Mode "insert" -}}
{{- $compares := and .Plan.Key (not $inserts) -}}
SELECT {{if .Plan.OwnRows}}row_number() OVER (){{else}}_s._line${{end}} AS _line$,
  CASE {{range .FailingLookups}}WHEN {{.Unmatched}} THEN 'o' {{end -}}
       WHEN {{.Found}} THEN 'u' ELSE {{if eq .Load.Mode "update"}}'m'{{else}}'i'{{end}}::"char" END AS _op$,
  false{{if not .Load.Mode}}{{range .Plan.Compared}}{{if .Lacks}} OR {{.Lacks}} AND {{.Differs}}{{end}}{{end}}{{end}} AS _blanks$,
  0 AS _wave$,
  {{if and $compares .IsPlaced}}_t._heap$, _t._at${{else}}NULL::oid AS _heap$, NULL::tid AS _at${{end}}
  {{- range $i, $_ := .Masks}},
  {{if $compares}}{{range $bit, $_ := .}}({{.Differs}}::int::bigint << {{$bit}}) + {{end}}{{end}}0::bigint AS _mask{{$i}}$
  {{- end}}
  {{- range .Plan.Columns}},
  {{if and $compares (eq .Write "on_insert")}}CASE WHEN NOT ({{$.Found}}) THEN {{.New}} END{{else}}{{.New}}{{end}}
  {{- with .Collation}} COLLATE {{.}}{{end}} AS {{.Alias}}
  {{- end}}
{{.From}}
WHERE NOT ({{.Found}})
  {{- if $compares}}{{range .Plan.Compared}}
  OR {{.Differs}}
  {{- end}}{{end}}
  {{- range .FailingLookups}}
  OR {{.Unmatched}}
  {{- end}}
