SELECT pg_catalog.setval({{literal .Sequence}}, {{.To}}) FROM {{.Sequence}} WHERE {{template "isBehind" .}}
