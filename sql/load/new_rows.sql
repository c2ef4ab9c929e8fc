(SELECT *{{range .Generated}}, {{.Expr}} AS {{ident .Name}}{{end}}
 FROM (SELECT _d._line$, _d._op${{range .Values}}, {{.Expr}} AS {{ident .Name}}{{end}}
       FROM {{.Delta}} _d
       {{if .ReadsRow}}LEFT JOIN {{.Table.Name}} ON _d._op$ = 'u' AND {{template "isRow" .}}{{end}}) _stored)
