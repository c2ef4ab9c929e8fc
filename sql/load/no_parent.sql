{{- $child := ident .Table.Name.Name -}}
{{range .Key.Columns}}{{$child}}.{{ident .}} IS NOT NULL AND {{end}}NOT EXISTS (
  SELECT FROM {{.Remaining}} _parent
  WHERE {{range $i, $_ := .Key.Columns}}{{and_ $i}}_parent.{{ident (index $.Key.ParentColumns $i)}} = {{$child}}.{{ident .}}{{end}})
