SELECT t.id, coalesce(named.name, t.name), pg_catalog.format('difflog.%I', v.relname), difflog.log_bytes(t.id),
       t.active AND root IS NOT NULL, pg_catalog.has_table_privilege(t.view, 'SELECT'),
       coalesce(extract(epoch FROM t.keep), 0)::float8, coalesce(difflog.hidden_columns(t.id, t.exclude), '{}'), t.readers,
       coalesce(difflog.key_columns(root), '{}'),
       coalesce(CASE WHEN t.active THEN (SELECT pg_catalog.min(fault) FROM difflog.faults(t.id)) END, '')
FROM difflog.tracked t
CROSS JOIN difflog.relation(t.id) root
JOIN pg_catalog.pg_class v ON v.oid = t.view
LEFT JOIN LATERAL (SELECT pg_catalog.format('%s.%I', relnamespace::regnamespace, relname) FROM pg_catalog.pg_class WHERE oid = root) named (name) ON true
ORDER BY 2, 1
