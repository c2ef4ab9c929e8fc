-- Cuts the transaction at position $1 into parts of about $2 changes, in the log's order.
WITH ranges AS (
    SELECT c.id AS changeset, r.*, (sum(r.changes) OVER (ORDER BY c.id, r.first) - 1)::bigint / $2 AS part
    FROM ({{template "transaction" .}}) c
    CROSS JOIN LATERAL (
        SELECT count(*) AS changes, min(n) AS first, max(n) AS last
        FROM {{.Log}} l
        WHERE l.changeset = c.id AND l.n > 0
        GROUP BY (n - 1) / $2::bigint) r
    ORDER BY part, changeset, first
)
INSERT INTO difflog.consumer_part (consumer_id, part, position, changes, tangled, changesets, firsts, lasts, sides)
SELECT {{.ID}}, part, $1, sum(changes), $3, array_agg(changeset), array_agg(first), array_agg(last), array_agg(0)
FROM ranges
GROUP BY part
