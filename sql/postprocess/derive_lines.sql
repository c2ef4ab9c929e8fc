SELECT {{idents .Derivation.Fields}} FROM {{.Table.Name}} WHERE {{template "touched" .}}
