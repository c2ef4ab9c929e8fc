-- Holds its caller for as long as a test has advisory lock 1, and then asks for lock 2, which can close a deadlock.
CREATE FUNCTION gate() RETURNS boolean LANGUAGE plpgsql SET lock_timeout = 0 AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(1);
    PERFORM pg_advisory_xact_lock_shared(2);
    RETURN false;
END $$;

CREATE FUNCTION gate_ddl() RETURNS event_trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM public.gate(); END $$;
CREATE FUNCTION never() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'gate() is false'; END $$;

SET ROLE app;

CREATE TABLE item (id integer PRIMARY KEY, v integer);
INSERT INTO item SELECT id, 0 FROM generate_series(1, 2000) id;
-- With no key, it shows whatever is written twice.
CREATE TABLE entry (id integer, v integer, filler char(100) DEFAULT '');
CREATE TABLE derived (LIKE entry, PRIMARY KEY (id));

-- WHEN is evaluated as the row is written, so the statement stops half done.
CREATE TRIGGER gate AFTER UPDATE ON item FOR EACH ROW WHEN (NEW.id = 1250 AND gate()) EXECUTE FUNCTION never();
CREATE TRIGGER gate AFTER INSERT ON entry FOR EACH ROW WHEN (NEW.id = 1250 AND gate()) EXECUTE FUNCTION never();
CREATE TRIGGER gate AFTER INSERT ON derived FOR EACH ROW WHEN (NEW.id = 1250 AND gate()) EXECUTE FUNCTION never();

RESET ROLE;
CREATE EVENT TRIGGER gate ON ddl_command_end WHEN TAG IN ('CREATE TRIGGER') EXECUTE FUNCTION gate_ddl();

-- The rows of second.csv. first.csv sets every v to 1.
CREATE VIEW second AS SELECT id, 2 AS v FROM generate_series(11, 2010) id;

-- A digest of the rows of a query, or "none" where there is nothing to ask yet.
CREATE FUNCTION digest(query text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    result text;
BEGIN
    EXECUTE format('SELECT count(*) || '':'' || left(md5(coalesce(string_agg(q::text, '''' ORDER BY q::text), '''')), 6) FROM (%s) q', query)
    INTO result;
    RETURN result;
EXCEPTION WHEN undefined_table OR invalid_schema_name THEN
    RETURN 'none';
END $$;

CREATE VIEW state AS
SELECT concat_ws(' ',
    'item', digest('SELECT id, v FROM item'),
    'entry', digest('SELECT id, v FROM entry'),
    'derived', digest('SELECT id, v FROM derived'),
    'log', digest($$SELECT ro -> 'id', ro -> 'v', rn -> 'id', rn -> 'v' FROM difflog."item$log"$$),
    'consumers', digest($$SELECT name, position FROM difflog.consumer$$),
    'dead letters', digest('SELECT FROM difflog.dead_letter'),
    'triggers', digest($$SELECT tgname, tgenabled FROM pg_trigger WHERE tgrelid = 'item'::regclass$$),
    'schemas', digest($$SELECT nspname FROM pg_namespace WHERE nspname LIKE 'difflog%'$$),
    'extensions', digest('SELECT extname FROM pg_extension'));

-- The command's sessions. It is polled, and pg_stat_activity takes several times as long to plan.
CREATE FUNCTION this_database() RETURNS oid STABLE LANGUAGE plpgsql AS $$ BEGIN
    RETURN (SELECT oid FROM pg_database WHERE datname = current_database());
END $$;
CREATE VIEW session AS
SELECT pid, wait_event FROM pg_stat_get_activity(NULL) WHERE usesysid = to_regrole('app') AND datid = (SELECT this_database());
