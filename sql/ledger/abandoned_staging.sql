-- Statements that drop the role's staging tables that no run will use: those of dropped tables, and unlogged ones,
-- which are never resumed. The lock is the loads' turn on the table, so that none can take up the name meanwhile.
WITH staging AS MATERIALIZED (
    SELECT relname, relpersistence, substring(relname FROM '^load_(\d+)_')::oid AS target
    FROM pg_catalog.pg_class
    WHERE relname LIKE 'load\_%' AND relnamespace = 'difflog_staging'::regnamespace AND relkind = 'r'
      AND pg_catalog.pg_has_role(relowner, 'USAGE')
), abandoned AS MATERIALIZED (
    SELECT relname, target FROM staging
    WHERE (relpersistence = 'u' OR NOT EXISTS (SELECT FROM pg_catalog.pg_class WHERE oid = target))
      AND NOT EXISTS (SELECT FROM difflog.run WHERE status = 'running' AND in_chunks)
)
SELECT coalesce(string_agg(format('DROP TABLE IF EXISTS difflog_staging.%I;', relname), ''), '') FROM abandoned
WHERE pg_catalog.pg_try_advisory_xact_lock(x'64696666'::int, coalesce(pg_catalog.pg_partition_root(target)::oid, target)::int)
