INSERT INTO {{.Table.Name}} ({{idents .Columns}}) OVERRIDING SYSTEM VALUE
SELECT {{range $i, $_ := .Columns}}{{comma $i}}(restored).{{ident .}}{{end}} FROM {{.Plan}}, pg_catalog.generate_series(1, copies)
