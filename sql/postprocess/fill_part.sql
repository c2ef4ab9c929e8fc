{{- /* The ranges of part $1, with their changesets. */}}
{{- define "ranges"}}
    SELECT c.*, s.upgrade, r.*
    FROM difflog.consumer_part p
    CROSS JOIN unnest(p.changesets, p.firsts, p.lasts, p.sides, p.first_tids, p.last_tids)
        WITH ORDINALITY r (changeset, first, last, side, first_tid, last_tid, place)
    CROSS JOIN LATERAL (SELECT * FROM difflog.changeset c WHERE c.id = r.changeset OFFSET 0) c
    LEFT JOIN difflog.shapes({{.TableID}}) s ON s.shape = c.shape
    WHERE p.consumer_id = {{.ID}} AND p.part = $1
    OFFSET 0
{{- end}}
-- Fills the batch with part $1 of a large transaction. No index follows a changeset's order, so the part says where
-- its rows lay, and the log is read once from end to end.
WITH picked AS (
    SELECT r.*, l.n, l.ro, l.rn, l.hidden
    FROM ({{template "ranges" .}}) r
    CROSS JOIN LATERAL (SELECT * FROM {{.Log}} l WHERE l.ctid BETWEEN r.first_tid AND r.last_tid OFFSET 0) l
    WHERE l.changeset = r.changeset AND l.n BETWEEN r.first AND r.last
)
{{template "fill" .}}
