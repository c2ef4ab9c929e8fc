WITH _replaced AS (DELETE FROM {{.Table.Name}} USING {{.Delta}} _d WHERE _d._op$ = 'u' AND {{template "isRow" .}})
INSERT INTO {{.Table.Name}} SELECT {{idents .Table.ColumnNames}} FROM {{.NewRows}} _rows WHERE _op$ IN ('i', 'u')
