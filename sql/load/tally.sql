SELECT _op$::text, _blanks$, ARRAY[{{range $i, $_ := .Masks}}{{comma $i}}_mask{{$i}}${{end}}]::bigint[], count(*)
FROM {{.Delta}} _d WHERE _op$ <> 'i'
GROUP BY _op$, _blanks${{range $i, $_ := .Masks}}, _mask{{$i}}${{end}}
