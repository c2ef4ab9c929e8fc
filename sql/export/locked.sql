-- Planning has locked every relation that the export reads, and no partition that it can skip. A table that was
-- truncated, rewritten or replaced between the snapshot and its lock would look empty, and shows here as a
-- pg_class row that is out of date. $1 is the exported table, or zero.
SELECT coalesce(bool_or(c.oid IS NULL OR c.relfilenode NOT IN (0, pg_relation_filenode(c.oid))), false) AS stale,
       coalesce(bool_or(c.relkind = 'f'), false) AS remote,
       -- A right to only some columns does not cover ctid.
       coalesce(has_table_privilege($1::oid, 'SELECT'), false) AS readable,
       coalesce(array_agg(c.oid) FILTER (WHERE heap IS NOT NULL), '{}')::text AS heaps,
       coalesce(bool_or(c.oid = $1::oid AND c.relhassubclass), false) AS has_children,
       coalesce(max(heap) / current_setting('block_size')::int, 0) AS pages,
       coalesce(sum(heap + coalesce(pg_relation_size(nullif(c.reltoastrelid, 0)), 0)), 0)::int8 AS bytes,
       coalesce(sum(c.reltuples) FILTER (WHERE heap > 0 AND c.reltuples > 0), 0)::int8 AS rows
FROM pg_catalog.pg_locks l LEFT JOIN pg_catalog.pg_class c ON c.oid = l.relation,
LATERAL (SELECT CASE WHEN c.relkind IN ('r', 'm') THEN pg_relation_size(c.oid) END AS heap) size
WHERE l.pid = pg_backend_pid() AND l.locktype = 'relation' AND l.relation >= 16384
