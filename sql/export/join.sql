{{- /* Readies one connection of a split export. An extra one must not wait for a lock: it would queue behind a
       statement that waits for the first connection, which waits for it. */ -}}
-- A connection that has finished its share idles until the others have.
SET LOCAL idle_in_transaction_session_timeout = 0;
-- The ranges are the parallelism, and each is read in order.
SET LOCAL max_parallel_workers_per_gather = 0;
-- The built-in 4 MB makes a large join spill to disk. A value that anyone has chosen stands.
SELECT set_config(name, '64MB', true) FROM pg_catalog.pg_settings WHERE name = 'work_mem' AND source = 'default';
SET LOCAL lock_timeout = '100ms';
EXPLAIN {{.}}
;
SET LOCAL lock_timeout TO DEFAULT
