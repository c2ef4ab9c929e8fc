-- The dead letters of the consumers in $1, or of all, oldest first. The key is told from today's table.
SELECT d.id, c.name, t.name, difflog.op(b.ro, b.rn),
       coalesce((SELECT string_agg(k.name || '=' || coalesce(coalesce(b.rn, b.ro) OPERATOR(difflog.->) k.name, 'NULL'), ', ' ORDER BY k.place)
                 FROM unnest(difflog.key_columns(t.relation)) WITH ORDINALITY k (name, place)), ''),
       coalesce(d.error, ''), d.attempts, d.failed_at, d.superseded
FROM (SELECT * FROM difflog.dead_letter
      WHERE consumer_id IN (SELECT id FROM difflog.consumer WHERE $1::text[] IS NULL OR name = ANY ($1::text[]))
      ORDER BY id LIMIT nullif($2::bigint, 0)) d
JOIN difflog.consumer c ON c.id = d.consumer_id
JOIN difflog.tracked t ON t.id = d.table_id
LEFT JOIN LATERAL difflog.shapes(d.table_id) s ON s.shape = d.shape
CROSS JOIN LATERAL (SELECT difflog.upgraded(d.ro, s.upgrade) AS ro, difflog.upgraded(d.rn, s.upgrade) AS rn) b
ORDER BY d.id
