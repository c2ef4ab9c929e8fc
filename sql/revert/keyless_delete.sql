-- Deletes as many copies of each row as the run left, and counts them beside how many it left and removed.
WITH added AS (
    SELECT part, place
    FROM (SELECT part, place, copies, row_number() OVER (PARTITION BY u.image) AS copy
          FROM (SELECT t.tableoid AS part, t.ctid AS place, {{template "image" .}} AS image FROM {{.Table.Name}} t
                WHERE EXISTS (SELECT FROM {{.Plan}} WHERE copies < 0) OFFSET 0) present
          JOIN {{.Plan}} u ON u.image::text = present.image::text AND copies < 0) numbered
    WHERE copy <= -copies
), deleted AS (
{{- /* A dry run deletes too where its parents' deletes must find these rows gone. */}}
{{- if and .DryRun (not .Table.ForeignKeys)}}
    TABLE added
{{- else}}
    DELETE FROM {{.Table.Name}} t USING added WHERE t.tableoid = added.part AND t.ctid = added.place RETURNING 1
{{- end}}
)
SELECT (SELECT count(*) FROM deleted), coalesce(-sum(copies) FILTER (WHERE copies < 0), 0), coalesce(sum(copies) FILTER (WHERE copies > 0), 0)
FROM {{.Plan}}
