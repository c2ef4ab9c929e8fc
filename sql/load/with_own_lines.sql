(SELECT {{idents .Lookup.Reads}} FROM {{.Lookup.Lines}}
 UNION ALL
 SELECT {{idents .Lookup.Reads}} FROM {{.Table.Name}}
 {{- if .Plan.Key}}
 WHERE NOT EXISTS (SELECT FROM (SELECT {{range $i, $_ := .Plan.Key}}{{comma $i}}{{.Alias}}{{end}} FROM {{.Lookup.Lines}}) _d
                   WHERE {{template "isRow" .}})
 {{- end}}
) {{ident .Table.Name.Name}}
