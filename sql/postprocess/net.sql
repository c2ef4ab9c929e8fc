{{- /* The change that has the image at a place. An old image's place is one less than the change's i, which is odd. */}}
{{- define "change at"}}LEFT JOIN LATERAL (SELECT *, CASE i WHEN {{.}} THEN rn ELSE ro END AS image FROM pg_temp.difflog_batch WHERE i = {{.}} | 1 OFFSET 0){{end -}}
-- Replaces the batch with one net change for each key. Inside a transaction the log's order is not the order of
-- writing, so there the images cancel: what is left of the old ones came first, and what is left of the new came last.
-- An image goes by its place, as to pick images out of a group takes a sort for each key.
WITH taken AS (
    DELETE FROM pg_temp.difflog_batch
), image AS (
    SELECT s.image {{template "key" .}} AS key, position, shape, sum(s.sign) AS balance, min(s.place) AS first, max(s.place) AS last,
           bool_or(stale) AS stale, difflog.all_names(hidden) AS hidden,
           bool_and(coalesce((ro {{template "key" .}}) = (rn {{template "key" .}}), false)) AS stays
    FROM pg_temp.difflog_batch, LATERAL (VALUES (-1, i - 1, ro), (1, i, rn)) s (sign, place, image)
    WHERE s.image IS NOT NULL
    GROUP BY position, shape, s.image
), step AS (
    -- Where all of a row's images cancel, it has still changed if an excluded column has.
    SELECT key, max(last) AS last, bool_or(stale) AS stale, difflog.all_names(hidden) AS hidden,
           CASE WHEN bool_or(balance <> 0) THEN min(first) FILTER (WHERE balance < 0) ELSE min(first) END AS ro,
           CASE WHEN bool_or(balance <> 0) THEN max(last) FILTER (WHERE balance > 0) ELSE min(first) END AS rn
    FROM image
    GROUP BY key, position, shape
    HAVING bool_or(balance <> 0) OR bool_and(stays) AND difflog.all_names(hidden) IS NOT NULL
), net AS (
    SELECT max(last) AS last, bool_or(stale) AS stale, difflog.all_names(hidden) AS hidden,
           (min(ARRAY[last, ro]))[2] AS ro, (max(ARRAY[last, rn]))[2] AS rn
    FROM step
    GROUP BY key
)
INSERT INTO pg_temp.difflog_batch (i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
SELECT n.last, c.changeset, c.ordinal / 2 * 2 + n.last % 2, n.stale, was.image, becomes.image, n.hidden, c.at, c.role, c.actor, c.run
FROM net n
{{template "change at" "n.last"}} c ON true
{{template "change at" "n.ro"}} was ON true
{{template "change at" "n.rn"}} becomes ON true
WHERE coalesce(n.rn, n.ro) IS NOT NULL AND (was.image OPERATOR(difflog.=) becomes.image AND n.hidden IS NULL) IS NOT TRUE
