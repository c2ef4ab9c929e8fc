DELETE FROM {{.Chunks}}
WHERE number = (SELECT number FROM {{.Chunks}} ORDER BY number LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING number
