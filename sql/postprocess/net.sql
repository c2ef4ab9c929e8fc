-- Replaces the batch with one net change for each key. Inside a transaction the log's order is not the order of
-- writing, so there the images cancel: what is left of the old ones came first, and what is left of the new came last.
WITH taken AS (
    DELETE FROM pg_temp.difflog_batch RETURNING *
), side AS (
    SELECT t.position, t.shape, t.stale, t.hidden, s.sign, s.image, s.image {{template "key" .}} AS key,
           coalesce((t.ro {{template "key" .}}) = (t.rn {{template "key" .}}), false) AS stays,
           ARRAY[t.i - (s.sign < 0)::integer, t.changeset, t.ordinal / 2 * 2 + (s.sign > 0)::integer] AS place
    FROM taken t, LATERAL (VALUES (-1, t.ro), (1, t.rn)) s (sign, image)
    WHERE s.image IS NOT NULL
), image AS (
    SELECT key, position, shape, image, sum(sign) AS balance, min(place) AS first, max(place) AS last,
           bool_or(stale) AS stale, bool_and(stays) AS stays, difflog.all_names(hidden) AS hidden
    FROM side
    GROUP BY key, position, shape, image
), step AS (
    -- Where all of a row's images cancel, it has still changed if an excluded column has.
    SELECT key, max(last) AS last, bool_or(stale) AS stale, difflog.all_names(hidden) AS hidden,
           CASE WHEN bool_or(balance <> 0) THEN (array_agg(image ORDER BY first) FILTER (WHERE balance < 0))[1]
                ELSE (array_agg(image ORDER BY first))[1] END AS ro,
           CASE WHEN bool_or(balance <> 0) THEN (array_agg(image ORDER BY last DESC) FILTER (WHERE balance > 0))[1]
                ELSE (array_agg(image ORDER BY first))[1] END AS rn
    FROM image
    GROUP BY key, position, shape
    HAVING bool_or(balance <> 0) OR bool_and(stays) AND difflog.all_names(hidden) IS NOT NULL
), net AS (
    SELECT max(last) AS last, bool_or(stale) AS stale, difflog.all_names(hidden) AS hidden,
           (array_agg(ro ORDER BY last))[1] AS ro, (array_agg(rn ORDER BY last DESC))[1] AS rn
    FROM step
    GROUP BY key
)
INSERT INTO pg_temp.difflog_batch (i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
SELECT n.last[1], c.id, n.last[3], n.stale, n.ro, n.rn, n.hidden, c.at, c.role, c.actor, c.run
FROM net n
CROSS JOIN LATERAL (SELECT * FROM difflog.changeset c WHERE c.id = n.last[2] OFFSET 0) c
WHERE coalesce(n.rn, n.ro) IS NOT NULL AND (n.ro OPERATOR(difflog.=) n.rn AND n.hidden IS NULL) IS NOT TRUE
