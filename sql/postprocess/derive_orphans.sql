-- Derived rows that have no row in the consumer's table. A constant in the key marks the rows that are this consumer's.
SELECT {{range $i, $part := .Derivation.Key}}{{comma $i}}derived.{{ident .Column.Name}}{{end}}
FROM {{.Derivation.Target.Name}} derived
WHERE NOT EXISTS (
    SELECT FROM (SELECT {{template "derived key" .}} FROM {{.Table.Name}}) kept
    WHERE {{range $i, $part := .Derivation.Key}}{{and_ $i}}kept.{{ident .Column.Name}} = derived.{{ident .Column.Name}}{{end}})
{{- range .Derivation.Key}}{{if .Constant}}
  AND derived.{{ident .Column.Name}} = {{.SQL}}
{{- end}}{{end}}
