SELECT {{template "derived key" .}}
FROM ({{template "keys of" .}} LATERAL (VALUES (b.ro)) i (image) WHERE {{template "vacates" .}}) {{ident .Table.Name.Name}} ({{idents .KeyNames}})
