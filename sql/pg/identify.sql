SELECT pg_catalog.pg_current_xact_id_if_assigned()::text, pg_catalog.pg_postmaster_start_time(), pg_catalog.clock_timestamp()
