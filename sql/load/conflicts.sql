{{- /* The lines that conflict with one of Rivals. Those are rows of the table, or else Admitted lines. */ -}}
{{- define "excluded"}}{{range $i, $_ := .Parts}}, {{.}} AS _part{{$i}}{{end}}{{end -}}
FROM (
  SELECT _new.*, _rival
  FROM (SELECT _line${{template "excluded" .}} FROM {{.New}} _rows
        WHERE _op$ IN ('i', 'u') AND {{.Condition}}
        {{- if .Admitted}} AND NOT EXISTS (SELECT FROM {{.Admitted}} _a WHERE _a._line$ = _rows._line$){{end}}) _new
  JOIN (SELECT {{if .Admitted}}_line${{else}}NULL::bigint{{end}} AS _rival{{template "excluded" .}}
        FROM {{.Rivals}} _rows WHERE {{.Condition}}) _old
    ON {{range $i, $_ := .Operators}}{{and_ $i}}_old._part{{$i}} {{.}} _new._part{{$i}}{{end}}
) _conflict
