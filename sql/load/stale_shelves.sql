{{- /*
The role's staging tables that no run will use: those of this table, whose turn it is, but for the ones that it
resumes; those of dropped tables; and any that is unlogged, and so never resumed, once its run has lost its turn.
*/ -}}
SELECT coalesce(string_agg(format('DROP TABLE difflog_staging.%I;', relname), ''), ''),
       bool_or(target = $1::oid AND relpersistence = 'p') IS TRUE AS abandons
FROM pg_catalog.pg_class, LATERAL (SELECT substring(relname FROM '^load_(\d+)_')::oid AS target) named
WHERE relnamespace = 'difflog_staging'::regnamespace AND relkind = 'r' AND target IS NOT NULL AND pg_has_role(relowner, 'USAGE')
  AND CASE WHEN target = $1::oid THEN relpersistence = 'u' OR NOT starts_with(relname, $2)
           WHEN NOT EXISTS (SELECT FROM pg_catalog.pg_class t WHERE t.oid = target) THEN true
           ELSE relpersistence = 'u' AND NOT EXISTS (
             SELECT FROM pg_catalog.pg_locks
             WHERE locktype = 'advisory' AND objid = coalesce(pg_catalog.pg_partition_root(target)::oid, target)) END
