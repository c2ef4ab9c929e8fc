-- A batch waits for its handler in a temp table. It is made once a session and emptied by each commit, so batches
-- leave nothing in the catalog.
CREATE OR REPLACE FUNCTION difflog.open_batch() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- A session can outlive the schema, which takes the columns of its types with it.
    IF NOT EXISTS (SELECT FROM pg_catalog.pg_attribute
                   WHERE attrelid = pg_catalog.to_regclass('pg_temp.difflog_batch') AND attname = 'ro') THEN
        IF pg_catalog.to_regclass('pg_temp.difflog_batch') IS NOT NULL THEN
            DROP TABLE pg_temp.difflog_batch;
        END IF;
        CREATE TEMP TABLE difflog_batch (
            i         bigint,  -- the order of delivery
            changeset bigint,  -- negative in a backfill
            ordinal   bigint,  -- twice the log's n, plus one unless this is only the old side of the change
            position  bigint,
            shape     bigint,
            stale     boolean, -- logged before the columns last changed
            ro        difflog.image,
            rn        difflog.image,
            hidden    text[],
            at        timestamptz,
            role      text,
            actor     text,
            run       bigint,
            letter    bigint,  -- the dead letter that this replays
            attempts  integer
        ) WITH (toast_tuple_target = 8160) -- compressing a row that is read once costs more than it saves
          ON COMMIT DELETE ROWS;
        CREATE INDEX ON pg_temp.difflog_batch (i);
    END IF;
END $$;

-- The stretch of the batch that the handler is given. A permanent view cannot name a temp table, but it can call
-- this, which the planner inlines. With BETWEEN it would expect one row in 200, and choose nested loops for them.
SET LOCAL check_function_bodies = off;
CREATE OR REPLACE FUNCTION difflog.batch()
RETURNS TABLE (i bigint, changeset bigint, ordinal bigint, stale boolean, ro difflog.image, rn difflog.image,
               hidden text[], at timestamptz, role text, actor text, run bigint)
LANGUAGE sql STABLE AS $$
    SELECT b.i, b.changeset, b.ordinal, b.stale, b.ro, b.rn, b.hidden, b.at, b.role, b.actor, b.run
    FROM pg_temp.difflog_batch b
    WHERE b.i >= pg_catalog.current_setting('difflog.first')::bigint
      AND (b.i, 0) <= (pg_catalog.current_setting('difflog.last')::bigint, 0)
$$;
SET LOCAL check_function_bodies TO DEFAULT;

-- EXECUTE refuses COMMIT, so a handler cannot part its effects from the position.
CREATE OR REPLACE FUNCTION difflog.run_handler(statements text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    EXECUTE statements;
END $$;

-- Where a handler runs several times in one transaction, its temp tables must go between the runs as they would
-- at a commit. The ones that it used are those that this transaction has locked.
CREATE OR REPLACE FUNCTION difflog.drop_handler_tables() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    used text;
BEGIN
    SELECT pg_catalog.string_agg(DISTINCT pg_catalog.format('pg_temp.%I', c.relname), ', ') INTO used
    FROM pg_catalog.pg_locks l
    JOIN pg_catalog.pg_class c ON c.oid = l.relation
    WHERE l.pid = pg_catalog.pg_backend_pid() AND c.relnamespace = pg_catalog.pg_my_temp_schema()
      AND c.relkind = 'r' AND c.relname <> 'difflog_batch';
    IF used IS NOT NULL THEN
        EXECUTE 'DROP TABLE ' || used || ' CASCADE';
    END IF;
END $$;

CREATE OR REPLACE FUNCTION difflog.name_union(a text[], b text[]) RETURNS text[]
LANGUAGE sql IMMUTABLE STRICT AS $$
    SELECT ARRAY(SELECT DISTINCT name FROM pg_catalog.unnest(pg_catalog.array_cat(a, b)) name ORDER BY name)
$$;

CREATE OR REPLACE AGGREGATE difflog.all_names(text[]) (SFUNC = difflog.name_union, STYPE = text[]);
