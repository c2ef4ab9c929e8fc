{{- define "kept"}}{{with .Kept}}, {{template "names" .}}){{end}}{{end}}

{{- /* Copies the log rows in a relation named picked into the batch. */}}
{{- define "fill"}}
INSERT INTO pg_temp.difflog_batch (i, changeset, ordinal, position, shape, stale, ro, rn, hidden, at, role, actor, run)
SELECT (p.place << 33) + 2::bigint * p.n + 1, p.id, 2::bigint * p.n + (p.side >= 0)::integer, p.position, p.shape,
       p.upgrade IS DISTINCT FROM NULL,
       CASE WHEN p.side <= 0 THEN {{if .Kept}}difflog.only({{end}}difflog.upgraded(difflog.old_image(p.ro, p.rn), p.upgrade){{template "kept" .}} END,
       CASE WHEN p.side >= 0 THEN {{if .Kept}}difflog.only({{end}}difflog.upgraded(p.rn, p.upgrade){{template "kept" .}} END,
       -- The planner cannot inline this one, and a call costs as much as the rest of the row.
       CASE WHEN p.hidden IS NOT NULL THEN difflog.upgraded_names(p.hidden, p.upgrade) END,
       p.at, p.role, p.actor, p.run
FROM picked p
{{- end}}
-- Fills the batch with the transactions after position $1, up to $2. Row 0 of a changeset is a TRUNCATE's marker.
WITH picked AS (
    SELECT c.*, 0 AS side, l.n, l.ro, l.rn, l.hidden
    FROM (SELECT c.*, s.upgrade, row_number() OVER (ORDER BY position, id) AS place
          FROM difflog.changeset c
          LEFT JOIN difflog.shapes({{.TableID}}) s USING (shape)
          WHERE table_id = {{.TableID}} AND position > $1 AND position <= $2 AND origin IS DISTINCT FROM {{literal .Origin}}) c
    CROSS JOIN LATERAL (SELECT * FROM {{.Log}} l WHERE l.changeset = c.id AND l.n > 0 OFFSET 0) l
)
{{template "fill" .}}
