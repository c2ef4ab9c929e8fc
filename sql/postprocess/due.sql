-- Those of the consumers in $1 that have work, or are in $2, and are not backing off.
SELECT c.name
FROM difflog.consumer c
WHERE c.name = ANY ($1::text[]) AND (c.retry_at IS NULL OR c.retry_at <= now())
  AND (c.name = ANY ($2::text[]) OR c.error IS NOT NULL OR c.backfill_started IS NOT NULL
       OR c.position < (SELECT max(position) FROM difflog.changeset WHERE table_id = c.table_id)
       OR EXISTS (SELECT FROM difflog.unsealed WHERE table_id = c.table_id))
