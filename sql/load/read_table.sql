SELECT {{range $i, $_ := .Slots}}{{comma $i}}{{.Stored}}{{end}}{{with .Plan.Stored.Settled}}, ({{.}}) IS TRUE{{end}}
FROM {{template "rowsStart" .}} AND {{.Range}}) _t {{template "storedParents" .}}
