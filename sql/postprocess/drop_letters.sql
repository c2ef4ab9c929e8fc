-- derive reads a row as it is now, so a newer change to a key does all that its dead letters would.
WITH letter AS ({{template "letters" .}})
DELETE FROM difflog.dead_letter d
USING letter l, pg_temp.difflog_batch b
WHERE d.id = l.id AND d.id IS DISTINCT FROM b.letter AND (b.letter IS NULL OR b.letter > d.id)
  AND (coalesce(l.rn, l.ro) {{template "key" .}}) = (coalesce(b.rn, b.ro) {{template "key" .}})
  AND (coalesce(l.ro, l.rn) {{template "key" .}}) = (coalesce(l.rn, l.ro) {{template "key" .}})
