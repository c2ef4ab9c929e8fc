-- A turn whose run committed after all is done, unless ($5) it has a run for each file and a later one failed.
-- The lock waits for a commit that is still under way.
UPDATE difflog.schedule SET failed_for = $2, failed_attempt = $3, retry_at = $4
WHERE job = $1
  AND ($5 OR (SELECT status FROM difflog.run WHERE job = $1 AND scheduled_for = $2 AND attempt = $3 FOR SHARE)
             IS DISTINCT FROM 'applied')
