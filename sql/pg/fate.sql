-- What became of transaction $1, last seen at $3 on a server that had started at $2.
SELECT pg_catalog.pg_xact_status($1::xid8),
       -- Recovery from the crash of one process keeps the start time, and resets the statistics.
       pg_catalog.pg_postmaster_start_time() <> $2::timestamptz
       OR coalesce(pg_catalog.pg_stat_get_bgwriter_stat_reset_time() > $3::timestamptz, false),
       -- A server that got neither the COMMIT nor word of the cut would keep the transaction open, with its locks.
       (SELECT count(pg_catalog.pg_terminate_backend(pid)) FROM pg_catalog.pg_stat_activity
        WHERE backend_xid = $1::xid8::xid AND state = 'idle in transaction' AND xact_start <= $3::timestamptz)
