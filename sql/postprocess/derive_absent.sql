SELECT {{template "derived key" .}}
FROM ({{template "vacated" .}}) {{ident .Table.Name.Name}} ({{idents .KeyNames}})
