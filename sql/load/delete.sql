DELETE FROM {{.Table.Name}} USING {{.Gone}} _d
WHERE {{.Due}} AND {{template "isRow" .}}{{with .Gate}} AND {{.}}{{end}}
