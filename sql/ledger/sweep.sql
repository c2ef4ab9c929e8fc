-- A live run shows signs of life, or is in a transaction, which holds its lock.
WITH silent AS MATERIALIZED (
    SELECT id FROM difflog.run
    WHERE status = 'running' AND alive_at < pg_catalog.clock_timestamp() - pg_catalog.make_interval(secs => $1)
)
UPDATE difflog.run
SET status = CASE WHEN in_chunks THEN 'partial' ELSE 'failed' END, interrupted = true, finished_at = alive_at,
    error = 'its process died or lost the database'
WHERE status = 'running' AND id = ANY (ARRAY(
    SELECT id FROM silent WHERE pg_catalog.pg_try_advisory_xact_lock(pg_catalog.hashtext('pgdifflog run'), id::bit(32)::integer)))
