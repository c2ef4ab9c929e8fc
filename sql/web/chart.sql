-- Job $1's last $2 runs, oldest first. Skipped ones would crowd the rest off the chart of a job that polls a folder.
SELECT * FROM (
  SELECT id, status, started_at, tables FROM difflog.run WHERE job = $1 AND status <> 'skipped' ORDER BY id DESC LIMIT $2
) latest ORDER BY id
