{{define "objects"}}
SELECT tableoid, oid FROM pg_catalog.pg_namespace WHERE nspname IN ('difflog', 'difflog_staging')
UNION ALL
SELECT tableoid, oid FROM pg_catalog.pg_class WHERE relnamespace = pg_catalog.to_regnamespace('difflog') AND relkind IN ('r', 'p', 'v', 'S')
UNION ALL
SELECT tableoid, oid FROM pg_catalog.pg_proc WHERE pronamespace = pg_catalog.to_regnamespace('difflog')
    AND NOT EXISTS (SELECT FROM pg_catalog.pg_depend WHERE classid = pg_proc.tableoid AND objid = pg_proc.oid AND deptype = 'e')
{{end}}
SELECT coalesce(pg_catalog.array_agg(oid), '{}')::text FROM ({{template "objects"}}) objects
