SELECT c.id, c.table_id, coalesce(difflog.relation(t.id)::oid, 0), t.log::text, t.view::text, t.active,
       coalesce(difflog.hidden_columns(t.id, t.exclude), '{}'), c.kind, c.origin,
       c.position, c.offered, c.definition, c.unlogged, c.backfill_started IS NOT NULL, c.backfill_after, c.proven, c.refusals,
       c.error IS NOT NULL,
       EXISTS (SELECT FROM difflog.consumer_part WHERE consumer_id = c.id),
       EXISTS (SELECT FROM difflog.dead_letter WHERE consumer_id = c.id),
       {{template "signature"}}
FROM difflog.consumer c
JOIN difflog.tracked t ON t.id = c.table_id
WHERE c.name = $1
