SELECT c.id, c.name, c.kind, c.table_id, t.name, coalesce(t.relation::oid, 0)
FROM difflog.consumer c
JOIN difflog.tracked t ON t.id = c.table_id
ORDER BY c.name
