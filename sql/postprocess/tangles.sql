-- Whether a change in the batch moves a row to another key, or a key occurs twice. Within one statement it cannot,
-- unless keys move.
SELECT EXISTS (SELECT FROM pg_temp.difflog_batch WHERE (ro {{template "key" .}}) <> (rn {{template "key" .}}))
    OR (SELECT min(changeset) < max(changeset) FROM pg_temp.difflog_batch) IS TRUE
       AND EXISTS (SELECT FROM pg_temp.difflog_batch GROUP BY coalesce(rn, ro) {{template "key" .}} HAVING count(*) > 1)
