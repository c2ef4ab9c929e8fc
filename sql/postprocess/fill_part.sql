-- Fills the batch with part $1 of a large transaction.
WITH ranges AS MATERIALIZED (
    SELECT c.*, s.upgrade, r.*
    FROM difflog.consumer_part p
    CROSS JOIN unnest(p.changesets, p.firsts, p.lasts, p.sides) WITH ORDINALITY r (changeset, first, last, side, place)
    CROSS JOIN LATERAL (SELECT * FROM difflog.changeset c WHERE c.id = r.changeset OFFSET 0) c
    LEFT JOIN difflog.shapes({{.TableID}}) s ON s.shape = c.shape
    WHERE p.consumer_id = {{.ID}} AND p.part = $1
), picked AS (
    SELECT r.*, l.n, l.ro, l.rn, l.hidden
    FROM ranges r
    CROSS JOIN LATERAL (SELECT * FROM {{.Log}} l WHERE l.changeset = r.changeset AND l.n BETWEEN r.first AND r.last OFFSET 0) l
)
{{template "fill" .}}
