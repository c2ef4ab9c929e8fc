INSERT INTO {{.Stage}} (_line${{range .Plan.Slots}}, {{.Alias}}{{end}})
SELECT _l._line${{range .Plan.Slots}}, {{.Stored}}{{end}}
FROM {{template "listedRows" .}}
WHERE _l._line$ IS NOT NULL
