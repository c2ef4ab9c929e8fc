INSERT INTO {{.Stage}}
SELECT row_number() OVER (){{range .Plan.Slots}}, {{.Cast (print "_field" .Field)}}{{end}}
FROM ({{.SQL}}
) _query ({{range $i, $_ := .Fields}}{{comma $i}}_field{{$i}}{{end}})
