SELECT count(*) FROM {{.Children}} _child
JOIN (SELECT {{idents .Key.ParentColumns}} FROM {{.Table.Name}}
      WHERE EXISTS (SELECT FROM {{.Gone}} _d WHERE {{.Due}} AND {{template "isRow" .}})) _gone
  ON {{range $i, $_ := .Key.Columns}}{{and_ $i}}_child.{{ident .}} = _gone.{{ident (index $.Key.ParentColumns $i)}}{{end}}
{{- if .Remaining}}
WHERE NOT EXISTS (SELECT FROM {{.Remaining}} _stays
                  WHERE {{range $i, $_ := .Key.ParentColumns}}{{and_ $i}}_stays.{{ident .}} = _gone.{{ident .}}{{end}})
{{- end}}
