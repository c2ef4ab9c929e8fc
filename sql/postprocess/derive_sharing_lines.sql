-- The rows that give any derived key that the batch concerns. An index on the key's expressions spares reading them all.
SELECT {{idents .Derivation.Fields}} FROM {{.Table.Name}}
WHERE ROW({{idents .KeyNames}}) IS NOT NULL AND ({{range $i, $part := .Derivation.Key}}{{comma $i}}({{.SQL}}
)::{{.Column.Base}}{{end}}) IN (
    SELECT {{template "derived key" .}} FROM ({{template "taken" .}} UNION ALL {{template "vacated" .}}){{template "as table" .}})
