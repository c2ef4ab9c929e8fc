-- The pause grows with the length of the outage, from $3 seconds up to $4. A batch that was refused whole ($5)
-- had no effect, and may grow, so that a good change or a mended row can join it.
UPDATE difflog.consumer
SET error = $2, stopped_at = coalesce(stopped_at, now()), offered = CASE WHEN $5 THEN 0 ELSE offered END,
    retry_at = now() + greatest(least(coalesce(now() - stopped_at, '0') / 2, make_interval(secs => $4)), make_interval(secs => $3))
WHERE name = $1
