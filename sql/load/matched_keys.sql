SELECT {{range $i, $_ := .Plan.KeySlots}}{{comma $i}}{{.Stored}}{{end}}
FROM {{template "rows" .}} {{template "storedParents" .}}
WHERE EXISTS (SELECT {{.FromKey .Stage}} WHERE {{template "sameKey" .}})
