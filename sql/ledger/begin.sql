-- No id where the job is running, or its scheduled time is taken.
WITH begun AS (
    INSERT INTO difflog.run (kind, job, scheduled_for, attempt, in_chunks, reverts)
    SELECT $1, nullif($2, ''), $3::timestamptz, $4::integer, $5, nullif($6::bigint, 0)
    WHERE NOT EXISTS (SELECT FROM difflog.run WHERE job = $2 AND status = 'running')
      AND NOT EXISTS (SELECT FROM difflog.run WHERE job = $2 AND scheduled_for = $3 AND attempt = $4)
    ON CONFLICT DO NOTHING
    RETURNING id
)
SELECT coalesce((SELECT id FROM begun), 0), EXISTS (SELECT FROM difflog.run WHERE job = $2 AND scheduled_for = $3 AND attempt = $4)
