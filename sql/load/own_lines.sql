INSERT INTO {{.Lookup.Lines}}
SELECT {{range .Plan.Key}}{{.New}}, {{end}}_s._line${{range .Lookup.Own}}, {{.Expr}}{{end}}
{{.Joined}}
{{if eq .Load.Mode "update"}}WHERE {{.Found}}{{else if eq .Load.Mode "insert"}}WHERE NOT ({{.Found}}){{end}}
ORDER BY _s._line$
