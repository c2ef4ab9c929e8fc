INSERT INTO {{.Gone}}
SELECT {{range .Plan.Key}}{{.Old}}, {{end}}false
{{- if .Absent}}
FROM {{template "rows" .}}
WHERE EXISTS (SELECT FROM ({{.Absent}}
) _absent WHERE {{range $i, $_ := .Plan.Key}}{{and_ $i}}{{.SameOrNull .Old (print "_absent." (ident .Name))}}{{end}})
{{- else if .OnlyListed}}
FROM {{template "listedRows" .}}
WHERE _l._line$ IS NULL
{{- else}}
FROM {{template "rows" .}}
WHERE true
{{- end}}
  AND NOT EXISTS (SELECT {{.FromKey .Stage}} WHERE {{template "sameKey" .}})
{{- if .Kept}}
  AND NOT EXISTS (SELECT {{.FromKey .Kept}} WHERE {{template "sameKey" .}})
{{- end}}
{{- if .Plan.Marked}}
  AND NOT _t._marked
{{- end}}
