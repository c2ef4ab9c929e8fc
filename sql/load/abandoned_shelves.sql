-- Statements that drop the role's staging tables that no run will use: those of dropped tables, and unlogged ones,
-- which are never resumed. The lock is the loads' turn on the table, so that none can take up the name meanwhile.
WITH shelves AS MATERIALIZED ({{template "shelves"}}), abandoned AS MATERIALIZED (
    SELECT relname, target FROM shelves
    WHERE (relpersistence = 'u' OR NOT EXISTS (SELECT FROM pg_catalog.pg_class WHERE oid = target))
      AND NOT EXISTS (SELECT FROM difflog.run WHERE status = 'running' AND in_chunks)
)
SELECT {{template "dropShelves"}} FROM abandoned WHERE pg_catalog.pg_try_advisory_xact_lock({{template "turnLock"}})
