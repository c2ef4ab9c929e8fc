-- Marks the dead letters whose row has a later change in this batch, other than one that became a letter too ($1).
-- In a replay ($2), places are the ids of letters.
WITH letter AS ({{template "letters" .}}),
delivered AS (
    SELECT i.image {{template "key" .}} AS key, max(b.i) AS i
    FROM pg_temp.difflog_batch b, LATERAL (VALUES (b.ro), (b.rn)) i (image)
    WHERE i.image IS NOT NULL AND b.i <> ALL ($1::bigint[])
    GROUP BY 1
)
UPDATE difflog.dead_letter d SET superseded = true
FROM letter l
JOIN delivered ON delivered.key = (coalesce(l.rn, l.ro) {{template "key" .}})
LEFT JOIN pg_temp.difflog_batch own ON own.letter = l.id
WHERE d.id = l.id AND NOT l.superseded AND delivered.i > coalesce(own.i, CASE WHEN $2 THEN l.id ELSE 0 END)
