{{- define "parts"}}{{range $i, $_ := .Unique.Parts}}, {{.}} AS _part{{$i}}{{end}}{{end -}}
{{- define "sameParts"}}
{{- range $i, $_ := .Unique.Parts}}{{and_ $i}}{{$.Same (print "_new._part" $i) (print "_old._part" $i)}}{{end}}
{{- end -}}
SELECT _new._line$, _old._line$
FROM (SELECT _line${{template "parts" .}} FROM {{.New}} _rows
      WHERE _op$ IN ('u'{{if .Load.CommitEvery}}, 'i'{{end}}) AND {{template "condition" .Unique.Predicate}}) _new
JOIN (SELECT _d._line${{template "parts" .}} FROM {{.Delta}} _d JOIN {{.Table.Name}} ON {{template "isRow" .}}
      WHERE _d._op$ = 'u' AND {{template "condition" .Unique.Predicate}}) _old
  ON {{template "sameParts" .}} AND _new._line$ <> _old._line$
ORDER BY 1
