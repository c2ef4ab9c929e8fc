{{- /* Only missing parents are inserted, so none that exists uses up a sequence value. */ -}}
{{- $pairs := .Lookup.Pairs -}}
INSERT INTO {{.Into}} ({{range $i, $_ := $pairs}}{{comma $i}}{{ident .Name}}{{end}}{{range .Defaults}}, {{ident .Name}}{{end}})
SELECT {{range $i, $_ := $pairs}}{{comma $i}}_new._value{{$i}}{{end}}{{range .Defaults}}, {{.Expr}}{{end}}
FROM {{template "missing_parents.sql" .}} _new
ORDER BY _new._line$
