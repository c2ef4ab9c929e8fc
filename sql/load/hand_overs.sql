{{- define "parts"}}{{range $i, $_ := .Unique.Parts}}, {{.}} AS _part{{$i}}{{end}}{{end -}}
{{- define "sameParts"}}
{{- range $i, $_ := .Unique.Parts}}{{and_ $i}}{{$.Same (print "_new._part" $i) (print "_old._part" $i)}}{{end}}
{{- end -}}
{{- /* A FULL JOIN for the reason in gone.sql. The coalesce keeps the planner from making it an inner one. */ -}}
SELECT _new._line$, _old._line$
FROM (SELECT _line${{template "parts" .}} FROM {{.New}} _rows
      WHERE _op$ IN ('u'{{if .Load.CommitEvery}}, 'i'{{end}}) AND {{template "condition" .Unique.Predicate}}) _new
FULL JOIN (SELECT _d._line${{template "parts" .}} FROM {{.Delta}} _d JOIN {{.Table.Name}} ON {{template "isRow" .}}
      WHERE _d._op$ = 'u' AND {{template "condition" .Unique.Predicate}}) _old
  ON {{template "sameParts" .}}
WHERE coalesce(_new._line$ <> _old._line$, false)
ORDER BY 1
