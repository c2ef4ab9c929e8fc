{{- /* The parents that a lookup must create, in the shape of a delta. */ -}}
{{- $pairs := .Lookup.Pairs -}}
(
{{- if .Plan.OwnRows}}
  SELECT row_number() OVER () AS _line$, 'i' AS _op$, * FROM (
    SELECT DISTINCT ON ({{range $i, $_ := .Lookup.Match}}{{comma $i}}_value{{$i}}{{end}})
           {{range $i, $_ := $pairs}}{{comma $i}}{{.Expr}} AS _value{{$i}}{{end}}
    {{.Joined}} WHERE {{.Lookup.Creatable}}) _missing
{{- else}}
  {{- /* The first line that names a parent gives its values. Grouping by hash spares a sort of all lines. */}}
  SELECT _s._line$, 'i' AS _op${{range $i, $_ := $pairs}}, {{.Expr}} AS _value{{$i}}{{end}}
  {{.Joined}}
  WHERE _s._line$ IN (SELECT min(_s._line$) {{.Joined}} WHERE {{.Lookup.Creatable}}
                     GROUP BY {{range $i, $_ := .Lookup.Match}}{{comma $i}}{{.Expr}}{{end}})
{{- end}}
)
