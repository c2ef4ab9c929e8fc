FROM (
  SELECT {{.Line}} AS _line$, count(*) AS _matches{{range $i, $_ := .Values}}, {{.}} AS _shown{{$i}}{{end}}
  {{.Joined}}
  GROUP BY {{if .Plan.OwnRows}}{{range .Plan.Key}}{{.New}}, {{end}}{{else}}_s._line$, {{end}}{{range $i, $_ := .Values}}{{comma $i}}{{.}}{{end}}
  HAVING count(*) > 1
) several
