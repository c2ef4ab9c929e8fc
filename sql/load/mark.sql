UPDATE {{.Table.Name}} SET {{range $i, $_ := .Plan.Marks}}{{comma $i}}{{ident .Name}} = {{.Expr}}{{end}}
FROM {{.Gone}} _d
WHERE {{template "isRow" .}} AND NOT ({{.Plan.Marked}}){{with .Gate}} AND {{.}}{{end}}
