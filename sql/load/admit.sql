{{- /* A copy of the constraint turns away each line that conflicts with an earlier one. */ -}}
ALTER TABLE {{.Admitted}} ADD {{.Definition}};
{{- if .AdmitsRows}}
INSERT INTO {{.Admitted}} SELECT NULL, {{idents .Uses}} FROM {{.Rivals}} _rows WHERE {{.Condition}} ON CONFLICT DO NOTHING;
{{- end}}
INSERT INTO {{.Admitted}}
SELECT _line$, {{idents .Uses}} FROM {{.New}} _rows WHERE _op$ IN ('i', 'u') AND {{.Condition}} ORDER BY _line$
ON CONFLICT DO NOTHING;
ANALYZE {{.Admitted}}
