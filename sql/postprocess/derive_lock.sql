SELECT count(*) FROM (SELECT FROM {{.Table.Name}} WHERE {{template "touched" .}} ORDER BY {{idents .KeyNames}} FOR NO KEY UPDATE) locked
