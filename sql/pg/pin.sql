-- Text must mean the same on every connection, whatever its role, database or pooler has set. TimeZone stays
-- the database's own: it is what a time with no offset means.
SET LOCAL client_encoding = 'UTF8';
SET LOCAL standard_conforming_strings = on;
SET LOCAL DateStyle = 'ISO, YMD';
SET LOCAL IntervalStyle = 'postgres';
SET LOCAL extra_float_digits = 1;
SET LOCAL bytea_output = 'hex';
SET LOCAL array_nulls = on;
SET LOCAL quote_all_identifiers = off;
SET LOCAL jit = off;
-- A client that has gone silent would hold its locks for the two hours that the system waits before it probes.
SET LOCAL tcp_keepalives_idle = 15;
SET LOCAL tcp_keepalives_interval = 5;
-- A killed client's statement would hold its locks to the end. Other systems refuse this setting.
SELECT pg_catalog.set_config('client_connection_check_interval', '1s', true) WHERE pg_catalog.version() LIKE '%linux%'
