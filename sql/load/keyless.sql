{{- /*
The first rejected line that may be for a row in Gone: part of its key is empty, or has no parent while the rest is
that row's. A parent that would have been created has no rows yet.
*/ -}}
SELECT coalesce(min(_line$), 0) FROM (
  SELECT _line$ FROM {{.Kept}}
  WHERE false{{range .Plan.KeySlots}}{{if .Type.NotNull}} OR {{.Alias}} IS NULL{{end}}{{end}}
  {{- range .Plan.KeyLookups}}{{if and .Fails (or .Where (ne .Missing "create"))}}
  UNION ALL
  SELECT _s._line$ {{$.FromKey $.Kept}}
  WHERE {{.Unmatched}}
    AND EXISTS (SELECT FROM {{$.Gone}} _d WHERE true{{range $.Plan.Key}}{{if .Field}} AND {{.Same (print "_d." .Alias) .New}}{{end}}{{end}})
  {{- end}}{{end}}
) doubtful
