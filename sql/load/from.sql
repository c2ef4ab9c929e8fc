FROM {{if .Plan.OwnRows}}{{template "rows" .}}{{else}}{{.Lines}} _s{{end}}
{{- range .Joins}}
{{- if .Lookup}}{{with .Lookup}}
LEFT JOIN (SELECT true AS _found, {{ident .Take.Name}} AS _take{{range $i, $_ := .Match}}, {{ident .Name}} AS _match{{$i}}{{end}}
           FROM {{.Relation}} WHERE {{template "condition" .Where}}) {{.Alias}}
  ON {{$alias := .Alias}}{{range $i, $_ := .Match}}{{and_ $i}}{{.Same (print $alias "._match" $i)}}{{end}}
{{- end}}
{{- else if .SQL}}
CROSS JOIN LATERAL {{.SQL}} {{.Alias}}
{{- else if .LinesOf}}
LEFT JOIN (SELECT _line$ AS _of, {{ident .LinesOf.Take.Name}} AS _value FROM {{.LinesOf.Lines}}) {{.Alias}} ON {{.Alias}}._of = _s._line$
{{- else}}
LEFT JOIN {{template "rows" $}} ON {{template "sameKey" $}}
{{- end}}
{{- end}}
