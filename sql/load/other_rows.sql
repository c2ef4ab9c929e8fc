(SELECT {{idents .Names}} FROM {{.Table.Name}}
 WHERE true
 {{- if .UpdatesRows}}
   AND NOT EXISTS (SELECT FROM {{.Delta}} _d WHERE _d._op$ = 'u' AND {{template "isRow" .}})
 {{- end}}
 {{- if .RemovesRows}}
   AND NOT EXISTS (SELECT FROM {{.Gone}} _d WHERE {{template "isRow" .}})
 {{- end}})
