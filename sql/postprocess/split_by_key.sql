-- Cuts the transaction at position $1 into parts of about $2 changes, so that all changes to one key share a part.
-- A change of key has a side in the part of each.
WITH keyed AS (
    SELECT changeset, n, difflog.upgraded(difflog.old_image(ro, rn), upgrade) {{template "key" .}} AS old_key,
           difflog.upgraded(rn, upgrade) {{template "key" .}} AS new_key
    FROM ({{template "stored" .}}) stored
    OFFSET 0
), sided AS (
    SELECT k.changeset, k.n, h.side, (hashtext(h.key::text) & 2147483647) % (
               SELECT sum(changes) / $2::bigint + 1 FROM difflog.changeset WHERE table_id = {{.TableID}} AND position = $1) AS part
    FROM keyed k, LATERAL (VALUES (0, coalesce(new_key, old_key)), (-1, old_key), (1, new_key)) h (side, key)
    WHERE (h.side <> 0) = coalesce(old_key <> new_key, false)
    ORDER BY part, changeset, n, side
)
INSERT INTO difflog.consumer_part (consumer_id, part, position, changes, tangled, changesets, firsts, lasts, sides)
SELECT {{.ID}}, part, $1, count(*), true, array_agg(changeset), array_agg(n), array_agg(n), array_agg(side)
FROM sided
GROUP BY part
