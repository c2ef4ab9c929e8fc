-- Where job $1 stands: its latest scheduled attempt, and whether that is to be tried again.
SELECT s.since,
       EXISTS (SELECT FROM difflog.run WHERE job = $1 AND status = 'running'),
       last.scheduled_for,
       coalesce(last.attempt, 0),
       CASE
         -- Someone has run it by hand in the meantime.
         WHEN EXISTS (SELECT FROM difflog.run r WHERE r.job = $1 AND r.id > last.id AND r.status IN ('applied', 'skipped'))
              AND last.status NOT IN ('applied', 'skipped') THEN NULL
         WHEN (s.failed_for, s.failed_attempt) = (last.scheduled_for, last.attempt) THEN s.retry_at
         -- Its process died, in that run or in one for a later file.
         WHEN EXISTS (SELECT FROM difflog.run r WHERE r.job = $1 AND r.id >= last.id AND r.attempt = last.attempt AND r.interrupted)
              THEN last.scheduled_for
       END
FROM (VALUES ($1::text)) asked (job)
LEFT JOIN difflog.schedule s USING (job)
LEFT JOIN LATERAL (
  SELECT id, scheduled_for, attempt, status FROM difflog.run
  WHERE job = $1 AND scheduled_for IS NOT NULL
  ORDER BY scheduled_for DESC, attempt DESC LIMIT 1
) last ON true
