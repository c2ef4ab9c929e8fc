INSERT INTO {{.Table.Name}} ({{range $i, $_ := .Plan.Written}}{{comma $i}}{{ident .Name}}{{end}}) OVERRIDING SYSTEM VALUE
SELECT {{range $i, $_ := .Plan.Written}}{{comma $i}}{{.Alias}}{{end}} FROM {{.Delta}} _d
WHERE _op$ = 'i'{{with .Gate}} AND {{.}}{{end}}
ORDER BY {{if .InsertsInKeyOrder}}{{range $i, $_ := .Plan.Key}}{{comma $i}}{{.Alias}}{{if .Collation}} COLLATE "C"{{end}}{{end}}{{else}}_line${{end}}
