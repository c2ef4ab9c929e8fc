-- Reads every table and index of the user's into the server's cache, as on a database in use.
BEGIN;
CREATE EXTENSION pg_prewarm;
SELECT sum(pg_prewarm(oid)) FROM pg_class WHERE oid >= 16384 AND relkind IN ('r', 'i', 't');
ROLLBACK;
