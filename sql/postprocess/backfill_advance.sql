UPDATE difflog.consumer
SET backfill_after = $2::text[], backfill_started = CASE WHEN $2::text[] IS NOT NULL THEN backfill_started END
WHERE id = $1
