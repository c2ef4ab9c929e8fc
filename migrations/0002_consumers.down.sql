DO $$
DECLARE
    id integer;
BEGIN
    FOR id IN SELECT c.id FROM difflog.consumer c LOOP
        EXECUTE pg_catalog.format('DROP SCHEMA IF EXISTS %I CASCADE', 'difflog_consumer_' || id);
    END LOOP;
END $$;

DROP TABLE difflog.dead_letter, difflog.consumer_part, difflog.consumer CASCADE;
