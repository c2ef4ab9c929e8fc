SELECT c.name, t.name, c.kind, lag.changes::bigint, lag.oldest, c.backfill_started IS NOT NULL,
       (SELECT count(*) FROM difflog.dead_letter WHERE consumer_id = c.id), c.handled_at,
       coalesce(c.error, CASE WHEN NOT t.active OR difflog.relation(t.id) IS NULL
                              THEN 'its table was dropped or is not tracked; run pgdifflog migrate' END, ''), c.stopped_at
FROM difflog.consumer c
JOIN difflog.tracked t ON t.id = c.table_id
CROSS JOIN LATERAL ({{template "lag"}}) lag
ORDER BY c.name
