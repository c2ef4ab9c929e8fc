-- A row's new change starts from where its dead letter did, which is the last state that the handler took. So the
-- letter is settled in order, and no letter is ever older than something delivered.
WITH letter AS ({{template "letters" .}}),
met AS MATERIALIZED (
    SELECT b.i, l.id, l.ro, l.hidden
    FROM pg_temp.difflog_batch b
    JOIN letter l ON (coalesce(l.rn, l.ro) {{template "key" .}}) = (coalesce(b.rn, b.ro) {{template "key" .}})
    WHERE NOT l.superseded
), settled AS (
    DELETE FROM difflog.dead_letter WHERE id IN (SELECT id FROM met)
)
UPDATE pg_temp.difflog_batch b
SET ro = m.ro, stale = true, hidden = coalesce(difflog.name_union(b.hidden, m.hidden), b.hidden, m.hidden)
FROM met m
WHERE b.i = m.i;

DELETE FROM pg_temp.difflog_batch WHERE ro IS NULL AND rn IS NULL OR ro OPERATOR(difflog.=) rn AND hidden IS NULL
