-- Records that the handler took $2 changes and refused $3.
UPDATE difflog.consumer
SET error = NULL, stopped_at = NULL, retry_at = NULL, proven = proven OR $2 > 0,
    refusals = CASE WHEN $2 > 0 THEN 0 ELSE refusals + $3 END,
    handled_at = CASE WHEN $2 > 0 THEN clock_timestamp() ELSE handled_at END
WHERE id = $1
