SELECT r.id, t ->> 'table', coalesce(t ->> 'source', ''), t ->> 'checksum',
       EXISTS (SELECT FROM difflog.run u WHERE u.reverts = r.id AND difflog.reverted_by(u.reverts) IS NOT NULL)
FROM difflog.run r, pg_catalog.jsonb_array_elements(tables) t
WHERE job = $1 AND status IN ('applied', 'partial') AND t ->> 'checksum' IS NOT NULL
  AND (status = 'applied' OR difflog.reverted_by(r.id) IS NOT NULL)
ORDER BY r.id
