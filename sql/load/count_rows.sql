SELECT count(*) FROM {{.Table.Name}} WHERE {{template "condition" .Load.Where}}
