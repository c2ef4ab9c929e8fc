UPDATE difflog.run
SET status = $2, tables = $3::jsonb, guard = nullif($5, ''), interrupted = false,
    error = nullif(CASE WHEN $4::text <> $6::text AND EXISTS (
        SELECT FROM difflog.tracked t, difflog.tree(t.relation) member, pg_catalog.pg_class c
        WHERE t.exclude <> '{}' AND c.oid = member AND $3::jsonb @> pg_catalog.jsonb_build_array(
            pg_catalog.jsonb_build_object('table', pg_catalog.format('%s.%I', c.relnamespace::regnamespace, c.relname)))
    ) THEN $6 ELSE $4 END, ''),
    finished_at = pg_catalog.clock_timestamp(),
    unlogged = (
        SELECT pg_catalog.array_agg(DISTINCT name)
        FROM (SELECT t."table" FROM pg_catalog.jsonb_to_recordset($3::jsonb) t ("table" text, inserted bigint, updated bigint, deleted bigint)
              WHERE CASE WHEN $2 IN ('applied', 'partial') AND inserted + updated + deleted > 0
                         THEN NOT difflog.is_captured(pg_catalog.to_regclass(t."table")) END
{{- if .}}
              UNION ALL
              SELECT key FROM pg_catalog.jsonb_each(difflog.carried_writes())
              WHERE value IS DISTINCT FROM nullif(pg_catalog.current_setting('difflog.carried_writes', true), '')::jsonb -> key
{{- end}}
        ) written (name))
WHERE id = $1 AND (status = 'running' OR interrupted)
