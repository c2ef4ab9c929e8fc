SELECT {{idents .Fields}} FROM {{.Table.Name}} WHERE {{template "condition" .Load.Where}}
