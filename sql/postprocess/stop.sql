-- The pause grows with the length of the outage, from $3 seconds up to $4.
UPDATE difflog.consumer
SET error = $2, stopped_at = coalesce(stopped_at, now()),
    retry_at = now() + greatest(least(coalesce(now() - stopped_at, '0') / 2, make_interval(secs => $4)), make_interval(secs => $3))
WHERE id = (SELECT id FROM difflog.consumer WHERE name = $1 FOR NO KEY UPDATE SKIP LOCKED)
