{{- define "old"}}ARRAY[{{range $i, $_ := .Plan.Columns}}{{comma $i}}{{template "text" ($.Own .Name)}}{{end}}]{{end -}}
{{- define "new"}}ARRAY[{{range $i, $_ := .Plan.Columns}}{{comma $i}}{{template "text" (print "_d." .Alias)}}{{end}}]{{end -}}
(SELECT 'insert', NULL::text[], {{template "new" .}} FROM (SELECT * FROM {{.Delta}} WHERE _op$ = 'i' ORDER BY _line$ LIMIT 3) _d)
{{- if .UpdatesRows}}
UNION ALL
(SELECT 'update', {{template "old" .}}, {{template "new" .}}
 FROM (SELECT * FROM {{.Delta}} WHERE _op$ = 'u' ORDER BY _line$ LIMIT 3) _d JOIN {{.Table.Name}} ON {{template "isRow" .}}
 ORDER BY _d._line$)
{{- end}}
{{- if .Gone}}
UNION ALL
(SELECT 'delete', {{template "old" .}}, NULL
 FROM (SELECT * FROM {{.Gone}} ORDER BY 1 LIMIT 3) _d JOIN {{.Table.Name}} ON {{template "isRow" .}} LIMIT 3)
{{- end}}
