-- Locks the run's rows, and marks those that are neither as it left them nor as it found them.
WITH present AS MATERIALIZED (
    SELECT u.ctid AS place, {{template "image" .}} AS image
    FROM {{.Plan}} u JOIN {{.Table.Name}} t ON {{template "sameKey" .}}
    {{if not .DryRun}}FOR NO KEY UPDATE OF t{{end}}
), marked AS (
    UPDATE {{.Plan}} u SET is_conflict = true
    FROM (SELECT u.ctid AS place, image FROM {{.Plan}} u LEFT JOIN present ON place = u.ctid
          WHERE CASE WHEN image IS NULL THEN before IS NOT NULL AND after IS NOT NULL
                     ELSE (image OPERATOR(difflog.=) after OR image OPERATOR(difflog.=) before) IS NOT TRUE END
{{- if .Hidden}}
             -- A row to be deleted has also changed if only an excluded column has.
             OR before IS NULL AND image IS NOT NULL AND (after {{template "imageKey" .}}) IN (
                 SELECT difflog.upgraded(rn, upgrade) {{template "imageKey" .}}
                 FROM {{.Log}} l LEFT JOIN difflog.shapes({{.ID}}) s USING (shape)
                 WHERE changeset > {{.FirstChangeset}} AND run IS DISTINCT FROM {{.Run}} AND l.hidden IS NOT NULL)
{{- end}}) c
    WHERE u.ctid = c.place
    RETURNING c.image IS NULL AS is_missing, pg_catalog.concat_ws(', '{{range $i, $_ := .Key}}, {{literal .}} || '=' || key{{$i}}::text{{end}}) AS key
)
SELECT count(*), count(*) FILTER (WHERE is_missing), ARRAY(SELECT key FROM marked ORDER BY key LIMIT 3),
       EXISTS (SELECT FROM {{.Plan}} WHERE after IS NULL)
FROM marked
