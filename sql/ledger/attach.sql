-- No row once the run has been given up for dead.
INSERT INTO difflog.attribution (run)
SELECT id FROM difflog.run, pg_catalog.set_config('difflog.carried_writes', difflog.carried_writes()::text, true)
WHERE id = $1 AND status = 'running'
