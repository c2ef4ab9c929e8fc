UPDATE {{.Gone}} _d SET _later$ = true
FROM {{.Table.Name}}
WHERE NOT _d._later$ AND {{template "isRow" .}}
  AND EXISTS (SELECT FROM {{.Key.Child}} _child WHERE {{template "pointsToRow" .}})
{{- define "pointsToRow"}}
{{- range $i, $_ := .Key.Columns}}{{and_ $i}}_child.{{ident .}} = {{$.Own (index $.Key.ParentColumns $i)}}{{end}}
{{- end}}
