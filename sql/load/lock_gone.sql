SELECT count(*) FROM (
  SELECT FROM {{.Table.Name}} WHERE EXISTS (SELECT FROM {{.Gone}} _d WHERE {{template "isRow" .}}) FOR UPDATE
) locked
