-- Planning has locked every relation that the export reads. A table that was truncated, rewritten or replaced
-- between the snapshot and its lock would look empty, and shows here as a pg_class row that is out of date.
SELECT coalesce(bool_or(c.oid IS NULL OR c.relfilenode NOT IN (0, pg_catalog.pg_relation_filenode(c.oid))), false) AS stale,
       coalesce(bool_or(c.relkind = 'f'), false) AS remote,
       coalesce(sum(pg_catalog.pg_relation_size(nullif(c.reltoastrelid, 0))), 0)::int8 AS toast_bytes
FROM pg_catalog.pg_locks l LEFT JOIN pg_catalog.pg_class c ON c.oid = l.relation
WHERE l.pid = pg_catalog.pg_backend_pid() AND l.locktype = 'relation' AND l.relation >= 16384
