{{- /*
The planner can take a join on several columns to give one row, and would then read the lines, which have no index,
once for each row. It cannot run a FULL JOIN that way.
*/ -}}
{{- define "keyOfLine"}}SELECT true AS _has{{range .Plan.Key}}, {{.New}} AS {{.Alias}}{{end}}{{end -}}
INSERT INTO {{.Gone}}
SELECT {{range .Plan.Key}}_row.{{.Alias}}, {{end}}false
FROM (
  SELECT {{range $i, $_ := .Plan.Key}}{{comma $i}}{{.Old}} AS {{.Alias}}{{end}}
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
  {{- if .Plan.Marked}} AND NOT _t._marked{{end}}
) _row FULL JOIN (
  {{template "keyOfLine" .}} {{.FromKey .Stage}}
  {{- if .Kept}}
  UNION ALL {{template "keyOfLine" .}} {{.FromKey .Kept}}
  {{- end}}
) _line ON {{range $i, $_ := .Plan.Key}}{{and_ $i}}{{.Same (print "_row." .Alias) (print "_line." .Alias)}}{{end}}
WHERE _line._has IS NULL
