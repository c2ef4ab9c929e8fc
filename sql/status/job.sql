-- Job $1's last run that ended, its last that applied, and how many scheduled times or requests in a row have
-- failed. Only the newest failures are counted, as all that matters is whether there are several.
SELECT (SELECT max(id) FROM difflog.run WHERE job = $1 AND status <> 'running'),
       (SELECT max(id) FROM difflog.run WHERE job = $1 AND status = 'applied'),
       (SELECT count(DISTINCT coalesce(scheduled_for, started_at)) FROM (
          SELECT scheduled_for, started_at FROM difflog.run
          WHERE job = $1 AND status <> 'running'
            AND id > (SELECT coalesce(max(id), 0) FROM difflog.run WHERE job = $1 AND status IN ('applied', 'skipped'))
          ORDER BY id DESC LIMIT 20
        ) failures)
