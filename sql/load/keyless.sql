SELECT coalesce(min(_line$), 0) FROM {{.Kept}}
WHERE false{{range .Plan.KeySlots}}{{if .Type.NotNull}} OR {{.Alias}} IS NULL{{end}}{{end}}
