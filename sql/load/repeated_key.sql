SELECT count(*) > 0 FROM (
  SELECT {{.FromKey .Stage}} GROUP BY {{range $i, $_ := .Plan.Key}}{{comma $i}}{{.New}}{{end}} HAVING count(*) > 1
) repeated
