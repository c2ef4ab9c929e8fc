{{- /* Only missing parents are inserted, so none that exists uses up a sequence value. */ -}}
{{- $pairs := .Lookup.Pairs -}}
INSERT INTO {{.Into}} ({{range $i, $_ := $pairs}}{{comma $i}}{{ident .Name}}{{end}}{{range .Defaults}}, {{ident .Name}}{{end}})
SELECT {{range $i, $_ := $pairs}}{{comma $i}}_new._value{{$i}}{{end}}{{range .Defaults}}, {{.Expr}}{{end}}
FROM (
{{- if .Plan.OwnRows}}
  SELECT DISTINCT ON ({{range $i, $_ := .Lookup.Match}}{{comma $i}}_value{{$i}}{{end}})
         0 AS _line${{range $i, $_ := $pairs}}, {{.Expr}} AS _value{{$i}}{{end}}
  {{.Joined}} WHERE {{.Lookup.Creatable}}
{{- else}}
  {{- /* The first line that names a parent gives its values. Grouping by hash spares a sort of all lines. */}}
  SELECT _s._line${{range $i, $_ := $pairs}}, {{.Expr}} AS _value{{$i}}{{end}}
  {{.Joined}}
  WHERE _s._line$ IN (SELECT min(_s._line$) {{.Joined}} WHERE {{.Lookup.Creatable}}
                     GROUP BY {{range $i, $_ := .Lookup.Match}}{{comma $i}}{{.Expr}}{{end}})
{{- end}}
) _new
ORDER BY _new._line$
