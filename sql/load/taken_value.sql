{{- /* The lines whose unique value a row keeps, or an earlier line (_rival) takes. */ -}}
FROM (
  SELECT _new.*, _old._found, nullif(min(_new._line$) OVER (PARTITION BY {{range $i, $_ := .Unique.Parts}}{{comma $i}}_new._part{{$i}}{{end}}), _new._line$) AS _rival
  FROM (SELECT _line${{template "parts" .}} FROM {{.New}} _rows
        WHERE _op$ IN ('i', 'u') AND {{template "condition" .Unique.Predicate}}) _new
  LEFT JOIN (SELECT true AS _found{{template "parts" .}} FROM {{.Others}} _rows WHERE {{template "condition" .Unique.Predicate}}) _old
    ON {{template "sameParts" .}}
  {{- if not .Unique.NullsNotDistinct}}
  WHERE num_nulls({{range $i, $_ := .Unique.Parts}}{{comma $i}}_new._part{{$i}}{{end}}) = 0
  {{- end}}
) _taken
WHERE _found OR _rival IS NOT NULL
