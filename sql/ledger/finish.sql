UPDATE difflog.run
SET status = $2, tables = $3::jsonb, error = nullif($4, ''), guard = nullif($5, ''), interrupted = false,
    finished_at = pg_catalog.clock_timestamp()
{{- if .}},
    unlogged = (SELECT pg_catalog.array_agg(key ORDER BY key) FROM pg_catalog.jsonb_each(difflog.carried_writes())
                WHERE value IS DISTINCT FROM nullif(pg_catalog.current_setting('difflog.carried_writes', true), '')::jsonb -> key)
{{- end}}
WHERE id = $1 AND (status = 'running' OR interrupted)
