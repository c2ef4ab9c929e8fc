-- Adopts a changed handler. It has yet to prove itself, and derive starts again from the first row.
UPDATE difflog.consumer
SET kind = $2, definition = $3, proven = false, refusals = 0, retry_at = NULL,
    backfill_started = CASE WHEN $2 = 'derive' THEN clock_timestamp() WHEN kind <> 'derive' THEN backfill_started END,
    backfill_after = CASE WHEN 'derive' NOT IN ($2, kind) THEN backfill_after END
WHERE name = $1 AND CASE WHEN name = $1 AND (kind, definition) <> ($2, $3) THEN pg_advisory_xact_lock($4, id) IS NOT NULL END
