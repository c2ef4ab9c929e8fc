{{- /* A copy of the constraint turns away each line that conflicts with an earlier one. */ -}}
ALTER TABLE {{.Admitted}} ADD {{.Definition}};
INSERT INTO {{.Admitted}}
SELECT _line$, {{idents .Uses}} FROM {{.New}} _rows WHERE _op$ IN ('i', 'u') AND {{.Condition}} ORDER BY _line$
ON CONFLICT DO NOTHING;
ANALYZE {{.Admitted}}
