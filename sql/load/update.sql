UPDATE {{.Table.Name}} SET {{range $i, $_ := .Updated}}{{comma $i}}{{ident .Name}} = _d.{{.Alias}}{{end}}
FROM (SELECT * FROM {{.Delta}} _d WHERE _op$ = 'u'{{if .Chained}} ORDER BY _wave$ OFFSET 0{{else if .UpdatesInPlaceOrder}} ORDER BY _heap$, _at$ OFFSET 0{{end}}) _d
WHERE {{template "isRow" .}}{{with .Gate}} AND {{.}}{{end}}
