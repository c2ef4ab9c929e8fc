-- PostgreSQL database dump

-- Dumped from database version 14.23
-- Dumped by pg_dump version 14.23

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA difflog;

CREATE SCHEMA difflog_consumer_1;

CREATE SCHEMA difflog_consumer_2;

CREATE SCHEMA difflog_consumer_3;

CREATE SCHEMA difflog_consumer_4;

CREATE SCHEMA difflog_consumer_5;

CREATE SCHEMA difflog_staging;

CREATE EXTENSION IF NOT EXISTS hstore WITH SCHEMA public;

CREATE DOMAIN difflog.image AS public.hstore;

CREATE TYPE difflog.layout AS (
	shape bigint,
	description jsonb,
	key text[],
	hidden text[],
	is_child boolean
);

CREATE TYPE difflog.upgrade AS (
	stale text[],
	old_names text[],
	new_names text[],
	fill public.hstore,
	labels jsonb
);

CREATE TYPE public.mood AS ENUM (
    'low',
    'glad'
);

CREATE FUNCTION difflog.admit_readers(table_id integer, wanted text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    reader text;
BEGIN
    FOR reader IN SELECT rolname FROM pg_roles WHERE rolname = ANY (entry.readers) AND rolname <> ALL (wanted) LOOP
        EXECUTE format('REVOKE SELECT ON %s FROM %I', entry.view, reader);
    END LOOP;
    FOREACH reader IN ARRAY wanted LOOP
        EXECUTE format('GRANT USAGE ON SCHEMA difflog TO %1$s; GRANT SELECT ON %2$s TO %1$s', quote_ident(reader)::regrole, entry.view);
    END LOOP;
    UPDATE difflog.tracked SET readers = wanted WHERE id = table_id AND readers <> wanted;
END $_$;

CREATE FUNCTION difflog.apply_upgrade(image public.hstore, upgrade difflog.upgrade) RETURNS public.hstore
    LANGUAGE plpgsql IMMUTABLE STRICT COST 1 PARALLEL SAFE
    AS $$
DECLARE
    result image%TYPE := image OPERATOR(difflog.-) upgrade.stale;
    name text;
BEGIN
    FOR i IN 1..pg_catalog.cardinality(upgrade.old_names) LOOP
        IF image OPERATOR(difflog.?) upgrade.old_names[i] THEN
            result[upgrade.new_names[i]] := image[upgrade.old_names[i]];
        END IF;
    END LOOP;
    result := upgrade.fill OPERATOR(difflog.||) result;
    IF upgrade.labels IS NOT NULL THEN
        FOR name IN SELECT pg_catalog.jsonb_object_keys(upgrade.labels) LOOP
            IF result[name] IS NOT NULL THEN
                result[name] := difflog.relabeled(result[name], upgrade.labels[name]);
            END IF;
        END LOOP;
    END IF;
    RETURN result;
END $$;

CREATE FUNCTION difflog.as_json(image public.hstore) RETURNS json
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.hstore_to_json(image);

CREATE FUNCTION difflog.as_of(sample anyelement, at timestamp with time zone) RETURNS SETOF anyelement
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
DECLARE
    entry difflog.tracked := difflog.entry_of(pg_typeof(sample));
    horizon record := difflog.horizon(entry.id);
    logged text[] := ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = entry.relation AND attnum > 0 AND NOT attisdropped
                           EXCEPT SELECT unnest(entry.exclude || difflog.virtual_columns(entry.relation)));
BEGIN
    IF at IS NULL THEN
        RAISE null_value_not_allowed USING MESSAGE = 'difflog.as_of needs a time';
    ELSIF at > clock_timestamp() THEN
        PERFORM difflog.cannot_tell(entry, at, 'that time is yet to come', format('It is now %s.', clock_timestamp()));
    ELSIF horizon.since = 'infinity' THEN
        PERFORM difflog.cannot_tell(entry, at, horizon.reason, format('difflog.track(%L) lets it tell from then on.', entry.relation));
    ELSIF at < horizon.since THEN
        PERFORM difflog.cannot_tell(entry, at, horizon.reason, format('It can tell from %s on.', horizon.since));
    ELSIF row_security_active(entry.relation) THEN
        PERFORM difflog.cannot_tell(entry, at, 'row security hides some of its rows from this role', 'Ask as its owner.');
    END IF;

    RETURN QUERY EXECUTE format($query$
        WITH net AS (
            SELECT difflog.only(image, $2) AS image, sum(copies)::integer AS copies
            FROM (SELECT OPERATOR(difflog.#) (t.*), 1 FROM %s t
                  UNION ALL
                  SELECT difflog.upgraded(side.image, s.upgrade), side.copies
                  FROM %s l LEFT JOIN difflog.shapes(($3).id) s USING (shape), LATERAL (VALUES (l.ro, 1), (l.rn, -1)) side (image, copies)
                  WHERE l.ended_at > $4 AND side.image IS NOT NULL) sides (image, copies)
            GROUP BY 1
        ), state AS MATERIALIZED (
            SELECT difflog.populate($1, image) AS whole
            FROM net, generate_series(1, CASE WHEN copies >= 0 THEN copies ELSE difflog.cannot_tell($3, $4, 'rows were changed without being logged') END)
        )
        SELECT * FROM (SELECT (whole).* FROM state) t
        WHERE CASE WHEN %s THEN difflog.cannot_tell($3, $4, 'a partition that already had rows was attached') = 0 ELSE true END
    $query$, entry.relation, entry.view, coalesce(difflog.later_partitions(entry.id, at), 'false'))
    USING difflog.blank(sample), logged, entry, at;
END $_$;

CREATE FUNCTION difflog.attachment(table_id integer, member regclass) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT ARRAY[difflog.capture_function(table_id, 'rows')::text, i.xmin::text]
    FROM pg_inherits i JOIN pg_class c ON c.oid = inhrelid
    WHERE inhrelid = member AND relispartition AND member <> difflog.relation(table_id)
$$;

CREATE FUNCTION difflog.batch() RETURNS TABLE(i bigint, changeset bigint, ordinal bigint, stale boolean, ro difflog.image, rn difflog.image, hidden text[], at timestamp with time zone, role text, actor text, run bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT b.i, b.changeset, b.ordinal, b.stale, b.ro, b.rn, b.hidden, b.at, b.role, b.actor, b.run
    FROM pg_temp.difflog_batch b
    WHERE b.i >= pg_catalog.current_setting('difflog.first')::bigint
      AND (b.i, 0) <= (pg_catalog.current_setting('difflog.last')::bigint, 0)
$$;

CREATE FUNCTION difflog.blank(INOUT sample anyelement) RETURNS anyelement
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    EXECUTE pg_catalog.format('SELECT (NULL::%s).*', pg_catalog.pg_typeof(sample)) INTO sample;
END $$;

CREATE FUNCTION difflog.block_size() RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN 1024;

CREATE FUNCTION difflog.blocks_with(changeset bigint, column_name text, upgrade difflog.upgrade) RETURNS integer[]
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT CASE WHEN EXISTS (SELECT FROM difflog.changed_column c WHERE c.changeset = $1) THEN ARRAY(
        SELECT DISTINCT unnest(blocks) FROM difflog.changed_column c
        WHERE c.changeset = $1 AND column_name = ANY (difflog.upgraded_names(ARRAY[name], upgrade)) ORDER BY 1) ELSE '{NULL}' END
$_$;

CREATE FUNCTION difflog.bucket(key_hash integer) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN (key_hash & 511);

CREATE FUNCTION difflog."by_row$1"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(1) THEN difflog.is_child(difflog.relation(1))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$2"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(2) THEN difflog.is_child(difflog.relation(2))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$3"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(3) THEN difflog.is_child(difflog.relation(3))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$4"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(4) THEN difflog.is_child(difflog.relation(4))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$5"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(5) THEN difflog.is_child(difflog.relation(5))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$6"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(6) THEN difflog.is_child(difflog.relation(6))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog."by_row$7"(regclass) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE SECURITY DEFINER
    AS $_$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(7) THEN difflog.is_child(difflog.relation(7))
                ELSE difflog.is_child($1) END;
END
$_$;

CREATE FUNCTION difflog.by_row_source(table_id integer) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
SELECT replace($body$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(@id) THEN difflog.is_child(difflog.relation(@id))
                ELSE difflog.is_child($1) END;
END
$body$, '@id', table_id::text)
$_$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE difflog.tracked (
    id integer NOT NULL,
    relation regclass,
    name text NOT NULL,
    log regclass,
    log_oid oid,
    view regclass,
    active boolean DEFAULT false NOT NULL,
    exclude text[] DEFAULT '{}'::text[] NOT NULL,
    exclude_version integer DEFAULT 0 NOT NULL,
    keep interval,
    readers text[] DEFAULT '{}'::text[] NOT NULL,
    mendings integer DEFAULT 0 NOT NULL,
    complete_from timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    incomplete_because text DEFAULT 'the table was not tracked yet'::text NOT NULL
);

CREATE FUNCTION difflog.cannot_tell(entry difflog.tracked, at timestamp with time zone, reason text, hint text DEFAULT NULL::text) RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('the log cannot tell what %s held at %s: %s', entry.relation, at, reason),
        HINT = coalesce(hint, 'Try a later time.');
END $$;

CREATE FUNCTION difflog."capture$1$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 1, difflog.relation(1), (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).shape, (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(1)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(1)) > 0 THEN difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)) END,
        difflog.current_layout(1, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$1" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(1, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(1, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 1, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$1$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 1, difflog.relation(1), (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).shape, (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(1)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(1)) > 0 THEN difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)) END,
        difflog.current_layout(1, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$1" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(1, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(1, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 1, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$1$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(1)) > 0 THEN difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)) END,
        difflog.current_layout(1, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(1, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 1, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$1$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 1, difflog.relation(1), (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).shape, (difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(1)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(1)) > 0 THEN difflog.current_layout(1, difflog.relation(1), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)) END,
        difflog.current_layout(1, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(1, '{pin}', 16389, '{4}', 16925)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$1" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(1, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(1, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 1, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$2$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 2, difflog.relation(2), (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).shape, (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(2)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(2)) > 0 THEN difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)) END,
        difflog.current_layout(2, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(2, '{}', 16396, '{}', 16948)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$2" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(2, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(2, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 2, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$2$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 2, difflog.relation(2), (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).shape, (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(2)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(2)) > 0 THEN difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)) END,
        difflog.current_layout(2, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(2, '{}', 16396, '{}', 16948)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$2" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(2, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(2, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 2, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$2$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(2)) > 0 THEN difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)) END,
        difflog.current_layout(2, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(2, '{}', 16396, '{}', 16948)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(2, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 2, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$2$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 2, difflog.relation(2), (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).shape, (difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(2)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(2)) > 0 THEN difflog.current_layout(2, difflog.relation(2), difflog.excluded_names(2, '{}', 16396, '{}', 16948)) END,
        difflog.current_layout(2, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(2, '{}', 16396, '{}', 16948)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$2" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(2, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(2, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 2, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$3$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 3, difflog.relation(3), (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).shape, (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(3)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(3)) > 0 THEN difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)) END,
        difflog.current_layout(3, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(3, '{}', 16449, '{}', 16971)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$3" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(3, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(3, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 3, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$3$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 3, difflog.relation(3), (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).shape, (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(3)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(3)) > 0 THEN difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)) END,
        difflog.current_layout(3, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(3, '{}', 16449, '{}', 16971)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$3" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(3, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(3, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 3, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$3$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(3)) > 0 THEN difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)) END,
        difflog.current_layout(3, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(3, '{}', 16449, '{}', 16971)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(3, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 3, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$3$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 3, difflog.relation(3), (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).shape, (difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(3)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(3)) > 0 THEN difflog.current_layout(3, difflog.relation(3), difflog.excluded_names(3, '{}', 16449, '{}', 16971)) END,
        difflog.current_layout(3, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(3, '{}', 16449, '{}', 16971)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$3" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(3, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(3, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 3, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$4$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 4, difflog.relation(4), (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).shape, (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(4)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(4)) > 0 THEN difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)) END,
        difflog.current_layout(4, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(4, '{}', 16425, '{}', 16993)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$4" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(4, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(4, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 4, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$4$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 4, difflog.relation(4), (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).shape, (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(4)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(4)) > 0 THEN difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)) END,
        difflog.current_layout(4, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(4, '{}', 16425, '{}', 16993)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$4" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(4, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(4, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 4, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$4$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(4)) > 0 THEN difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)) END,
        difflog.current_layout(4, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(4, '{}', 16425, '{}', 16993)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(4, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 4, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$4$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 4, difflog.relation(4), (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).shape, (difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(4)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(4)) > 0 THEN difflog.current_layout(4, difflog.relation(4), difflog.excluded_names(4, '{}', 16425, '{}', 16993)) END,
        difflog.current_layout(4, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(4, '{}', 16425, '{}', 16993)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$4" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(4, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(4, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 4, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$5$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 5, difflog.relation(5), (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).shape, (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(5)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(5)) > 0 THEN difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)) END,
        difflog.current_layout(5, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(5, '{}', 16420, '{}', 17021)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$5" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(5, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(5, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 5, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$5$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 5, difflog.relation(5), (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).shape, (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(5)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(5)) > 0 THEN difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)) END,
        difflog.current_layout(5, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(5, '{}', 16420, '{}', 17021)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$5" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(5, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(5, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 5, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$5$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(5)) > 0 THEN difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)) END,
        difflog.current_layout(5, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(5, '{}', 16420, '{}', 17021)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(5, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 5, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$5$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 5, difflog.relation(5), (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).shape, (difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(5)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(5)) > 0 THEN difflog.current_layout(5, difflog.relation(5), difflog.excluded_names(5, '{}', 16420, '{}', 17021)) END,
        difflog.current_layout(5, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(5, '{}', 16420, '{}', 17021)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$5" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(5, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(5, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 5, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$6$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 6, difflog.relation(6), (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).shape, (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(6)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(6)) > 0 THEN difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)) END,
        difflog.current_layout(6, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(6, '{}', 16439, '{}', 17061)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$6" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(6, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(6, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 6, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$6$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 6, difflog.relation(6), (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).shape, (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(6)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(6)) > 0 THEN difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)) END,
        difflog.current_layout(6, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(6, '{}', 16439, '{}', 17061)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$6" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(6, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(6, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 6, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$6$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(6)) > 0 THEN difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)) END,
        difflog.current_layout(6, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(6, '{}', 16439, '{}', 17061)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(6, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 6, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$6$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 6, difflog.relation(6), (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).shape, (difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(6)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(6)) > 0 THEN difflog.current_layout(6, difflog.relation(6), difflog.excluded_names(6, '{}', 16439, '{}', 17061)) END,
        difflog.current_layout(6, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(6, '{}', 16439, '{}', 17061)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$6" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(6, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(6, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 6, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$7$delete"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 7, difflog.relation(7), (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).shape, (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM old_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(7)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM old_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(7)) > 0 THEN difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)) END,
        difflog.current_layout(7, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(7, '{}', 16415, '{}', 17089)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$7" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(7, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(7, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 7, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$7$insert"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 7, difflog.relation(7), (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).shape, (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)))), '{}') FROM (SELECT NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(7)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(7)) > 0 THEN difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)) END,
        difflog.current_layout(7, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(7, '{}', 16415, '{}', 17089)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$7" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(7, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(7, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 7, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog."capture$7$rows"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(7)) > 0 THEN difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)) END,
        difflog.current_layout(7, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(7, '{}', 16415, '{}', 17089)));
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(7, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 7, TG_RELID, (layout).shape, (layout).description, coalesce(coalesce(ro - rn, ro) - layout.hidden, ro - rn, ro), coalesce(rn - layout.hidden, rn),
           nullif(difflog.names(difflog.only(ro - rn, layout.hidden)), '{}');
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION difflog."capture$7$update"() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT 7, difflog.relation(7), (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).shape, (difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089))).description, coalesce(coalesce(ro - rn, ro) - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), ro - rn, ro), coalesce(rn - difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)), rn),
           nullif(difflog.names(difflog.only(ro - rn, difflog.unlogged_columns(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)))), '{}') FROM (SELECT OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM new_rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(7)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM new_rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(7)) > 0 THEN difflog.current_layout(7, difflog.relation(7), difflog.excluded_names(7, '{}', 16415, '{}', 17089)) END,
        difflog.current_layout(7, coalesce(pg_partition_root(TG_RELID), TG_RELID), difflog.excluded_names(7, '{}', 16415, '{}', 17089)));
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        
        INSERT INTO difflog."images$7" (changeset, n, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.key_hash(ro, rn, layout.key), coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}') END
        FROM (SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n) OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> '';
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(7, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(7, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, 7, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
$_$;

CREATE FUNCTION difflog.capture_name(table_id integer, kind text) RETURNS text
    LANGUAGE sql STABLE
    RETURN format('capture$%s$%s'::text, table_id, kind);

CREATE FUNCTION difflog.capture_function(table_id integer, kind text) RETURNS oid
    LANGUAGE sql STABLE
    RETURN to_regprocedure(format('difflog.%I()'::text, difflog.capture_name(table_id, kind)));

CREATE FUNCTION difflog.capture_kinds() RETURNS text[]
    LANGUAGE sql IMMUTABLE
    RETURN '{rows,insert,update,delete}'::text[];

CREATE FUNCTION difflog.capture_source(table_id integer, excluded text[], kind text, OUT body text) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    planned_layout CONSTANT text := 'difflog.current_layout(@id, difflog.relation(@id), @excluded)';
BEGIN
    IF kind = 'rows' THEN
        body := replace(difflog.row_source(), '@enqueue_one', difflog.one_row_statement('TG_RELID', 'layout', 'layout.hidden'));
    ELSE
        body := replace(difflog.statement_source(), '@enqueue_one', difflog.one_row_statement(
            'difflog.relation(@id)', planned_layout, 'difflog.unlogged_columns(@id, difflog.relation(@id), @excluded)'));
        body := replace(body, '@images', CASE kind
            WHEN 'insert' THEN 'NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n'
            WHEN 'delete' THEN 'OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM old_rows o'
            ELSE 'OPERATOR(difflog.#) (o.*) AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM old_rows o, new_rows n' END);
        body := replace(body, '@rows', CASE kind WHEN 'delete' THEN 'old_rows' ELSE 'new_rows' END);
        body := replace(body, '@narrow', replace(replace(
            difflog.narrow_statement(table_id, difflog.changes_query(kind)), 'SELECT $1', 'SELECT changeset_id'), '($2)', 'layout'));
    END IF;
    -- greatest() keeps the table's oid in the plan. The second choice is for a snapshot older than the tracking.
    body := replace(body, '@layout', format('coalesce(CASE WHEN greatest(TG_RELID, difflog.relation(@id)) > 0 THEN %s END,
        difflog.current_layout(@id, coalesce(pg_partition_root(TG_RELID), TG_RELID), @excluded))', planned_layout));
    body := replace(replace(body, '@id', table_id::text), '@excluded', (
        SELECT format('difflog.excluded_names(%s, %L, %s, %L, %s)', id, excluded, relation::oid,
                      ARRAY(SELECT attnum FROM pg_attribute WHERE attrelid = relation AND attname = ANY (difflog.hidden_columns(id, excluded))), log::oid)
        FROM difflog.tracked WHERE id = table_id));
END $_$;

CREATE FUNCTION difflog.capture_truncate(table_id integer, part regclass, layout difflog.layout) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET jit TO 'off'
    AS $_$
DECLARE
    root regclass := coalesce(difflog.relation(table_id), part);
    id bigint := nextval('difflog.changeset_id');
    is_readable boolean := (SELECT has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT') AND NOT row_security_active(oid)
                            FROM pg_class WHERE oid = part);
    is_fresh boolean := current_setting('transaction_isolation') IN ('read committed', 'read uncommitted');
    total integer := 0;
BEGIN
    IF is_fresh AND part NOT IN (SELECT difflog.tree(root)) THEN
        RETURN; -- a detached partition keeps this trigger until the next track
    END IF;
    EXECUTE format('INSERT INTO difflog."images$%s" (changeset, n) VALUES ($1, 0)', table_id) USING id;
    IF is_readable THEN
        EXECUTE difflog.wide_statement(table_id, difflog.changes_query('delete', 'ONLY ' || part)) INTO total USING id, layout;
    END IF;
    PERFORM difflog.enqueue(id, table_id, part, layout, total + 1, truncated => true, incomplete => (is_readable AND is_fresh) IS NOT TRUE);
END $_$;

CREATE FUNCTION difflog.carried_writes() RETURNS jsonb
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT coalesce(jsonb_object_agg(conrelid::regclass::text, writes), '{}')
    FROM pg_constraint,
    LATERAL (SELECT pg_stat_get_xact_tuples_deleted(conrelid) + pg_stat_get_xact_tuples_updated(conrelid)) counted (writes)
    WHERE contype = 'f' AND (confdeltype IN ('c', 'n', 'd') OR confupdtype IN ('c', 'n', 'd')) AND writes > 0
      AND NOT difflog.is_captured(conrelid)
$$;

CREATE FUNCTION difflog.names(image public.hstore) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.akeys(image);

CREATE OPERATOR difflog.- (
    FUNCTION = public.delete,
    LEFTARG = public.hstore,
    RIGHTARG = public.hstore
);

CREATE FUNCTION difflog.changed(ro public.hstore, rn public.hstore, hidden text[]) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN array_cat(difflog.names(COALESCE((ro OPERATOR(difflog.-) rn), ro, rn)), hidden);

CREATE FUNCTION difflog.changes(sample anyelement, since timestamp with time zone DEFAULT NULL::timestamp with time zone, until timestamp with time zone DEFAULT NULL::timestamp with time zone, of_run bigint DEFAULT NULL::bigint) RETURNS TABLE(op text, ro anyelement, rn anyelement, changed text[], at timestamp with time zone, role text, actor text, run bigint, login text, "position" bigint, changeset bigint, erased boolean)
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
DECLARE
    entry difflog.tracked := difflog.entry_of(pg_typeof(sample));
BEGIN
    RETURN QUERY EXECUTE format($query$
        SELECT difflog.op(ro, rn), difflog.salvage($1, ro - $2), difflog.salvage($1, rn - $2), difflog.changed(ro, rn, hidden),
               at, role, actor, run, login, position, changeset, erased
        FROM (SELECT difflog.upgraded(l.ro, s.upgrade) AS ro, difflog.upgraded(l.rn, s.upgrade) AS rn,
                     difflog.upgraded_names(l.hidden, s.upgrade) AS hidden, at, role, actor, run, login, position, changeset, erased
              FROM %s l LEFT JOIN difflog.shapes($3) s USING (shape)
              WHERE ($4 IS NULL OR at >= $4) AND ($5 IS NULL OR at < $5) AND ($6 IS NULL OR run = $6)
              ORDER BY position, changeset, n OFFSET 0) l
    $query$, entry.view) USING difflog.blank(sample), entry.exclude, entry.id, since, until, of_run;
END $_$;

CREATE FUNCTION difflog.changes_query(op text, old_rows text DEFAULT 'old_rows'::text, new_rows text DEFAULT 'new_rows'::text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT format(CASE op
        WHEN 'insert' THEN 'SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM %2$s n'
        WHEN 'delete' THEN 'SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM %1$s o'
        ELSE 'SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM %1$s o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM %2$s n) n USING (n)' END, old_rows, new_rows)
$_$;

CREATE FUNCTION difflog.check_trackable(relation regclass) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    class pg_class;
BEGIN
    SELECT * INTO STRICT class FROM pg_class WHERE oid = relation;
    IF class.relkind NOT IN ('r', 'p') OR class.relpersistence = 't' THEN
        RAISE wrong_object_type USING MESSAGE = format('%s cannot be tracked: it is not a permanent table', relation),
            HINT = 'For a view, track the tables under it.';
    ELSIF class.relnamespace IN ('difflog'::regnamespace, 'difflog_staging'::regnamespace) THEN
        RAISE wrong_object_type USING MESSAGE = format('%s cannot be tracked: it is one of pgdifflog''s own', relation);
    ELSIF NOT pg_has_role(class.relowner, 'USAGE') THEN
        RAISE insufficient_privilege USING MESSAGE = format('only the owner of %s can track it', relation),
            HINT = format('GRANT %s TO %I', class.relowner::regrole, current_user);
    END IF;
END $$;

CREATE FUNCTION difflog.column_name(relation oid, number integer) RETURNS text
    LANGUAGE sql STABLE
    RETURN (pg_identify_object_as_address(('pg_class'::regclass)::oid, relation, number)).object_names[3];

CREATE FUNCTION difflog.create_log(table_id integer) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    images text := format('difflog."images$%s"', table_id);
    named text := format('difflog."new$%s"', table_id);
BEGIN
    -- changeset has no foreign key: it would make SERIALIZABLE writers fail. Statistics would keep values after forget.
    -- Compressing images that fit a page would more than double what they cost their writer.
    EXECUTE format($ddl$
        CREATE TABLE %1$s (changeset bigint, n integer, key_hash integer, ro %4$s, rn %4$s, hidden text[], erased boolean)
            WITH (autovacuum_vacuum_scale_factor = 0.05, toast_tuple_target = 8160);
        ALTER TABLE %1$s REPLICA IDENTITY FULL, ALTER ro SET STATISTICS 0, ALTER rn SET STATISTICS 0;
        CREATE INDEX ON %1$s (changeset, n);
        CREATE INDEX ON %1$s (key_hash, changeset) WHERE n <= %5$s;

        CREATE VIEW %2$s WITH (security_barrier) AS
        SELECT difflog.old_image(l.ro, l.rn) AS ro, l.rn, l.hidden, l.erased IS TRUE AS erased,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id AS changeset, l.n, c.ended_at, c.shape
        FROM difflog.changeset c JOIN %1$s l ON l.changeset = c.id WHERE c.table_id = %3$s
        UNION ALL
        SELECT difflog.old_image(l.ro, l.rn), l.rn, l.hidden, false,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id, l.n, c.ended_at, c.shape
        FROM difflog.pending c, LATERAL (SELECT * FROM %1$s WHERE changeset = c.id OFFSET 0) l
        WHERE c.table_id = %3$s AND c.ro IS NULL AND c.rn IS NULL
        UNION ALL
        SELECT difflog.old_image(c.ro, c.rn), c.rn, c.hidden, false,
               c.at, c.role, c.login, c.actor, c.run, c.position, c.id, 1, c.ended_at, c.shape
        FROM difflog.pending c WHERE c.table_id = %3$s AND (c.ro IS NOT NULL OR c.rn IS NOT NULL);
    $ddl$, images, named, table_id, pg_typeof(difflog.old_image(NULL, NULL)), difflog.indexed_changes());
    PERFORM difflog.make_private('pg_class', images::regclass), difflog.make_private('pg_class', named::regclass);
    UPDATE difflog.tracked SET log = images::regclass, log_oid = images::regclass, view = named::regclass WHERE id = table_id;
END $_$;

CREATE FUNCTION difflog.current_layout(table_id integer, relation regclass, excluded text[], OUT layout difflog.layout) RETURNS difflog.layout
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
BEGIN
    layout.description := difflog.describe(table_id, relation, difflog.hidden_columns(table_id, excluded));
    layout.hidden := difflog.unlogged_columns(table_id, relation, excluded);
    layout.shape := jsonb_hash_extended(layout.description, 0);
    layout.key := nullif(ARRAY(SELECT jsonb_array_elements_text(layout.description -> 'key')), '{}');
    layout.is_child := difflog.is_child(relation);
    -- Writers only ever read difflog.shape, or two SERIALIZABLE ones would conflict over it.
    IF EXISTS (SELECT FROM difflog.shape s WHERE s.table_id = $1 AND s.id = layout.shape) THEN
        layout.description := NULL;
    END IF;
END $_$;

CREATE FUNCTION difflog.dequeue(table_id integer, previous bigint) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
BEGIN
    EXECUTE format($move$
        WITH taken AS (
            DELETE FROM difflog.unsealed u USING difflog.changeset c
            WHERE c.table_id = $1 AND c.position > $2 AND u.table_id = $1 AND u.id = c.id
            RETURNING u.id, u.shape, u.ro, u.rn, u.hidden
        ), keys AS MATERIALIZED (
            SELECT id AS shape, nullif(ARRAY(SELECT jsonb_array_elements_text(description -> 'key')), '{}') AS key
            FROM difflog.shape WHERE table_id = $1
        )
        INSERT INTO difflog."images$%s" (changeset, n, key_hash, ro, rn, hidden)
        SELECT id, 1, difflog.key_hash(ro, rn, key), ro, rn, hidden
        FROM taken LEFT JOIN keys USING (shape) WHERE ro IS NOT NULL OR rn IS NOT NULL
    $move$, table_id) USING table_id, previous;
END $_$;

CREATE FUNCTION difflog.describe(table_id integer, relation regclass, hidden text[]) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
    SELECT jsonb_strip_nulls(jsonb_build_object(
        'lineage', format('%s/%s', relation::oid, to_regclass(format('difflog."images$%s"', table_id))::oid),
        'file', heap.relfilenode,
        'exclude_version', (SELECT nullif(exclude_version, 0) FROM difflog.tracked WHERE id = table_id),
        'key', (SELECT key FROM difflog.key_columns(relation) key WHERE (key && hidden) IS NOT TRUE),
        'columns', (
            SELECT coalesce(jsonb_agg(jsonb_build_object(
                       'number', a.attnum,
                       'name', name,
                       'type', format_type(a.atttypid, NULL),
                       'version', a.xmin::text,
                       'default', (SELECT oid FROM pg_attrdef WHERE adrelid = relation AND adnum = a.attnum),
                       'enum', CASE WHEN a.atttypid >= 16384 THEN difflog.enum_labels(a.atttypid) END, -- no built-in type has one
                       'hidden', nullif(name = ANY (hidden), false),
                       'fill', CASE WHEN (name = ANY (hidden)) IS NOT TRUE THEN array_to_string(stored.attmissingval, '') END
                   ) ORDER BY a.attnum), '[]')
            FROM pg_attribute a
            CROSS JOIN difflog.column_name(relation, a.attnum) name
            LEFT JOIN pg_attribute stored ON stored.attrelid = heap.oid AND stored.attname = a.attname
            WHERE a.attrelid = relation AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated <> 'v')))
    FROM (SELECT) one
    LEFT JOIN (SELECT oid, relfilenode FROM difflog.tree(relation) member JOIN pg_class ON oid = member
               WHERE relkind = 'r' ORDER BY oid <> relation, oid LIMIT 1) heap ON true
$_$;

CREATE FUNCTION difflog.drop_handler_tables() RETURNS void
    LANGUAGE plpgsql
    AS $$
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

CREATE FUNCTION difflog.enqueue(id bigint, table_id integer, part regclass, layout difflog.layout, changes integer, truncated boolean DEFAULT false, incomplete boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
BEGIN
    INSERT INTO difflog.unsealed (id, table_id, part, shape, description, changes, truncated, incomplete)
    VALUES (id, table_id, part, layout.shape, layout.description, changes, truncated, incomplete);
END $$;

CREATE FUNCTION difflog.entry_of(row_type regtype, OUT entry difflog.tracked) RETURNS difflog.tracked
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
BEGIN
    SELECT t.* INTO entry FROM pg_type JOIN difflog.tracked t ON t.id = difflog.table_id(typrelid) WHERE oid = row_type;
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = format('%s is not tracked', row_type), HINT = 'Pass NULL::the_table, after difflog.track(''the_table'').';
    END IF;
    entry.exclude := coalesce(difflog.hidden_columns(entry.id, entry.exclude), '{}');
END $$;

CREATE FUNCTION difflog.enum_labels(type oid) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET jit TO 'off'
    AS $_$
BEGIN
    RETURN (
        WITH RECURSIVE part (type, form) AS (
            SELECT $1, 'plain'
            UNION
            SELECT within.* FROM part JOIN pg_type t ON t.oid = part.type, LATERAL (
                SELECT typbasetype, form
                UNION ALL SELECT typelem, CASE form WHEN 'plain' THEN 'array' ELSE 'nested' END
                UNION ALL SELECT atttypid, 'nested' FROM pg_attribute WHERE attrelid = typrelid
                UNION ALL SELECT rngsubtype, 'nested' FROM pg_range WHERE t.oid IN (rngtypid, rngmultitypid)) within
        )
        SELECT jsonb_build_object('form', min(form), 'labels', jsonb_object_agg(e.oid, enumlabel))
        FROM part JOIN pg_enum e ON enumtypid = part.type HAVING count(*) > 0);
END $_$;

CREATE FUNCTION difflog.excluded_names(table_id integer, given text[], relation oid, numbers integer[], log_oid oid) RETURNS text[]
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT given || ARRAY(SELECT name FROM unnest(numbers) number, difflog.column_name(relation, number) name
                          WHERE to_regclass(format('difflog."images$%s"', table_id)) = log_oid AND name IS NOT NULL)
$_$;

CREATE FUNCTION difflog.expire(table_id integer, batch integer DEFAULT 20000) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    read_by_all bigint;
    last_position bigint;
    removed record;
BEGIN
    IF entry.keep IS NULL OR NOT pg_try_advisory_xact_lock(hashtext('pgdifflog expire'), table_id) THEN
        RETURN 0;
    END IF;
    read_by_all := (SELECT min(position) FROM difflog.consumer c WHERE c.table_id = $1);
    SELECT max(position) INTO last_position
    FROM (SELECT position, sum(changes) OVER oldest_first - changes AS before,
                 bool_and(ended_at < now() - entry.keep AND (position > read_by_all) IS NOT TRUE) OVER oldest_first AS is_expired
          FROM (SELECT * FROM difflog.changeset c WHERE c.table_id = $1 ORDER BY position, id LIMIT batch) oldest
          WINDOW oldest_first AS (ORDER BY position, id)) candidates
    WHERE is_expired AND before < batch;
    IF last_position IS NULL THEN
        RETURN 0;
    END IF;

    EXECUTE format($expire$
        WITH changesets AS (DELETE FROM difflog.changeset WHERE table_id = $1 AND position <= $2 RETURNING id, run, ended_at, changes),
             images AS (DELETE FROM %s WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             keys AS (DELETE FROM difflog.key_directory WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             columns AS (DELETE FROM difflog.changed_column WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             runs AS (UPDATE difflog.run SET expired = true WHERE id IN (SELECT run FROM changesets) AND NOT expired)
        SELECT sum(changes) AS changes, max(ended_at) AS until FROM changesets
    $expire$, entry.log) INTO removed USING table_id, last_position;
    PERFORM difflog.note_gap(table_id, removed.until, 'retention has removed the changes');
    RETURN removed.changes;
END $_$;

CREATE FUNCTION difflog.faults(table_id integer) RETURNS TABLE(fault text, is_gap boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    WITH root AS (SELECT difflog.relation(table_id) AS root),
         wanted AS (SELECT w.* FROM root, difflog.wanted_triggers(table_id, root) w),
         present AS (SELECT * FROM difflog.present_triggers(table_id)),
         member AS (SELECT difflog.tree(root) FROM root)
    SELECT format('triggers are missing or disabled on %s', w.relation),
           -- A later partition lacks only the TRUNCATE trigger, and a heap that is still in its first file was never
           -- truncated. A later child that has no pages was never written.
           bool_or(p.name IS NOT NULL OR c.relkind <> 'p' AND c.relfilenode <> c.oid OR w.relation = root AND NOT is_new_parent
                   OR w.relation <> root AND w.name NOT LIKE '%truncate' AND pg_relation_size(c.oid) > 0)
    FROM root, wanted w
    JOIN pg_class c ON c.oid = w.relation
    LEFT JOIN present p USING (relation, name)
    CROSS JOIN LATERAL (SELECT w.name LIKE '%rows' AND EXISTS (SELECT FROM present WHERE name LIKE '%row') AS is_new_parent) mode
    WHERE p.is_on IS NOT TRUE
    GROUP BY w.relation
    UNION ALL
    SELECT format('%s was detached or dropped', coalesce((SELECT oid::regclass::text FROM pg_class WHERE oid = part), 'a partition')), true
    FROM (SELECT relation FROM difflog.part p WHERE p.table_id = $1
          UNION SELECT part FROM difflog.unsealed u WHERE u.table_id = $1) seen (part), root
    WHERE root IS NOT NULL AND part NOT IN (TABLE member)
    UNION ALL
    SELECT format('%s was detached for a time', p.relation), true
    FROM difflog.part p, difflog.attachment($1, p.relation) present
    WHERE p.table_id = $1 AND p.attachment[1] = present[1] AND p.attachment[2] <> present[2]
$_$;

CREATE FUNCTION difflog.forget(table_id integer, match public.hstore, columns text[], OUT changes bigint, OUT dead_letters bigint, OUT errors bigint) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    today record := (SELECT s FROM difflog.shapes(table_id) s LIMIT 1);
    rows text[] := CASE WHEN match IS NOT NULL THEN difflog.identities(entry, match, today.key) END;
    is_chosen CONSTANT text := $sql$
        ($2 OR difflog.identity(difflog.upgraded(difflog.old_image(l.ro, l.rn), upgrade), $4) IN (SELECT unnest($3))
            OR difflog.identity(difflog.upgraded(l.rn, upgrade), $4) IN (SELECT unnest($3)))$sql$;
    erased record;
    scrubbed record;
    behind text;
BEGIN
    EXECUTE format($erase$
        WITH chosen AS MATERIALIZED (
            SELECT l.ctid AS place, position, c.ended_at, l.ro, l.rn,
                   difflog.without(l.ro, $5, upgrade) AS kept_ro, difflog.without(l.rn, $5, upgrade) AS kept_rn
            FROM %1$s l JOIN difflog.changeset c ON c.id = l.changeset LEFT JOIN difflog.shapes($1) s USING (shape)
            WHERE c.table_id = $1 AND %2$s
        ), erased AS (
            UPDATE %1$s l
            SET ro = kept_ro, rn = kept_rn, erased = true,
                hidden = nullif(l.hidden || CASE WHEN l.rn IS NOT NULL THEN difflog.names(l.ro - kept_ro) END, '{}'),
                key_hash = CASE WHEN $6 THEN key_hash END
            FROM chosen c WHERE l.ctid = place AND (c.ro <> kept_ro OR c.rn <> kept_rn)
            RETURNING l.changeset, n, position, c.ended_at, c.ro - kept_ro AS ro, c.rn - kept_rn AS rn
        ), listed AS (
            -- A key can be guessed from its hash.
            SELECT d.ctid AS place, array_agg(hash) FILTER (WHERE e.n IS NULL) AS hashes, array_agg(entry.n) FILTER (WHERE e.n IS NULL) AS places
            FROM difflog.key_directory d CROSS JOIN unnest(hashes, places) entry (hash, n) LEFT JOIN erased e USING (changeset, n)
            WHERE d.changeset = ANY (ARRAY(SELECT DISTINCT changeset FROM erased WHERE n > difflog.indexed_changes() AND $6 IS NOT TRUE))
            GROUP BY d.ctid HAVING count(e.n) > 0
        ), unlisted AS (
            UPDATE difflog.key_directory d SET hashes = coalesce(k.hashes, '{}'), places = coalesce(k.places, '{}') FROM listed k WHERE d.ctid = place
        )
        SELECT count(*) AS changes, max(position) AS last_position, max(ended_at) AS until,
               ARRAY(SELECT DISTINCT unnest((ro -> difflog.names(ro)) || (rn -> difflog.names(rn))) FROM erased WHERE NOT $2) AS texts
        FROM erased
    $erase$, entry.log, is_chosen)
    INTO erased USING table_id, match IS NULL, rows, today.key, columns, NOT columns && coalesce(today.key, '{}');

    -- A consumer that has not read a row's delete would keep its copy for ever, and a backfill holds a key.
    SELECT string_agg(name, ', ' ORDER BY name) INTO behind FROM difflog.consumer c
    WHERE c.table_id = $1 AND (position < erased.last_position OR backfill_after && (erased.texts || (match -> difflog.names(match))));
    IF behind IS NOT NULL THEN
        RAISE dependent_objects_still_exist USING MESSAGE = format('these consumers have not yet read the changes to erase: %s', behind),
            HINT = 'Run pgdifflog process first.';
    END IF;
    IF columns IS NULL OR EXISTS (SELECT unnest(columns) INTERSECT SELECT unnest(today.columns) EXCEPT SELECT unnest(entry.exclude)) THEN
        PERFORM difflog.note_gap(table_id, erased.until, 'forget has erased changes');
    END IF;

    -- A letter with values missing must never be delivered. One that had none of them still must be.
    EXECUTE format($scrub$
        WITH scrubbed AS (
            UPDATE difflog.dead_letter d
            SET ro = difflog.without(d.ro, $5, upgrade), rn = difflog.without(d.rn, $5, upgrade), error = 'erased by forget',
                superseded = d.superseded OR (difflog.without(d.ro, $5, upgrade) <> d.ro OR difflog.without(d.rn, $5, upgrade) <> d.rn) IS TRUE
            FROM difflog.dead_letter l LEFT JOIN difflog.shapes($1) s USING (shape)
            WHERE d.id = l.id AND l.table_id = $1 AND %s
            RETURNING l.ro - d.ro AS ro, l.rn - d.rn AS rn
        )
        SELECT count(*) AS letters,
               ARRAY(SELECT DISTINCT unnest((ro -> difflog.names(ro)) || (rn -> difflog.names(rn))) FROM scrubbed WHERE NOT $2) AS texts
        FROM scrubbed
    $scrub$, is_chosen) INTO scrubbed USING table_id, match IS NULL, rows, today.key, columns;
    DELETE FROM difflog.dead_letter d WHERE d.table_id = $1 AND coalesce(rn, ro) = '';

    changes := erased.changes;
    dead_letters := scrubbed.letters;
    errors := difflog.forget_errors(entry, CASE WHEN match IS NOT NULL THEN erased.texts || scrubbed.texts || (match -> difflog.names(match)) END);
    INSERT INTO difflog.erasure (table_name, key_columns, columns, changes) VALUES (entry.name, coalesce(difflog.names(match), '{}'), columns, changes);
END $_$;

CREATE FUNCTION difflog.forget_errors(entry difflog.tracked, texts text[], OUT replaced bigint) RETURNS bigint
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
BEGIN
    WITH pattern AS MATERIALIZED (
        SELECT word, '(^|[^[:alnum:]])' || regexp_replace(word, '([][\\.^$|?*+(){}])', '\\\1', 'g') || '($|[^[:alnum:]])' AS whole
        FROM unnest(texts) word WHERE word <> ''
    ), quoting AS (
        SELECT error
        FROM (SELECT error FROM difflog.run r
              WHERE tables = '[]' OR EXISTS (SELECT FROM jsonb_array_elements(tables) t
                                             WHERE t ->> 'table' = entry.name OR NOT EXISTS (
                                                 SELECT FROM pg_class WHERE format('%s.%I', relnamespace::regnamespace, relname) = t ->> 'table'
                                                    AND oid <> entry.relation))
              UNION SELECT error FROM difflog.consumer WHERE table_id = entry.id
              UNION SELECT error FROM difflog.dead_letter WHERE table_id = entry.id) messages
        WHERE error <> 'erased by forget' AND (texts IS NULL OR error ~ '^".*\\[uUx].*"$' OR EXISTS (
            SELECT FROM pattern WHERE CASE WHEN length(word) > 24 THEN strpos(error, left(word, 24)) > 0
                                           WHEN strpos(error, word) > 0 THEN error ~ whole END))
    ), runs AS (UPDATE difflog.run SET error = 'erased by forget' WHERE error IN (TABLE quoting) RETURNING 1),
    consumers AS (UPDATE difflog.consumer SET error = 'erased by forget' WHERE error IN (TABLE quoting) RETURNING 1),
    letters AS (UPDATE difflog.dead_letter SET error = 'erased by forget' WHERE error IN (TABLE quoting) RETURNING 1)
    SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM consumers) + (SELECT count(*) FROM letters) INTO replaced;
END $_$;

CREATE FUNCTION difflog.hash_of(table_id integer, match public.hstore) RETURNS integer
    LANGUAGE sql STABLE STRICT
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT difflog.key_hash(NULL, match, min(key)) FROM difflog.shapes(table_id)
    HAVING count(key) = count(*) AND min(key) = max(key) AND min(key) <@ difflog.names(match)
       AND bool_or((upgrade).labels ?| key) IS NOT TRUE
$$;

CREATE FUNCTION difflog.hidden_columns(table_id integer, excluded text[]) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT array_agg(name ORDER BY name) FROM (SELECT unnest(excluded) UNION SELECT column_name FROM difflog.markers(table_id)) hidden (name)
$$;

CREATE FUNCTION difflog.horizon(table_id integer, OUT since timestamp with time zone, OUT reason text) RETURNS record
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT complete_from, incomplete_because FROM difflog.tracked WHERE id = $1
    UNION ALL
    SELECT 'infinity', CASE WHEN active THEN 'the table was dropped' ELSE 'the table is no longer tracked' END
    FROM difflog.tracked WHERE id = $1 AND (NOT active OR difflog.relation(id) IS NULL)
    UNION ALL
    SELECT 'infinity', fault FROM difflog.tracked, difflog.faults(id) WHERE id = $1 AND active AND is_gap
    UNION ALL
    SELECT ended_at, ended_by FROM difflog.shapes($1) WHERE ended_by IS NOT NULL
    UNION ALL
    SELECT ended_at, 'a TRUNCATE could not log all of its rows' FROM difflog.pending p WHERE p.table_id = $1 AND incomplete
    ORDER BY 1 DESC LIMIT 1
$_$;

CREATE FUNCTION difflog.identities(entry difflog.tracked, match public.hstore, key text[], OUT found_rows text[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
BEGIN
    EXECUTE format($find$
        WITH RECURSIVE change AS (
            SELECT difflog.upgraded(l.ro, upgrade) AS ro, difflog.upgraded(l.rn, upgrade) AS rn
            FROM (SELECT ro, rn, shape FROM %s
                  UNION ALL SELECT ro, rn, shape FROM difflog.dead_letter WHERE table_id = $1) l
            LEFT JOIN difflog.shapes($1) s USING (shape)
        ), relevant AS MATERIALIZED (
            SELECT difflog.identity(ro, $3) AS old, difflog.identity(rn, $3) AS new, ro @> $2 OR rn @> $2 AS is_match
            FROM change WHERE ro @> $2 OR rn @> $2 OR coalesce(ro -> $3 <> rn -> $3, ro <> rn)
        ), found (identity) AS (
            SELECT unnest(ARRAY[old, new]) FROM relevant WHERE is_match
            UNION
            SELECT there FROM found JOIN (SELECT old, new FROM relevant UNION ALL SELECT new, old FROM relevant) link (here, there) ON here = identity
        )
        SELECT array_agg(identity) FROM found WHERE identity IS NOT NULL
    $find$, entry.view) INTO found_rows USING entry.id, match, key;
END $_$;

CREATE OPERATOR difflog.-> (
    FUNCTION = public.slice_array,
    LEFTARG = public.hstore,
    RIGHTARG = text[]
);

CREATE FUNCTION difflog.identity(image public.hstore, key text[]) RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN CASE WHEN (key IS NULL) THEN (image)::text ELSE ((image OPERATOR(difflog.->) key))::text END;

CREATE FUNCTION difflog.image_of(names text[], texts text[]) RETURNS public.hstore
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.hstore(names, texts);

CREATE FUNCTION difflog.indexed_changes() RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN 1000;

CREATE FUNCTION difflog.install_function(name text, arguments text, traits text, body text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    signature text := format('difflog.%I(%s)', name, arguments);
    is_new boolean := to_regprocedure(signature) IS NULL;
BEGIN
    EXECUTE format('CREATE OR REPLACE FUNCTION %s %s LANGUAGE plpgsql SECURITY DEFINER AS %L', signature, traits, body);
    IF is_new THEN
        PERFORM difflog.make_private('pg_proc', signature::regprocedure);
    END IF;
END $$;

CREATE FUNCTION difflog.install_triggers(table_id integer, root regclass, excluded text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    item record;
BEGIN
    PERFORM difflog.install_function(difflog.capture_name(table_id, kind), '', $traits$RETURNS trigger SET search_path = pg_catalog, difflog, pg_temp SET DateStyle = 'ISO, YMD' SET IntervalStyle = postgres SET TimeZone = 'UTC' SET extra_float_digits = 1 SET bytea_output = hex SET lc_monetary = 'C' SET quote_all_identifiers = off$traits$,
                                     difflog.capture_source(table_id, excluded, kind))
    FROM unnest(difflog.capture_kinds()) kind;
    PERFORM difflog.install_function('by_row$' || table_id, 'regclass', 'RETURNS boolean IMMUTABLE', difflog.by_row_source(table_id));
    EXECUTE format('GRANT EXECUTE ON FUNCTION difflog."by_row$%s" TO PUBLIC', table_id);

    FOR item IN SELECT relation, name FROM difflog.present_triggers(table_id) WHERE NOT is_copy
                EXCEPT SELECT relation, name FROM difflog.wanted_triggers(table_id, root) LOOP
        EXECUTE format('DROP TRIGGER %I ON %s', item.name, item.relation);
    END LOOP;
    FOR item IN SELECT w.* FROM difflog.wanted_triggers(table_id, root) w LEFT JOIN difflog.present_triggers(table_id) p USING (relation, name)
                WHERE p.name IS NULL AND w.definition IS NOT NULL ORDER BY relation <> root, relation LOOP
        EXECUTE item.definition;
    END LOOP;
    FOR item IN SELECT * FROM difflog.present_triggers(table_id) WHERE NOT is_on LOOP
        EXECUTE format('ALTER TABLE ONLY %s ENABLE ALWAYS TRIGGER %I', item.relation, item.name);
    END LOOP;
END $_$;

CREATE FUNCTION difflog.is_captured(relation regclass) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT bool_and(tgenabled IN ('A', 'O')) IS TRUE FROM pg_trigger WHERE tgrelid = relation AND tgname ~ '^difflog_[0-9]+_'
       AND tgname !~ 'truncate$'
$_$;

CREATE FUNCTION difflog.is_child(relation regclass) RETURNS boolean
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT pg_partition_root(relation) <> relation IS TRUE OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = relation)
$$;

CREATE FUNCTION difflog.key_columns(relation regclass) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT array_agg(difflog.column_name(relation, attnum) ORDER BY place)
    FROM pg_index
    CROSS JOIN unnest(indkey) WITH ORDINALITY part (number, place)
    JOIN pg_attribute ON attrelid = indrelid AND attnum = number
    WHERE indrelid = relation AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL AND place <= indnkeyatts
    GROUP BY indexrelid, indisprimary
    ORDER BY indisprimary DESC, bool_and(attnotnull) DESC, indexrelid
    LIMIT 1
$$;

CREATE OPERATOR difflog.?| (
    FUNCTION = public.exists_any,
    LEFTARG = public.hstore,
    RIGHTARG = text[]
);

CREATE FUNCTION difflog.key_hash(ro public.hstore, rn public.hstore, key text[]) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((rn IS NOT NULL) AND (ro OPERATOR(difflog.?|) key)) THEN 0 ELSE hash_array((COALESCE(rn, ro) OPERATOR(difflog.->) key)) END;

CREATE FUNCTION difflog.later_partitions(table_id integer, after timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $_$
    SELECT string_agg(format('(%s)', coalesce(pg_get_partition_constraintdef(c.oid), 'true')), ' OR ')
    FROM difflog.relation($1) root, difflog.tree(root) member JOIN pg_class c ON c.oid = member
    WHERE c.relispartition AND c.relkind <> 'p' AND member <> root AND member NOT IN (
        SELECT relation FROM difflog.part p WHERE p.table_id = $1 AND first_at <= after
        UNION SELECT part FROM difflog.unsealed u WHERE u.table_id = $1 AND at <= after)
$_$;

CREATE FUNCTION difflog.log_base(relation regclass) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT concat(nullif(nspname, 'public') || '.', relname) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace WHERE c.oid = relation
$$;

CREATE FUNCTION difflog.log_bytes(table_id integer) RETURNS bigint
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT pg_total_relation_size(log) + (SELECT coalesce(sum(pg_column_size(u.*)), 0) FROM difflog.unsealed u WHERE u.table_id = $1)
    FROM difflog.tracked WHERE id = $1
$_$;

CREATE FUNCTION difflog.log_name(base text, table_id integer, is_taken boolean) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    longest CONSTANT integer := current_setting('max_identifier_length');
    suffix text := '$log';
BEGIN
    IF is_taken OR octet_length(base || suffix) > longest THEN
        suffix := '~' || left(encode(sha256(convert_to(concat(base, CASE WHEN is_taken THEN table_id END), 'UTF8')), 'hex'), 8) || suffix;
    END IF;
    WHILE octet_length(base || suffix) > longest LOOP
        base := left(base, -1);
    END LOOP;
    RETURN base || suffix;
END $_$;

CREATE FUNCTION difflog.logged_image(item anyelement) RETURNS public.hstore
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$SELECT OPERATOR(difflog.#) item$$;

CREATE FUNCTION difflog.make_private(catalog regclass, object oid) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    owner regrole := (SELECT nspowner FROM pg_namespace WHERE nspname = 'difflog');
    kind text := CASE catalog WHEN 'pg_class'::regclass THEN 'TABLE' WHEN 'pg_proc'::regclass THEN 'ROUTINE' ELSE 'SCHEMA' END;
    name text := (pg_identify_object(catalog, object, 0)).identity;
    grantees text;
BEGIN
    -- A table's own sequence follows the table.
    IF NOT EXISTS (SELECT FROM pg_depend WHERE classid = catalog AND objid = object AND deptype IN ('a', 'i')) THEN
        EXECUTE format('ALTER %s %s OWNER TO %s', kind, name, owner);
    END IF;
    SELECT string_agg(DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, ', ') INTO grantees
    FROM (SELECT relacl, relowner FROM pg_class WHERE tableoid = catalog AND oid = object
          UNION ALL
          SELECT coalesce(proacl, acldefault('f', proowner)), proowner FROM pg_proc WHERE tableoid = catalog AND oid = object AND prosecdef
          UNION ALL
          SELECT nspacl, nspowner FROM pg_namespace WHERE tableoid = catalog AND oid = object) held (acl, holder),
         aclexplode(acl)
    WHERE grantee <> holder;
    IF grantees IS NOT NULL THEN
        EXECUTE format('REVOKE ALL ON %s %s FROM %s', kind, name, grantees);
    END IF;
END $$;

CREATE FUNCTION difflog.mark_excluded(table_id integer, relation regclass, excluded text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    known text[] := (SELECT exclude FROM difflog.tracked WHERE id = table_id);
    name text;
    marker text;
BEGIN
    FOREACH name IN ARRAY excluded LOOP
        IF NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = relation AND attname = name AND attnum > 0) THEN
            CONTINUE WHEN name = ANY (known);
            RAISE undefined_column USING MESSAGE = format('cannot exclude "%s": %s has no such column', name, relation);
        ELSIF EXISTS (SELECT FROM pg_index JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)
                      WHERE indrelid = relation AND indisprimary AND attname = name) THEN
            RAISE invalid_parameter_value USING MESSAGE = format('cannot exclude "%s": the log finds the rows of %s by their primary key', name, relation);
        END IF;
        CONTINUE WHEN EXISTS (SELECT FROM difflog.markers(table_id) m
                              WHERE m.column_name = name AND starts_with(m.marker, difflog.marker_prefix(table_id, name)));
        marker := format('%s$%s', difflog.marker_prefix(table_id, name), nextval('difflog.changeset_id'));
        EXECUTE format('CREATE STATISTICS difflog.%1$I ON (num_nulls(%2$I)) FROM %3$s; ALTER STATISTICS difflog.%1$I SET STATISTICS 0',
                       marker, name, relation);
    END LOOP;
    FOR marker IN SELECT m.marker FROM difflog.markers(table_id) m
                  WHERE NOT EXISTS (SELECT FROM unnest(excluded) given WHERE starts_with(m.marker, difflog.marker_prefix(table_id, given))) LOOP
        EXECUTE format('DROP STATISTICS difflog.%I', marker);
    END LOOP;
    UPDATE difflog.tracked SET exclude = excluded, exclude_version = exclude_version + 1 WHERE id = table_id AND exclude <> excluded;
END $_$;

CREATE FUNCTION difflog.marker_prefix(table_id integer, given_name text) RETURNS text
    LANGUAGE sql STABLE
    RETURN format('exclude$%s$%s'::text, table_id, "left"(encode(sha256(convert_to(given_name, 'UTF8'::name)), 'hex'::text), 16));

CREATE FUNCTION difflog.markers(table_id integer) RETURNS TABLE(marker text, column_name text)
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT stxname, difflog.column_name(refobjid, refobjsubid)
    FROM pg_statistic_ext s
    JOIN pg_depend ON classid = s.tableoid AND objid = s.oid AND refobjsubid > 0
    WHERE stxnamespace = 'difflog'::regnamespace AND starts_with(stxname, format('exclude$%s$', table_id))
$_$;

CREATE FUNCTION difflog.name_log(table_id integer) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    base text := difflog.log_base(difflog.relation(table_id));
    wanted text := difflog.log_name(base, table_id, false);
    own regclass := (SELECT view FROM difflog.tracked WHERE id = table_id);
    holder difflog.tracked;
BEGIN
    SELECT * INTO holder FROM difflog.tracked WHERE view = to_regclass(format('difflog.%I', wanted)) AND id <> table_id;
    IF difflog.log_base(difflog.relation(holder.id)) = base THEN
        wanted := difflog.log_name(base, table_id, true);
    ELSIF holder.id IS NOT NULL THEN
        EXECUTE format('ALTER VIEW %s RENAME TO %I', holder.view, difflog.log_name(base, holder.id, true));
    END IF;
    IF own IS DISTINCT FROM to_regclass(format('difflog.%I', wanted)) THEN
        EXECUTE format('ALTER VIEW %s RENAME TO %I', own, wanted);
    END IF;
END $$;

CREATE FUNCTION difflog.name_union(a text[], b text[]) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT
    AS $$
    SELECT ARRAY(SELECT DISTINCT name FROM pg_catalog.unnest(pg_catalog.array_cat(a, b)) name ORDER BY name)
$$;

CREATE FUNCTION difflog.narrow_statement(table_id integer, changes_query text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT format($insert$
        INSERT INTO difflog."images$%s" (changeset, n, key_hash, ro, rn, hidden)
        SELECT $1, n, difflog.key_hash(ro, rn, ($2).key), coalesce(ro - ($2).hidden, ro), coalesce(rn - ($2).hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, ($2).hidden)), '{}') END
        FROM (%s OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> ''$insert$, table_id, changes_query)
$_$;

CREATE FUNCTION difflog.note_gap(table_id integer, until timestamp with time zone, reason text) RETURNS void
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    UPDATE difflog.tracked SET complete_from = until, incomplete_because = reason WHERE id = table_id AND complete_from < until
$$;

CREATE FUNCTION difflog.observe(table_id integer, root regclass, excluded text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    layout difflog.layout := difflog.current_layout(table_id, root, excluded);
BEGIN
    IF layout.description IS NOT NULL THEN
        INSERT INTO difflog.shape VALUES (table_id, layout.shape, clock_timestamp(), layout.description) ON CONFLICT DO NOTHING;
    END IF;
    DELETE FROM difflog.part p WHERE p.table_id = $1 AND p.relation NOT IN (SELECT difflog.tree(root));
    INSERT INTO difflog.part SELECT table_id, member, clock_timestamp() FROM difflog.tree(root) member ON CONFLICT DO NOTHING;
    UPDATE difflog.part p SET attachment = difflog.attachment($1, p.relation)
    WHERE p.table_id = $1 AND attachment IS DISTINCT FROM difflog.attachment($1, p.relation);
END $_$;

CREATE OPERATOR difflog.|| (
    FUNCTION = public.hs_concat,
    LEFTARG = public.hstore,
    RIGHTARG = public.hstore
);

CREATE FUNCTION difflog.old_image(ro public.hstore, rn public.hstore) RETURNS public.hstore
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN COALESCE((rn OPERATOR(difflog.||) ro), ro);

CREATE FUNCTION difflog.one_row_statement(part text, layout text, hidden text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN format('
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT @id, %1$s, (%2$s).shape, (%2$s).description, coalesce(coalesce(ro - rn, ro) - %3$s, ro - rn, ro), coalesce(rn - %3$s, rn),
           nullif(difflog.names(difflog.only(ro - rn, %3$s)), ''{}'')'::text, part, layout, hidden);

CREATE FUNCTION difflog."only"(image public.hstore, names text[]) RETURNS public.hstore
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN public.slice(image, names);

CREATE FUNCTION difflog.op(ro public.hstore, rn public.hstore) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((ro IS NULL) AND (rn IS NULL)) THEN 'truncate'::text WHEN (ro IS NULL) THEN 'insert'::text WHEN (rn IS NULL) THEN 'delete'::text ELSE 'update'::text END;

CREATE FUNCTION difflog.open_batch() RETURNS void
    LANGUAGE plpgsql
    AS $$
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
        ) ON COMMIT DELETE ROWS;
        CREATE INDEX ON pg_temp.difflog_batch (i);
    END IF;
END $$;

CREATE FUNCTION difflog.page(table_id integer, size integer, match public.hstore, of_run bigint, since timestamp with time zone, until timestamp with time zone, of_column text, of_actor text, before bigint[], of_op text) RETURNS TABLE(changeset bigint, n integer, "position" bigint, at timestamp with time zone, role text, login text, actor text, run bigint, ro public.hstore, rn public.hstore, hidden text[], erased boolean)
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET jit TO 'off'
    SET enable_bitmapscan TO 'off'
    AS $_$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    reader name := coalesce(nullif(current_setting('role'), 'none'), session_user);
    hash integer := difflog.hash_of(table_id, match);
    shapes bigint[];
    upgrades difflog.upgrade[];
    upgrade text := 'NULL';
    old_image text;
    new_image text;
    hidden_names text;
    condition text;
BEGIN
    IF has_table_privilege(reader, entry.view, 'SELECT') IS NOT TRUE THEN
        RAISE insufficient_privilege USING MESSAGE = format('role %I may not read the log of %s', reader, entry.name),
            HINT = format('Its owner can allow it with: pgdifflog track %s --readers %I', entry.name, reader);
    END IF;
    SELECT array_agg(s.shape), array_agg(s.upgrade) INTO shapes, upgrades FROM difflog.shapes(table_id) s WHERE s.upgrade IS DISTINCT FROM NULL;
    IF shapes IS NOT NULL THEN
        upgrade := '$11[array_position($10, c.shape)]';
    END IF;
    old_image := format('difflog.upgraded(difflog.old_image(l.ro, l.rn), %s)', upgrade);
    new_image := format('difflog.upgraded(l.rn, %s)', upgrade);
    hidden_names := format('difflog.upgraded_names(l.hidden, %s)', upgrade);
    condition := format($sql$($3 IS NULL OR %1$s @> $3 OR %2$s @> $3) AND ($7 IS NULL OR $7 = ANY (difflog.changed(%1$s, %2$s, %3$s)))
                             AND ($13 IS NULL OR $13 = difflog.op(l.ro, l.rn))
                             AND ($9 IS NULL OR l.n > CASE WHEN c.id < $9[1] THEN -1 ELSE $9[2] END)$sql$,
                        old_image, new_image, hidden_names);
    IF of_column IS NOT NULL AND shapes IS NULL THEN
        -- A stored ro names every column that changed, so most rows are turned away without building their images.
        condition := '(l.ro IS NULL OR l.ro ? $7 OR l.hidden IS NOT NULL) AND ' || condition;
    END IF;

    RETURN QUERY EXECUTE (
        SELECT string_agg(format($sql$(
            SELECT c.id, l.n, c.position, c.at, c.role, c.login, c.actor, c.run, %s - $12, %s - $12, %s, l.erased IS TRUE
            FROM %s
            WHERE c.table_id = %s AND ($4 IS NULL OR c.run = $4) AND ($5 IS NULL OR c.at >= $5) AND ($6 IS NULL OR c.at < $6)
              AND ($8 IS NULL OR $8 IN (c.actor, c.role, c.login)) AND ($9 IS NULL OR c.id <= $9[1]) AND %s
            ORDER BY 1 DESC, 2 LIMIT $1)$sql$, old_image, new_image, hidden_names, source, table_id, condition), ' UNION ALL ')
            || ' ORDER BY 1 DESC, 2 LIMIT $1'
        FROM unnest(difflog.page_sources(table_id, hash IS NOT NULL, of_column IS NOT NULL, condition, upgrade)) source)
    USING size, hash, match, of_run, since, until, of_column, of_actor, before, shapes, upgrades,
          coalesce(difflog.hidden_columns(table_id, entry.exclude), '{}'), of_op;
END $_$;

CREATE FUNCTION difflog.page_sources(table_id integer, has_hash boolean, has_column boolean, condition text, upgrade text) RETURNS text[]
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    images text := format('difflog."images$%s"', table_id);
    -- Apart from a TRUNCATE a changeset is one operation, so one look at it spares reading the rest.
    has_op text := format('($13 IS NULL OR c.truncated OR $13 = (SELECT difflog.op(ro, rn) FROM %s WHERE changeset = c.id ORDER BY n LIMIT 1))', images);
    within text := 'LATERAL (SELECT * FROM ' || images || ' l WHERE changeset = c.id AND ' || has_op || ' AND %s ORDER BY n LIMIT $1) l';
    queued text := 'difflog.pending c, LATERAL (SELECT 1 AS n, c.ro, c.rn, c.hidden, false AS erased WHERE coalesce(c.ro, c.rn) IS NOT NULL) l';
    stored_unsealed text := '(SELECT * FROM difflog.pending WHERE ro IS NULL AND rn IS NULL ORDER BY id DESC) c, ';
    its_changeset text := ', LATERAL (SELECT l.changeset AS id, position, at, shape, run, table_id, role, login, actor
                                      FROM difflog.changeset WHERE id = l.changeset OFFSET 0) c';
    indexed text := '(SELECT * FROM ' || images || ' WHERE key_hash = %s AND n <= difflog.indexed_changes() ORDER BY changeset DESC) l' || its_changeset;
    listed text := format($sql$(
        SELECT d.changeset, l.*
        FROM difflog.key_directory d,
             LATERAL (SELECT n, ro, rn, hidden, erased FROM %s WHERE changeset = d.changeset
                      AND n = ANY (ARRAY(SELECT places[i] FROM unnest(array_positions(hashes, $2)) i)) OFFSET 0) l
        WHERE d.table_id = %s AND bucket = difflog.bucket($2) ORDER BY d.changeset DESC) l$sql$, images, table_id);
BEGIN
    IF has_hash THEN
        RETURN ARRAY[queued, stored_unsealed || format(within, 'key_hash IN ($2, 0) AND n <= difflog.indexed_changes() AND ' || condition),
                     format(indexed, '$2'), format(indexed, 'nullif(0, $2)'),
                     listed || its_changeset, listed || ' JOIN difflog.pending c ON c.id = l.changeset'];
    ELSIF has_column THEN
        within := format($sql$LATERAL (
            SELECT l.*
            FROM unnest(CASE WHEN c.changes > difflog.indexed_changes() THEN difflog.blocks_with(c.id, $7, %s) ELSE '{NULL}' END)
                 WITH ORDINALITY b (block, place), %s
            ORDER BY place, n LIMIT $1) l$sql$, upgrade, format(within, 'n >= coalesce(block * difflog.block_size(), 0)
                AND n <= coalesce((block + 1) * difflog.block_size() - 1, 2147483647) AND ' || condition));
    ELSE
        within := format(within, condition);
    END IF;
    RETURN ARRAY[queued, stored_unsealed || within, 'difflog.changeset c, ' || within];
END $_$;

CREATE FUNCTION difflog.populate(base anyelement, image public.hstore) RETURNS anyelement
    LANGUAGE sql STABLE PARALLEL SAFE
    AS $$SELECT CASE WHEN image IS NOT NULL THEN base OPERATOR(difflog.#=) image END$$;

CREATE FUNCTION difflog.present_triggers(table_id integer) RETURNS TABLE(relation regclass, name text, is_on boolean, is_copy boolean)
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT tgrelid, tgname, tgenabled = 'A', tgparentid <> 0
    FROM pg_trigger WHERE tgfoid = ANY (ARRAY(SELECT difflog.capture_function(table_id, kind) FROM unnest(difflog.capture_kinds()) kind))
$$;

CREATE FUNCTION difflog.relabeled(value text, labels jsonb) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT PARALLEL SAFE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    aside CONSTANT text := repeat('.', 64); -- longer than any label, as two may have been swapped
    elements text[];
    label text;
BEGIN
    IF labels -> 'is_array' = 'false' THEN
        RETURN coalesce(labels -> 'to' ->> value, value);
    ELSIF value !~ '^[[{]' THEN
        RETURN value; -- from before the column was an array
    END IF;
    elements := value::text[];
    FOR label IN SELECT jsonb_object_keys(labels -> 'to') LOOP
        elements := array_replace(elements, label, aside || label);
    END LOOP;
    FOR label IN SELECT jsonb_object_keys(labels -> 'to') LOOP
        elements := array_replace(elements, aside || label, labels -> 'to' ->> label);
    END LOOP;
    RETURN elements::text;
END $$;

CREATE FUNCTION difflog.relation(table_id integer) RETURNS regclass
    LANGUAGE sql IMMUTABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT t.relation
    FROM difflog.tracked t JOIN pg_class c ON c.oid = t.relation
    WHERE t.id = table_id AND (t.log_oid = t.log OR t.relation::text = t.name OR EXISTS (
        SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = format('difflog_%s_truncate', t.id)))
$$;

CREATE FUNCTION difflog.renamed_labels(old_enum jsonb, new_enum jsonb, later jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    -- A session's cached plan keeps the old shape while it writes new labels, so what later says holds here too.
    SELECT jsonb_object_agg(label, today)
    FROM (SELECT coalesce(later, '{}') || coalesce(jsonb_object_agg(label, coalesce(later ->> next, next)), '{}')
          FROM jsonb_each_text(old_enum -> 'labels') was (id, label), coalesce(new_enum -> 'labels' ->> id, label) next) merged (labels),
         jsonb_each_text(labels) pair (label, today)
    WHERE label <> today
$$;

CREATE FUNCTION difflog.reverted_by(run bigint) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    latest bigint := (SELECT max(id) FROM difflog.run WHERE reverts = $1 AND status = 'applied');
BEGIN
    RETURN CASE WHEN latest IS NULL THEN NULL WHEN difflog.reverted_by(latest) IS NULL THEN latest END;
END $_$;

CREATE FUNCTION difflog.row_source() RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN '
#variable_conflict use_variable
DECLARE
    layout difflog.layout := @layout;
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN (''UPDATE'', ''DELETE'') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN (''UPDATE'', ''INSERT'') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = ''TRUNCATE'' THEN
        PERFORM difflog.capture_truncate(@id, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        @enqueue_one;
    END IF;
    RETURN NULL;
END
'::text;

CREATE FUNCTION difflog.run_handler(statements text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    EXECUTE statements;
END $$;

CREATE FUNCTION difflog.run_pinned(statement text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET "DateStyle" TO 'ISO, YMD'
    SET "IntervalStyle" TO 'postgres'
    SET "TimeZone" TO 'UTC'
    SET extra_float_digits TO '1'
    SET bytea_output TO 'hex'
    SET lc_monetary TO 'C'
    SET quote_all_identifiers TO 'off'
    AS $$
BEGIN
    EXECUTE statement;
END $$;

CREATE FUNCTION difflog.salvage(base anyelement, image public.hstore) RETURNS anyelement
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    name text;
BEGIN
    RETURN difflog.populate(base, image);
EXCEPTION WHEN data_exception OR integrity_constraint_violation OR undefined_table OR undefined_function OR undefined_object THEN
    base := difflog.blank(base);
    FOREACH name IN ARRAY difflog.names(image) LOOP
        BEGIN
            base := difflog.populate(base, difflog.only(image, ARRAY[name]));
        EXCEPTION WHEN data_exception OR integrity_constraint_violation OR undefined_table OR undefined_function OR undefined_object THEN
            NULL;
        END;
    END LOOP;
    RETURN base;
END $$;

CREATE FUNCTION difflog.sample_query() RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT format('SELECT (SELECT difflog.names(OPERATOR(difflog.#) (n.*)) FROM new_rows n LIMIT 1) AS columns,
                          ARRAY(SELECT DISTINCT unnest(difflog.names(ro)) FROM (%s) sample) AS usual',
                  difflog.changes_query('update', '(TABLE old_rows LIMIT 100)', '(TABLE new_rows LIMIT 100)'))
$$;

CREATE FUNCTION difflog.seal() RETURNS bigint
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    SET enable_nestloop TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    own xid8 := pg_current_xact_id_if_assigned();
    previous bigint;
    latest bigint;
    table_ids integer[];
    table_id integer;
BEGIN
    IF NOT EXISTS (SELECT FROM difflog.unsealed WHERE (xid, began) IS DISTINCT FROM (own, now())) THEN
        RETURN (SELECT position FROM difflog.sealer);
    END IF;
    SELECT position INTO previous FROM difflog.sealer FOR UPDATE;

    -- One statement, so one snapshot: it sees all of a transaction or none of it. The queue's size swings too fast
    -- for statistics, hence no nested loops.
    WITH committed AS MATERIALIZED (
        SELECT p.id, previous + dense_rank() OVER (ORDER BY p.last_id) AS position, p.at, p.ended_at, p.shape, p.run, p.table_id, p.changes,
               p.truncated, p.incomplete, p.role, p.login, p.actor, p.origin, p.part, p.description
        FROM difflog.pending p WHERE (p.xid, p.began) IS DISTINCT FROM (own, now())
    ), sealed AS (
        INSERT INTO difflog.changeset
        SELECT id, position, at, ended_at, shape, run, c.table_id, changes, truncated, incomplete, role, login, actor, origin FROM committed c
    ), shapes AS (
        INSERT INTO difflog.shape AS s
        SELECT DISTINCT ON (c.table_id, shape) c.table_id, shape, at, description FROM committed c WHERE description IS NOT NULL
        ORDER BY c.table_id, shape, at
        ON CONFLICT ON CONSTRAINT shape_pkey DO UPDATE SET first_at = excluded.first_at WHERE excluded.first_at < s.first_at
    ), parts AS (
        INSERT INTO difflog.part AS p
        SELECT c.table_id, part, min(at), difflog.attachment(c.table_id, part) FROM committed c GROUP BY c.table_id, part
        HAVING NOT EXISTS (SELECT FROM difflog.part k WHERE k.table_id = c.table_id AND k.relation = c.part AND k.first_at <= min(c.at))
        ON CONFLICT ON CONSTRAINT part_pkey DO UPDATE SET first_at = excluded.first_at
    ), gaps AS (
        UPDATE difflog.tracked t SET complete_from = g.until, incomplete_because = 'a TRUNCATE could not log all of its rows'
        FROM (SELECT c.table_id, max(ended_at) AS until FROM committed c WHERE incomplete GROUP BY c.table_id) g
        WHERE t.id = g.table_id AND t.complete_from < g.until
    ), attributed AS (
        DELETE FROM difflog.attribution WHERE (xid, began) IS DISTINCT FROM (own, now())
    )
    SELECT max(position), array_agg(DISTINCT c.table_id) INTO latest, table_ids FROM committed c;
    IF latest IS NULL THEN
        RETURN previous; -- the sealer before us took them
    END IF;

    FOREACH table_id IN ARRAY table_ids LOOP
        PERFORM difflog.dequeue(table_id, previous);
    END LOOP;
    UPDATE difflog.sealer SET position = latest;
    RETURN latest;
END $$;

CREATE FUNCTION difflog.seen_shapes(table_id integer) RETURNS TABLE(shape bigint, first_at timestamp with time zone, description jsonb, is_present boolean)
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT shape, min(first_at), (array_agg(description))[1], bool_or(is_present)
    FROM (SELECT id, first_at, description, false FROM difflog.shape s WHERE s.table_id = $1
          UNION ALL
          (SELECT DISTINCT ON (shape) shape, at, description, false FROM difflog.unsealed u
           WHERE u.table_id = $1 AND description IS NOT NULL ORDER BY shape, at)
          UNION ALL
          SELECT jsonb_hash_extended(description, 0), 'infinity', description, true
          FROM difflog.tracked t, difflog.relation(t.id) root, difflog.describe(t.id, root, difflog.hidden_columns(t.id, t.exclude)) description
          WHERE t.id = $1 AND root IS NOT NULL) seen (shape, first_at, description, is_present)
    GROUP BY shape
    ORDER BY 4, 2
$_$;

CREATE FUNCTION difflog.shapes(table_id integer) RETURNS TABLE(shape bigint, upgrade difflog.upgrade, key text[], columns text[], ended_at timestamp with time zone, ended_by text)
    LANGUAGE plpgsql STABLE ROWS 3
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
DECLARE
    seen record;
    later jsonb; -- the next shape's description
    todays jsonb; -- today's name for each of its columns that is still logged
    fill difflog.image := '';
    labels jsonb;
    is_retyped boolean := false;
    is_same_lineage boolean;
    is_rewritten boolean;
    pair record;
BEGIN
    FOR seen IN SELECT * FROM difflog.seen_shapes(table_id) WITH ORDINALITY ORDER BY ordinality DESC LOOP
        IF later IS NULL THEN
            later := seen.description;
            SELECT array_agg(c ->> 'name'), jsonb_object_agg(c ->> 'name', c ->> 'name') INTO columns, todays
            FROM jsonb_array_elements(later -> 'columns') c;
        END IF;
        is_same_lineage := seen.description -> 'lineage' = later -> 'lineage';
        is_rewritten := is_same_lineage AND seen.description -> 'file' <> later -> 'file';

        WITH matched AS (
            SELECT old ->> 'name' AS old_name, new ->> 'name' AS new_name, todays ->> (new ->> 'name') AS today, old, new,
                   old ? 'hidden' AS was_hidden, new ? 'hidden' AS is_hidden,
                   CASE WHEN new ? 'enum' THEN difflog.renamed_labels(old -> 'enum', CASE WHEN is_same_lineage THEN new -> 'enum' END,
                                                                      labels -> (todays ->> (new ->> 'name')) -> 'to') END AS renamed
            FROM jsonb_array_elements(seen.description -> 'columns') old
            FULL JOIN jsonb_array_elements(later -> 'columns') new
              ON old -> CASE WHEN is_same_lineage THEN 'number' ELSE 'name' END = new -> CASE WHEN is_same_lineage THEN 'number' ELSE 'name' END
        )
        SELECT coalesce(jsonb_object_agg(old_name, today) FILTER (WHERE old_name IS NOT NULL AND today IS NOT NULL), '{}') AS todays,
               coalesce(array_agg(old_name) FILTER (WHERE old_name IS NOT NULL AND old_name IS DISTINCT FROM today), '{}') AS stale,
               coalesce(array_agg(old_name) FILTER (WHERE old_name <> today), '{}') AS old_names,
               coalesce(array_agg(today) FILTER (WHERE old_name <> today), '{}') AS new_names,
               difflog.image_of(array_agg(today) FILTER (WHERE old IS NULL AND today IS NOT NULL AND NOT is_hidden),
                                array_agg(new ->> 'fill') FILTER (WHERE old IS NULL AND today IS NOT NULL AND NOT is_hidden)) AS fill,
               jsonb_object_agg(today, jsonb_build_object('is_array', new -> 'enum' ->> 'form' = 'array', 'to', renamed))
                   FILTER (WHERE today IS NOT NULL AND renamed IS NOT NULL AND new -> 'enum' ->> 'form' <> 'nested') AS labels,
               bool_or(old -> 'type' <> new -> 'type' OR renamed IS NOT NULL) IS TRUE AS is_retyped,
               min(CASE WHEN today IS NULL OR is_hidden THEN NULL
                        WHEN was_hidden THEN format('column "%s" was excluded', today)
                        WHEN old -> 'type' <> new -> 'type' AND NOT (old ->> 'type' IN ('text', 'character varying') AND new ->> 'type' IN ('text', 'character varying'))
                            THEN format('the type of column "%s" changed', today)
                        WHEN renamed IS NOT NULL AND new -> 'enum' ->> 'form' = 'nested'
                            THEN format('an enum label inside column "%s" was renamed', today)
                        WHEN is_rewritten AND old -> 'version' IS DISTINCT FROM new -> 'version' AND (old -> 'default' = new -> 'default') IS NOT TRUE
                            THEN format('ALTER TABLE rewrote column "%s"', today)
                   END) AS ended_by
        INTO pair FROM matched;

        todays := pair.todays;
        fill := coalesce(fill || pair.fill, fill);
        labels := pair.labels;
        is_retyped := is_retyped OR pair.is_retyped;
        shape := seen.shape;
        upgrade := CASE WHEN is_retyped OR fill <> '' OR pair.stale <> '{}' OR labels IS NOT NULL
                        THEN (pair.stale, pair.old_names, pair.new_names, fill, labels)::difflog.upgrade END;
        key := (SELECT array_agg(todays ->> name) FROM jsonb_array_elements_text(seen.description -> 'key') name);
        ended_by := pair.ended_by;
        RETURN NEXT;
        later := seen.description;
        ended_at := seen.first_at;
    END LOOP;
END $$;

CREATE FUNCTION difflog.spelled(table_id integer, names text[], texts text[]) RETURNS public.hstore
    LANGUAGE plpgsql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    given difflog.image := difflog.image_of(names, texts);
    relation regclass := difflog.relation(table_id);
BEGIN
    IF (SELECT has_schema_privilege(relnamespace, 'USAGE') FROM pg_class WHERE oid = relation) THEN
        EXECUTE format('SELECT $1 || difflog.only(difflog.logged_image(difflog.populate(difflog.blank(NULL::%s), $1)), $2)', relation)
        INTO given USING given, names;
    END IF;
    RETURN given;
END $_$;

CREATE FUNCTION difflog.statement_source() RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN '
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    sample record;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    @enqueue_one FROM (SELECT @images LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM @rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(@id)) AND current_setting(''session_replication_role'') <> ''replica'';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM @rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := @layout;
    IF layout.is_child OR current_setting(''session_replication_role'') = ''replica'' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval(''difflog.changeset_id'');
    IF size <= difflog.indexed_changes() THEN
        @narrow;
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = ''UPDATE'' THEN
            EXECUTE difflog.sample_query() INTO sample;
            EXECUTE difflog.wide_statement(@id, difflog.update_query(sample.columns, sample.usual)) INTO total USING changeset_id, layout;
        ELSE
            EXECUTE difflog.wide_statement(@id, difflog.changes_query(lower(TG_OP))) INTO total USING changeset_id, layout;
        END IF;
        writers_settings := difflog.swap_planner_settings(writers_settings);
    END IF;
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, @id, TG_RELID, layout, total);
    END IF;
    RETURN NULL;
END
'::text;

CREATE FUNCTION difflog.swap_planner_settings(INOUT settings text[] DEFAULT '{off,off,32MB}'::text[]) RETURNS text[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    previous text[] := ARRAY[current_setting('jit'), current_setting('enable_mergejoin'), current_setting('work_mem')];
BEGIN
    settings := ARRAY[set_config('jit', settings[1], true), set_config('enable_mergejoin', settings[2], true), set_config('work_mem', settings[3], true)];
    settings := previous;
END $$;

CREATE FUNCTION difflog.table_id(relation regclass) RETURNS integer
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT t.id FROM difflog.tracked t WHERE t.relation = $1 AND difflog.relation(t.id) = $1
$_$;

CREATE FUNCTION difflog.take_turn() RETURNS void
    LANGUAGE sql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT pg_advisory_xact_lock(hashtext('pgdifflog'), hashtext('migrate'))
$$;

CREATE FUNCTION difflog.track(relation regclass, exclude text[] DEFAULT NULL::text[], keep interval DEFAULT NULL::interval, readers text[] DEFAULT NULL::text[]) RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
    table_id integer;
    entry difflog.tracked;
    gap text;
BEGIN
    PERFORM difflog.take_turn(), difflog.check_trackable(relation);
    IF keep < '0' THEN
        RAISE invalid_parameter_value USING MESSAGE = 'keep cannot be negative';
    END IF;
    table_id := difflog.table_id(relation);
    IF table_id IS NULL THEN
        INSERT INTO difflog.tracked (relation, name) VALUES (relation, relation::text) RETURNING id INTO table_id;
        PERFORM difflog.create_log(table_id);
        gap := 'the table was not tracked yet';
    END IF;
    SELECT * INTO entry FROM difflog.tracked WHERE id = table_id;
    gap := coalesce(gap, CASE WHEN NOT entry.active THEN 'the table was untracked for a time' END,
                    (SELECT min(fault) FROM difflog.faults(table_id) WHERE is_gap));
    exclude := coalesce(exclude, entry.exclude);

    -- No writer may be under way with the old columns once the new ones are in force.
    IF exclude <> entry.exclude THEN
        EXECUTE format('LOCK TABLE %s IN SHARE ROW EXCLUSIVE MODE', relation);
    END IF;
    PERFORM difflog.mark_excluded(table_id, relation, exclude);
    PERFORM difflog.install_triggers(table_id, relation, exclude);
    PERFORM difflog.name_log(table_id), difflog.admit_readers(table_id, coalesce(readers, entry.readers));
    IF gap IS NOT NULL AND EXISTS (SELECT FROM difflog.unsealed u WHERE u.table_id = table_id) THEN
        PERFORM difflog.seal(); -- or the sealer would bring back the partitions that observe drops
    END IF;
    PERFORM difflog.observe(table_id, relation, exclude);

    UPDATE difflog.tracked t SET name = relation::text, log_oid = t.log, active = true, keep = nullif(coalesce(keep, t.keep), '0')
    WHERE t.id = table_id AND (t.name, t.log_oid, t.active, t.keep) IS DISTINCT FROM (relation::text, t.log::oid, true, nullif(coalesce(keep, t.keep), '0'));
    IF gap IS NOT NULL THEN
        PERFORM difflog.note_gap(table_id, clock_timestamp(), gap);
        UPDATE difflog.tracked t SET mendings = mendings + 1 WHERE t.id = table_id;
    END IF;
    RETURN table_id;
END $$;

CREATE FUNCTION difflog.tree(root regclass) RETURNS SETOF regclass
    LANGUAGE sql STABLE STRICT ROWS 5
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    WITH RECURSIVE tree (member) AS (SELECT root::oid UNION SELECT inhrelid FROM tree JOIN pg_inherits ON inhparent = member)
    SELECT member FROM tree
$$;

CREATE FUNCTION difflog.unlogged_columns(table_id integer, relation regclass, excluded text[]) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
BEGIN
    RETURN difflog.hidden_columns(table_id, excluded) || difflog.virtual_columns(relation);
END $$;

CREATE FUNCTION difflog.untrack(relation regclass) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
DECLARE
    table_id integer := difflog.table_id(relation);
    consumers text := (SELECT string_agg(name, ', ' ORDER BY name) FROM difflog.consumer c WHERE c.table_id = difflog.table_id($1));
    item record;
BEGIN
    PERFORM difflog.take_turn();
    IF table_id IS NULL THEN
        RAISE undefined_object USING MESSAGE = format('%s is not tracked', relation);
    ELSIF consumers IS NOT NULL THEN
        RAISE dependent_objects_still_exist USING MESSAGE = format('%s has consumers, which would miss its changes: %s', relation, consumers),
            HINT = 'Take them out of the config and run pgdifflog migrate --prune first.';
    END IF;
    FOR item IN SELECT * FROM difflog.present_triggers(table_id) WHERE NOT is_copy LOOP
        EXECUTE format('DROP TRIGGER %I ON %s', item.name, item.relation);
    END LOOP;
    UPDATE difflog.tracked t SET active = false, name = $1::text WHERE t.id = table_id;
END $_$;

CREATE FUNCTION difflog.update_query(columns text[], usual text[]) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT format($query$
        SELECT n, ro - rn AS ro, rn
        FROM (SELECT n.n, CASE WHEN record_image_eq(ROW(%2$s), ROW(%3$s)) THEN OPERATOR(difflog.#) (usual.*) ELSE OPERATOR(difflog.#) (was.*) END AS ro,
                     OPERATOR(difflog.#) (becomes.*) AS rn
              FROM (SELECT row_number() OVER () AS n %1$s FROM old_rows) o FULL JOIN (SELECT row_number() OVER () AS n %1$s FROM new_rows) n USING (n),
                   LATERAL (SELECT %4$s) usual, LATERAL (SELECT %5$s) was, LATERAL (SELECT %6$s) becomes
              OFFSET 0) imaged$query$,
        string_agg(format(', %I AS c%s', name, i), ''),
        string_agg('o.c' || i, ', ') FILTER (WHERE NOT is_usual), string_agg('n.c' || i, ', ') FILTER (WHERE NOT is_usual),
        string_agg('o.' || named, ', ') FILTER (WHERE is_usual), string_agg('o.' || named, ', '), string_agg('n.' || named, ', '))
    FROM unnest(columns) WITH ORDINALITY given (name, i), LATERAL (SELECT name = ANY (usual), format('c%s AS %I', i, name)) c (is_usual, named)
$_$;

CREATE FUNCTION difflog.upgraded(image public.hstore, upgrade difflog.upgrade) RETURNS public.hstore
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN (upgrade IS NOT DISTINCT FROM NULL) THEN image ELSE difflog.apply_upgrade(image, upgrade) END;

CREATE FUNCTION difflog.upgraded_names(names text[], upgrade difflog.upgrade) RETURNS text[]
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN CASE WHEN ((names IS NULL) OR (upgrade IS NOT DISTINCT FROM NULL)) THEN names ELSE ARRAY(SELECT COALESCE((upgraded_names.upgrade).new_names[array_position((upgraded_names.upgrade).old_names, name.name)], name.name) AS "coalesce" FROM unnest(upgraded_names.names) name(name)) END;

CREATE FUNCTION difflog.virtual_columns(relation regclass) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT array_agg(difflog.column_name(relation, attnum)) FROM pg_attribute WHERE attrelid = relation AND attgenerated = 'v' AND NOT attisdropped
$$;

CREATE FUNCTION difflog.wanted_triggers(table_id integer, root regclass) RETURNS TABLE(relation regclass, name text, definition text)
    LANGUAGE sql STABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    WITH member AS (SELECT c.oid::regclass AS relation, relkind, relispartition FROM difflog.tree(root) m JOIN pg_class c ON c.oid = m),
         tree AS (SELECT bool_or(relation <> root OR relkind = 'p') AS is_parent FROM member)
    SELECT relation, name,
           -- Postgres itself copies a row trigger to each partition.
           CASE WHEN suffix <> 'rows' OR relation = root OR NOT relispartition THEN
               format('CREATE TRIGGER %I %s ON %s %s EXECUTE FUNCTION difflog.%I()', name, events, relation, manner,
                      difflog.capture_name(table_id, CASE WHEN suffix IN ('insert', 'update', 'delete') THEN suffix ELSE 'rows' END))
           END
    FROM member, tree,
    LATERAL (VALUES
        ('insert', NOT is_parent, 'AFTER INSERT', 'REFERENCING NEW TABLE new_rows'),
        ('update', NOT is_parent, 'AFTER UPDATE', 'REFERENCING OLD TABLE old_rows NEW TABLE new_rows'),
        ('delete', NOT is_parent, 'AFTER DELETE', 'REFERENCING OLD TABLE old_rows'),
        ('row', NOT is_parent, 'AFTER INSERT OR UPDATE OR DELETE', format('FOR EACH ROW WHEN (difflog."by_row$%s"(%L))', table_id, root)),
        ('rows', is_parent, 'AFTER INSERT OR UPDATE OR DELETE', 'FOR EACH ROW'),
        ('truncate', relkind <> 'f', 'BEFORE TRUNCATE', '')
    ) kind (suffix, is_wanted, events, manner),
    format('difflog_%s_%s', table_id, suffix) name
    WHERE is_wanted
$_$;

CREATE FUNCTION difflog.wide_statement(table_id integer, changes_query text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $_$
    SELECT format($insert$
        WITH logged AS (%2$s
            RETURNING n, CASE key_hash WHEN 0 THEN difflog.key_hash(NULL, coalesce(rn, ro), ($2).key) ELSE key_hash END AS hash,
                      CASE key_hash WHEN 0 THEN difflog.key_hash(NULL, difflog.old_image(ro, rn), ($2).key) END AS old_hash,
                      CASE WHEN rn IS NOT NULL THEN array_cat(difflog.names(ro), hidden) END COLLATE "C" AS changed
        ), keys AS (
            INSERT INTO difflog.key_directory (table_id, bucket, changeset, hashes, places)
            SELECT %1$s, difflog.bucket(hash), $1, array_agg(hash), array_agg(n)
            FROM (SELECT n, hash FROM logged UNION ALL SELECT n, old_hash FROM logged WHERE old_hash <> hash) listed
            WHERE n > difflog.indexed_changes() AND hash IS NOT NULL
            GROUP BY 2, n >> 16
        ), kinds AS (
            SELECT n / difflog.block_size() AS block, changed, count(*) AS changes FROM logged GROUP BY 1, 2
        ), columns AS (
            INSERT INTO difflog.changed_column (changeset, name, blocks)
            SELECT $1, name, array_agg(block) FROM (SELECT DISTINCT unnest(changed) AS name, block FROM kinds) found GROUP BY name
        )
        SELECT coalesce(sum(changes), 0) FROM kinds$insert$, table_id, difflog.narrow_statement(table_id, changes_query))
$_$;

CREATE FUNCTION difflog.without(image public.hstore, columns text[], upgrade difflog.upgrade) RETURNS public.hstore
    LANGUAGE sql IMMUTABLE
    SET search_path TO 'pg_catalog', 'difflog', 'pg_temp'
    AS $$
    SELECT image - ARRAY(SELECT name FROM unnest(difflog.names(image)) name
                         WHERE columns IS NULL OR difflog.upgraded_names(ARRAY[name], upgrade) <@ columns
                            OR name = ANY (columns) AND name <> ALL (coalesce((upgrade).old_names, '{}')))
$$;

CREATE FUNCTION public.check_stock() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM public.pass('stock', NEW.id > 2);
    RETURN NULL;
END $$;

CREATE FUNCTION public.pass(gate text, must boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $_$
DECLARE
    code text := (SELECT s.sqlstate FROM public.shut s WHERE s.gate = $1 AND must);
BEGIN
    IF code IS NOT NULL THEN
        RAISE USING ERRCODE = code, MESSAGE = format('gate %s is shut', gate);
    END IF;
    RETURN true;
END $_$;

CREATE AGGREGATE difflog.all_names(text[]) (
    SFUNC = difflog.name_union,
    STYPE = text[]
);

CREATE OPERATOR difflog.# (
    FUNCTION = public.hstore,
    RIGHTARG = record
);

CREATE OPERATOR difflog.#= (
    FUNCTION = public.populate_record,
    LEFTARG = anyelement,
    RIGHTARG = public.hstore
);

CREATE OPERATOR difflog.- (
    FUNCTION = public.delete,
    LEFTARG = public.hstore,
    RIGHTARG = text[]
);

CREATE OPERATOR difflog.-> (
    FUNCTION = public.fetchval,
    LEFTARG = public.hstore,
    RIGHTARG = text
);

CREATE OPERATOR difflog.<> (
    FUNCTION = public.hstore_ne,
    LEFTARG = public.hstore,
    RIGHTARG = public.hstore
);

CREATE OPERATOR difflog.= (
    FUNCTION = public.hstore_eq,
    LEFTARG = public.hstore,
    RIGHTARG = public.hstore
);

CREATE OPERATOR difflog.? (
    FUNCTION = public.exist,
    LEFTARG = public.hstore,
    RIGHTARG = text
);

CREATE OPERATOR difflog.@> (
    FUNCTION = public.hs_contains,
    LEFTARG = public.hstore,
    RIGHTARG = public.hstore
);

CREATE TABLE difflog.alert (
    subject text NOT NULL,
    sent_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE difflog.attribution (
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL,
    began timestamp with time zone DEFAULT now() NOT NULL,
    run bigint,
    origin text
);

ALTER TABLE ONLY difflog.attribution REPLICA IDENTITY FULL;

CREATE TABLE difflog.changed_column (
    changeset bigint NOT NULL,
    name text NOT NULL,
    blocks integer[] NOT NULL
);

CREATE TABLE difflog.changeset (
    id bigint NOT NULL,
    "position" bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    shape bigint NOT NULL,
    run bigint,
    table_id integer NOT NULL,
    changes integer NOT NULL,
    truncated boolean NOT NULL,
    incomplete boolean NOT NULL,
    role text NOT NULL,
    login text NOT NULL,
    actor text,
    origin text
);

CREATE SEQUENCE difflog.changeset_id
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

CREATE TABLE difflog."images$1" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$1" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$1" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$1" REPLICA IDENTITY FULL;

CREATE TABLE difflog.unsealed (
    id bigint DEFAULT nextval('difflog.changeset_id'::regclass),
    xid xid8 DEFAULT pg_current_xact_id(),
    began timestamp with time zone DEFAULT now(),
    at timestamp with time zone DEFAULT clock_timestamp(),
    shape bigint,
    table_id integer,
    changes integer DEFAULT 1,
    part regclass,
    login text DEFAULT SESSION_USER,
    set_role text DEFAULT current_setting('role'::text),
    actor text DEFAULT current_setting('difflog.actor'::text, true),
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    description jsonb,
    truncated boolean,
    incomplete boolean
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='2000', autovacuum_vacuum_cost_delay='0', toast_tuple_target='8160');
ALTER TABLE ONLY difflog.unsealed ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog.unsealed ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog.unsealed REPLICA IDENTITY FULL;

CREATE VIEW difflog.pending AS
 SELECT u.id,
    NULL::bigint AS "position",
    u.at,
    t.ended_at,
    u.shape,
    a.run,
    u.table_id,
    u.changes,
    (u.truncated IS TRUE) AS truncated,
    (u.incomplete IS TRUE) AS incomplete,
    COALESCE(NULLIF(u.set_role, 'none'::text), u.login) AS role,
    u.login,
    NULLIF(u.actor, ''::text) AS actor,
    a.origin,
    u.ro,
    u.rn,
    u.hidden,
    u.xid,
    u.began,
    t.last_id,
    u.part,
    u.description
   FROM ((difflog.unsealed u
     LEFT JOIN ( SELECT unsealed.xid,
            unsealed.began,
            max(unsealed.id) AS last_id,
            GREATEST(max(unsealed.at),
                CASE
                    WHEN ((current_setting('track_commit_timestamp'::text))::boolean AND (unsealed.began > pg_postmaster_start_time())) THEN pg_xact_commit_timestamp((unsealed.xid)::xid)
                    ELSE NULL::timestamp with time zone
                END) AS ended_at
           FROM difflog.unsealed
          GROUP BY unsealed.xid, unsealed.began) t USING (xid, began))
     LEFT JOIN ( SELECT attribution.xid,
            attribution.began,
            max(attribution.run) AS run,
            max(attribution.origin) AS origin
           FROM difflog.attribution
          GROUP BY attribution.xid, attribution.began) a USING (xid, began));

CREATE VIEW difflog."client$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$1" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 1)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$1".changeset,
            "images$1".n,
            "images$1".key_hash,
            "images$1".ro,
            "images$1".rn,
            "images$1".hidden,
            "images$1".erased
           FROM difflog."images$1"
          WHERE ("images$1".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 1) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 1) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE TABLE difflog.consumer (
    id integer NOT NULL,
    name text NOT NULL,
    table_id integer NOT NULL,
    kind text NOT NULL,
    origin text NOT NULL,
    "position" bigint NOT NULL,
    handled_at timestamp with time zone,
    offered bigint DEFAULT 0 NOT NULL,
    definition text NOT NULL,
    unlogged text DEFAULT ''::text NOT NULL,
    backfill_started timestamp with time zone,
    backfill_after text[],
    proven boolean DEFAULT false NOT NULL,
    refusals integer DEFAULT 0 NOT NULL,
    error text,
    stopped_at timestamp with time zone,
    retry_at timestamp with time zone,
    CONSTRAINT consumer_kind_check CHECK ((kind = ANY (ARRAY['derive'::text, 'sql'::text, 'webhook'::text, 'go'::text])))
)
WITH (fillfactor='20');
ALTER TABLE ONLY difflog.consumer ALTER COLUMN backfill_after SET STATISTICS 0;
ALTER TABLE ONLY difflog.consumer ALTER COLUMN error SET STATISTICS 0;

ALTER TABLE difflog.consumer ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME difflog.consumer_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE difflog.consumer_part (
    consumer_id integer NOT NULL,
    part bigint NOT NULL,
    "position" bigint NOT NULL,
    changes bigint NOT NULL,
    tangled boolean NOT NULL,
    changesets bigint[] NOT NULL,
    firsts integer[] NOT NULL,
    lasts integer[] NOT NULL,
    sides integer[] NOT NULL
);

CREATE TABLE difflog.dead_letter (
    id bigint NOT NULL,
    consumer_id integer NOT NULL,
    table_id integer NOT NULL,
    changeset bigint NOT NULL,
    ordinal bigint NOT NULL,
    shape bigint,
    ro difflog.image,
    rn difflog.image,
    hidden text[],
    at timestamp with time zone NOT NULL,
    role text,
    actor text,
    run bigint,
    error text,
    attempts integer NOT NULL,
    failed_at timestamp with time zone DEFAULT now() NOT NULL,
    superseded boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY difflog.dead_letter ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog.dead_letter ALTER COLUMN rn SET STATISTICS 0;
ALTER TABLE ONLY difflog.dead_letter ALTER COLUMN error SET STATISTICS 0;

ALTER TABLE difflog.dead_letter ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME difflog.dead_letter_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE difflog.erasure (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    role text DEFAULT CURRENT_USER NOT NULL,
    login text DEFAULT SESSION_USER NOT NULL,
    table_name text NOT NULL,
    key_columns text[] NOT NULL,
    columns text[],
    changes bigint NOT NULL
);

ALTER TABLE difflog.erasure ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME difflog.erasure_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE difflog."images$2" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$2" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$2" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$2" REPLICA IDENTITY FULL;

CREATE TABLE difflog."images$3" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$3" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$3" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$3" REPLICA IDENTITY FULL;

CREATE TABLE difflog."images$4" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$4" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$4" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$4" REPLICA IDENTITY FULL;

CREATE TABLE difflog."images$5" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$5" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$5" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$5" REPLICA IDENTITY FULL;

CREATE TABLE difflog."images$6" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$6" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$6" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$6" REPLICA IDENTITY FULL;

CREATE TABLE difflog."images$7" (
    changeset bigint,
    n integer,
    key_hash integer,
    ro public.hstore,
    rn public.hstore,
    hidden text[],
    erased boolean
)
WITH (autovacuum_vacuum_scale_factor='0.05', toast_tuple_target='8160');
ALTER TABLE ONLY difflog."images$7" ALTER COLUMN ro SET STATISTICS 0;
ALTER TABLE ONLY difflog."images$7" ALTER COLUMN rn SET STATISTICS 0;

ALTER TABLE ONLY difflog."images$7" REPLICA IDENTITY FULL;

CREATE VIEW difflog."item$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$5" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 5)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$5".changeset,
            "images$5".n,
            "images$5".key_hash,
            "images$5".ro,
            "images$5".rn,
            "images$5".hidden,
            "images$5".erased
           FROM difflog."images$5"
          WHERE ("images$5".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 5) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 5) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE TABLE difflog.key_directory (
    changeset bigint NOT NULL,
    table_id integer NOT NULL,
    bucket integer NOT NULL,
    hashes integer[] NOT NULL,
    places integer[] NOT NULL
);
ALTER TABLE ONLY difflog.key_directory ALTER COLUMN hashes SET STATISTICS 0;
ALTER TABLE ONLY difflog.key_directory ALTER COLUMN places SET STATISTICS 0;

ALTER TABLE ONLY difflog.key_directory REPLICA IDENTITY FULL;

CREATE TABLE difflog.part (
    table_id integer NOT NULL,
    relation regclass NOT NULL,
    first_at timestamp with time zone NOT NULL,
    attachment text[]
);

CREATE VIEW difflog."price$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$4" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 4)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$4".changeset,
            "images$4".n,
            "images$4".key_hash,
            "images$4".ro,
            "images$4".rn,
            "images$4".hidden,
            "images$4".erased
           FROM difflog."images$4"
          WHERE ("images$4".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 4) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 4) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE VIEW difflog."reading$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$2" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 2)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$2".changeset,
            "images$2".n,
            "images$2".key_hash,
            "images$2".ro,
            "images$2".rn,
            "images$2".hidden,
            "images$2".erased
           FROM difflog."images$2"
          WHERE ("images$2".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 2) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 2) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE TABLE difflog.run (
    id bigint NOT NULL,
    kind text NOT NULL,
    job text,
    scheduled_for timestamp with time zone,
    attempt integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    role text DEFAULT CURRENT_USER NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    alive_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    finished_at timestamp with time zone,
    in_chunks boolean DEFAULT false NOT NULL,
    interrupted boolean DEFAULT false NOT NULL,
    guard text,
    error text,
    tables jsonb DEFAULT '[]'::jsonb NOT NULL,
    reverts bigint,
    unlogged text[],
    expired boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY difflog.run ALTER COLUMN error SET STATISTICS 0;

ALTER TABLE difflog.run ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME difflog.run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE difflog.schedule (
    job text NOT NULL,
    timetable text NOT NULL,
    since timestamp with time zone NOT NULL,
    failed_for timestamp with time zone,
    failed_attempt integer,
    retry_at timestamp with time zone
);

CREATE VIEW difflog."scrap$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$7" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 7)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$7".changeset,
            "images$7".n,
            "images$7".key_hash,
            "images$7".ro,
            "images$7".rn,
            "images$7".hidden,
            "images$7".erased
           FROM difflog."images$7"
          WHERE ("images$7".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 7) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 7) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE TABLE difflog.sealer (
    singleton boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT sealer_singleton_check CHECK (singleton)
);

CREATE TABLE difflog.shape (
    table_id integer NOT NULL,
    id bigint NOT NULL,
    first_at timestamp with time zone NOT NULL,
    description jsonb NOT NULL
);

CREATE VIEW difflog."stock$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$3" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 3)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$3".changeset,
            "images$3".n,
            "images$3".key_hash,
            "images$3".ro,
            "images$3".rn,
            "images$3".hidden,
            "images$3".erased
           FROM difflog."images$3"
          WHERE ("images$3".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 3) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 3) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

CREATE VIEW difflog."town$log" WITH (security_barrier='true') AS
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    (l.erased IS TRUE) AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM (difflog.changeset c
     JOIN difflog."images$6" l ON ((l.changeset = c.id)))
  WHERE (c.table_id = 6)
UNION ALL
 SELECT difflog.old_image(l.ro, l.rn) AS ro,
    l.rn,
    l.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    l.n,
    c.ended_at,
    c.shape
   FROM difflog.pending c,
    LATERAL ( SELECT "images$6".changeset,
            "images$6".n,
            "images$6".key_hash,
            "images$6".ro,
            "images$6".rn,
            "images$6".hidden,
            "images$6".erased
           FROM difflog."images$6"
          WHERE ("images$6".changeset = c.id)
         OFFSET 0) l
  WHERE ((c.table_id = 6) AND (c.ro IS NULL) AND (c.rn IS NULL))
UNION ALL
 SELECT difflog.old_image(c.ro, c.rn) AS ro,
    c.rn,
    c.hidden,
    false AS erased,
    c.at,
    c.role,
    c.login,
    c.actor,
    c.run,
    c."position",
    c.id AS changeset,
    1 AS n,
    c.ended_at,
    c.shape
   FROM difflog.pending c
  WHERE ((c.table_id = 6) AND ((c.ro IS NOT NULL) OR (c.rn IS NOT NULL)));

ALTER TABLE difflog.tracked ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME difflog.tracked_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE difflog.version (
    version integer NOT NULL,
    brought_hstore boolean NOT NULL
);

CREATE TABLE public.price (
    code text NOT NULL,
    amount integer
);

CREATE VIEW difflog_consumer_1.changes AS
 SELECT difflog.op((b.ro)::public.hstore, (b.rn)::public.hstore) AS op,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.price) AS blank), (b.ro)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.price) AS blank), (b.ro)::public.hstore)
        END AS ro,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.price) AS blank), (b.rn)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.price) AS blank), (b.rn)::public.hstore)
        END AS rn,
    difflog.changed((b.ro)::public.hstore, (b.rn)::public.hstore, b.hidden) AS changed,
    b.at,
    b.role,
    b.actor,
    b.run
   FROM difflog.batch() b(i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
  ORDER BY b.i
 OFFSET 0;

CREATE TABLE public.item (
    id integer NOT NULL,
    a integer,
    b integer
);

CREATE VIEW difflog_consumer_2.changes AS
 SELECT difflog.op((b.ro)::public.hstore, (b.rn)::public.hstore) AS op,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.item) AS blank), (b.ro)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.item) AS blank), (b.ro)::public.hstore)
        END AS ro,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.item) AS blank), (b.rn)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.item) AS blank), (b.rn)::public.hstore)
        END AS rn,
    difflog.changed((b.ro)::public.hstore, (b.rn)::public.hstore, b.hidden) AS changed,
    b.at,
    b.role,
    b.actor,
    b.run
   FROM difflog.batch() b(i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
  ORDER BY b.i
 OFFSET 0;

CREATE VIEW difflog_consumer_3.changes AS
 SELECT difflog.op((b.ro)::public.hstore, (b.rn)::public.hstore) AS op,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.price) AS blank), (b.ro)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.price) AS blank), (b.ro)::public.hstore)
        END AS ro,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.price) AS blank), (b.rn)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.price) AS blank), (b.rn)::public.hstore)
        END AS rn,
    difflog.changed((b.ro)::public.hstore, (b.rn)::public.hstore, b.hidden) AS changed,
    b.at,
    b.role,
    b.actor,
    b.run
   FROM difflog.batch() b(i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
  ORDER BY b.i
 OFFSET 0;

CREATE TABLE public.client (
    id integer NOT NULL,
    full_name text,
    mood public.mood,
    code text
);

CREATE VIEW difflog_consumer_4.changes AS
 SELECT difflog.op((b.ro)::public.hstore, (b.rn)::public.hstore) AS op,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.client) AS blank), (b.ro)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.client) AS blank), (b.ro)::public.hstore)
        END AS ro,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.client) AS blank), (b.rn)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.client) AS blank), (b.rn)::public.hstore)
        END AS rn,
    difflog.changed((b.ro)::public.hstore, (b.rn)::public.hstore, b.hidden) AS changed,
    b.at,
    b.role,
    b.actor,
    b.run
   FROM difflog.batch() b(i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
  ORDER BY b.i
 OFFSET 0;

CREATE TABLE public.town (
    id integer NOT NULL
);

CREATE VIEW difflog_consumer_5.changes AS
 SELECT difflog.op((b.ro)::public.hstore, (b.rn)::public.hstore) AS op,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.town) AS blank), (b.ro)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.town) AS blank), (b.ro)::public.hstore)
        END AS ro,
        CASE
            WHEN b.stale THEN difflog.salvage(( SELECT difflog.blank(NULL::public.town) AS blank), (b.rn)::public.hstore)
            ELSE difflog.populate(( SELECT difflog.blank(NULL::public.town) AS blank), (b.rn)::public.hstore)
        END AS rn,
    difflog.changed((b.ro)::public.hstore, (b.rn)::public.hstore, b.hidden) AS changed,
    b.at,
    b.role,
    b.actor,
    b.run
   FROM difflog.batch() b(i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run)
  ORDER BY b.i
 OFFSET 0;

CREATE TABLE public.delivery (
    id integer NOT NULL
);

CREATE TABLE public.moment (
    name text,
    at timestamp with time zone DEFAULT clock_timestamp()
);

CREATE TABLE public.price_label (
    code text NOT NULL,
    label text
);

CREATE TABLE public.reading (
    id integer NOT NULL,
    level numeric
)
PARTITION BY RANGE (id);

CREATE TABLE public.reading_high (
    id integer NOT NULL,
    level numeric
);

CREATE TABLE public.reading_low (
    id integer NOT NULL,
    level numeric
);

CREATE TABLE public.seen (
    n integer NOT NULL,
    consumer text,
    change text
);

CREATE SEQUENCE public.seen_n_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.seen_n_seq OWNED BY public.seen.n;

CREATE TABLE public.shut (
    gate text,
    sqlstate text
);

CREATE TABLE public.stock (
    id integer NOT NULL
);

CREATE TABLE public.tick (
    id integer NOT NULL
);

ALTER TABLE ONLY public.reading ATTACH PARTITION public.reading_high FOR VALUES FROM (10) TO (20);

ALTER TABLE ONLY public.reading ATTACH PARTITION public.reading_low FOR VALUES FROM (0) TO (10);

ALTER TABLE ONLY public.seen ALTER COLUMN n SET DEFAULT nextval('public.seen_n_seq'::regclass);

INSERT INTO difflog.attribution VALUES
	('822', '2027-01-02 15:48:21.06949+00', NULL, 'items #2'),
	('827', '2027-01-02 15:48:21.198615+00', NULL, 'towns #5'),
	('837', '2027-01-02 15:48:30.050637+00', 11, NULL);

INSERT INTO difflog.changed_column VALUES
	(12, 'a', '{0}'),
	(12, 'b', '{0}');

INSERT INTO difflog.changeset VALUES
	(2, 1, '2027-01-02 15:48:18.252294+00', '2027-01-02 15:48:18.252294+00', 4224799930034868353, NULL, 1, 2, false, false, 'postgres', 'postgres', NULL, NULL),
	(3, 2, '2027-01-02 15:48:18.344124+00', '2027-01-02 15:48:18.344124+00', 4224799930034868353, NULL, 1, 1, false, false, 'postgres', 'postgres', 'billing', NULL),
	(4, 3, '2027-01-02 15:48:18.424941+00', '2027-01-02 15:48:18.424941+00', 4224799930034868353, NULL, 1, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(5, 4, '2027-01-02 15:48:18.678511+00', '2027-01-02 15:48:18.678511+00', 4224799930034868353, NULL, 1, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(6, 5, '2027-01-02 15:48:19.068817+00', '2027-01-02 15:48:19.068817+00', 5695820431679623683, NULL, 1, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(7, 6, '2027-01-02 15:48:19.101744+00', '2027-01-02 15:48:19.108007+00', -1866238260352982140, NULL, 2, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(8, 6, '2027-01-02 15:48:19.108007+00', '2027-01-02 15:48:19.108007+00', -1866238260352982140, NULL, 2, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(9, 7, '2027-01-02 15:48:19.146614+00', '2027-01-02 15:48:19.14967+00', -1866238260352982140, NULL, 2, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(10, 7, '2027-01-02 15:48:19.14967+00', '2027-01-02 15:48:19.14967+00', -1866238260352982140, NULL, 2, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(11, 8, '2027-01-02 15:48:19.222089+00', '2027-01-02 15:48:19.222089+00', -1866238260352982140, NULL, 2, 3, true, false, 'postgres', 'postgres', NULL, NULL),
	(12, 9, '2027-01-02 15:48:19.288763+00', '2027-01-02 15:48:19.288763+00', -3149802090929474112, NULL, 5, 1010, false, false, 'postgres', 'postgres', NULL, NULL),
	(13, 10, '2027-01-02 15:48:19.327292+00', '2027-01-02 15:48:19.327292+00', 8057584359070305256, NULL, 7, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(14, 11, '2027-01-02 15:48:19.43107+00', '2027-01-02 15:48:19.43107+00', 8610225237483107376, 1, 4, 2, false, false, 'postgres', 'postgres', NULL, NULL),
	(15, 12, '2027-01-02 15:48:19.942107+00', '2027-01-02 15:48:19.942107+00', 8610225237483107376, 2, 4, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(16, 13, '2027-01-02 15:48:20.230634+00', '2027-01-02 15:48:20.230634+00', 8610225237483107376, 3, 4, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(17, 14, '2027-01-02 15:48:20.637623+00', '2027-01-02 15:48:20.651561+00', 8610225237483107376, 6, 4, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(18, 14, '2027-01-02 15:48:20.651561+00', '2027-01-02 15:48:20.651561+00', 8610225237483107376, 6, 4, 1, false, false, 'postgres', 'postgres', NULL, NULL),
	(19, 15, '2027-01-02 15:48:20.930871+00', '2027-01-02 15:48:20.930871+00', 8834549137577982801, 9, 3, 2, false, false, 'postgres', 'postgres', NULL, NULL);

INSERT INTO difflog.consumer OVERRIDING SYSTEM VALUE VALUES
	(3, 'labels', 4, 'derive', 'labels #3', 11, '2027-01-02 15:48:19.742453+00', 0, '188e25b1c15fb0237d2246aa883a4f1b', '1/;', NULL, NULL, true, 0, NULL, NULL, NULL),
	(4, 'picky', 1, 'sql', 'picky #4', 4, '2027-01-02 15:48:18.594798+00', 0, 'a165111d66c205c6c5b16a1542443f11', '', NULL, NULL, true, 1, NULL, NULL, NULL),
	(2, 'items', 5, 'sql', 'items #2', 0, '2027-01-02 15:48:21.103255+00', 0, '8988c8320b52057d916f6a5210b366bd', '', NULL, NULL, true, 0, 'gate items is shut', '2027-01-02 15:48:21.136515+00', '2027-01-02 15:48:21.636515+00'),
	(1, 'events', 4, 'sql', 'events #1', 11, '2027-01-02 15:48:19.608507+00', 0, '7ad881c58ce9a2f021be994d37457589', '', NULL, NULL, true, 0, NULL, NULL, NULL),
	(5, 'towns', 6, 'sql', 'towns #5', 0, '2027-01-02 15:48:21.260826+00', 0, '72661e66bf432216d234f000469dd6ff', '', '2027-01-02 15:48:21.199869+00', '{id,2}', true, 0, 'gate towns is shut', '2027-01-02 15:48:21.278267+00', '2027-01-02 15:48:21.778267+00');

INSERT INTO difflog.consumer_part VALUES
	(2, 1, 9, 400, false, '{12}', '{401}', '{800}', '{0}'),
	(2, 2, 9, 210, false, '{12}', '{801}', '{1010}', '{0}');

INSERT INTO difflog.dead_letter VALUES
	(1, 4, 1, 5, 3, 4224799930034868353, NULL, '"id"=>"2", "mood"=>"sad", "name"=>"Bob"', NULL, '2027-01-02 15:48:18.678511+00', 'postgres', NULL, NULL, 'gate picky is shut', 2, '2027-01-02 15:48:18.809658+00', false);

INSERT INTO difflog.erasure OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-02 15:48:18.978559+00', 'postgres', 'postgres', 'public.client', '{id}', NULL, 2);

INSERT INTO difflog."images$1" VALUES
	(2, 1, -631133416, NULL, '"id"=>"1", "mood"=>"sad", "name"=>"Ann"', NULL, NULL),
	(3, 1, -631133416, '', '"id"=>"1", "mood"=>"sad", "name"=>"Ann"', '{pin}', NULL),
	(5, 1, -95190495, NULL, '"id"=>"2", "mood"=>"sad", "name"=>"Bob"', NULL, NULL),
	(2, 2, NULL, NULL, '', NULL, true),
	(4, 1, NULL, '', NULL, NULL, true),
	(6, 1, -631133416, '"full_name"=>"Ann"', '"id"=>"1", "mood"=>"low", "full_name"=>"Anna"', NULL, NULL);

INSERT INTO difflog."images$2" VALUES
	(11, 0, NULL, NULL, NULL, NULL, NULL),
	(11, 1, -643424883, '"id"=>"11", "level"=>"2.50"', NULL, NULL, NULL),
	(11, 2, -633628178, '"id"=>"12", "level"=>"1.0"', NULL, NULL, NULL),
	(10, 1, -633628178, NULL, '"id"=>"12", "level"=>"1.0"', NULL, NULL),
	(9, 1, -631133416, '"id"=>"1", "level"=>"1.0"', NULL, NULL, NULL),
	(8, 1, -643424883, NULL, '"id"=>"11", "level"=>"2.50"', NULL, NULL),
	(7, 1, -631133416, NULL, '"id"=>"1", "level"=>"1.0"', NULL, NULL);

INSERT INTO difflog."images$3" VALUES
	(19, 1, -631133416, NULL, '"id"=>"1"', NULL, NULL),
	(19, 2, -95190495, NULL, '"id"=>"2"', NULL, NULL);

INSERT INTO difflog."images$4" VALUES
	(14, 1, 1075015888, NULL, '"code"=>"a", "amount"=>"1"', NULL, NULL),
	(14, 2, -68821057, NULL, '"code"=>"b", "amount"=>"2"', NULL, NULL),
	(18, 1, 1903645017, NULL, '"code"=>"c", "amount"=>"3"', NULL, NULL),
	(17, 1, -68821057, '"code"=>"b", "amount"=>"2"', NULL, NULL, NULL),
	(16, 1, 1075015888, '"amount"=>"10"', '"code"=>"a", "amount"=>"1"', NULL, NULL),
	(15, 1, 1075015888, '"amount"=>"1"', '"code"=>"a", "amount"=>"10"', NULL, NULL),
	(20, 1, 698607129, NULL, '"code"=>"d", "amount"=>"4"', NULL, NULL),
	(20, 2, 2035879425, NULL, '"code"=>"e", "amount"=>"5"', NULL, NULL);

INSERT INTO difflog."images$5" VALUES
	(12, 1, -631133416, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1"', NULL, NULL),
	(12, 2, -95190495, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"2"', NULL, NULL),
	(12, 3, -1895345673, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"3"', NULL, NULL),
	(12, 4, -238146261, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"4"', NULL, NULL),
	(12, 5, 1343054389, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"5"', NULL, NULL),
	(12, 6, -9041781, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"6"', NULL, NULL),
	(12, 7, -1550461864, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"7"', NULL, NULL),
	(12, 8, 1978434719, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"8"', NULL, NULL),
	(12, 9, -537865505, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"9"', NULL, NULL),
	(12, 10, -98224050, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"10"', NULL, NULL),
	(12, 11, -643424883, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"11"', NULL, NULL),
	(12, 12, -633628178, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"12"', NULL, NULL),
	(12, 13, -236102957, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"13"', NULL, NULL),
	(12, 14, -377247078, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"14"', NULL, NULL),
	(12, 15, 556557915, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"15"', NULL, NULL),
	(12, 16, -1416656698, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"16"', NULL, NULL),
	(12, 17, 1121195492, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"17"', NULL, NULL),
	(12, 18, -1138404513, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"18"', NULL, NULL),
	(12, 19, -388920566, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"19"', NULL, NULL),
	(12, 20, 1496422589, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"20"', NULL, NULL),
	(12, 21, 1892396607, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"21"', NULL, NULL),
	(12, 22, -432265539, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"22"', NULL, NULL),
	(12, 23, -726874894, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"23"', NULL, NULL),
	(12, 24, -697489399, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"24"', NULL, NULL),
	(12, 25, 601560105, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"25"', NULL, NULL),
	(12, 26, -1985772812, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"26"', NULL, NULL),
	(12, 27, 1713599443, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"27"', NULL, NULL),
	(12, 28, 1226506675, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"28"', NULL, NULL),
	(12, 29, -83754347, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"29"', NULL, NULL),
	(12, 30, -757313861, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"30"', NULL, NULL),
	(12, 31, 1567338361, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"31"', NULL, NULL),
	(12, 32, 1697850423, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"32"', NULL, NULL),
	(12, 33, -2114455547, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"33"', NULL, NULL),
	(12, 34, -1481677518, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"34"', NULL, NULL),
	(12, 35, 828638587, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"35"', NULL, NULL),
	(12, 36, 1307018127, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"36"', NULL, NULL),
	(12, 37, 813218952, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"37"', NULL, NULL),
	(12, 38, 1063722796, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"38"', NULL, NULL),
	(12, 39, -635501034, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"39"', NULL, NULL),
	(12, 40, -1962582329, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"40"', NULL, NULL),
	(12, 41, -212897924, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"41"', NULL, NULL),
	(12, 42, 1865074653, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"42"', NULL, NULL),
	(12, 43, -635303883, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"43"', NULL, NULL),
	(12, 44, 20891668, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"44"', NULL, NULL),
	(12, 45, 509399565, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"45"', NULL, NULL),
	(12, 46, -1465819425, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"46"', NULL, NULL),
	(12, 47, -843411658, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"47"', NULL, NULL),
	(12, 48, 1165987359, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"48"', NULL, NULL),
	(12, 49, -1111155187, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"49"', NULL, NULL),
	(12, 50, -2097988247, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"50"', NULL, NULL),
	(12, 51, 342243679, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"51"', NULL, NULL),
	(12, 52, -1711899986, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"52"', NULL, NULL),
	(12, 53, 213436800, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"53"', NULL, NULL),
	(12, 54, 2112769944, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"54"', NULL, NULL),
	(12, 55, -1318351956, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"55"', NULL, NULL),
	(12, 56, -19937131, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"56"', NULL, NULL),
	(12, 57, -299365873, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"57"', NULL, NULL),
	(12, 58, -1228416542, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"58"', NULL, NULL),
	(12, 59, 93548807, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"59"', NULL, NULL),
	(12, 60, 1491665221, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"60"', NULL, NULL),
	(12, 61, 1414226576, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"61"', NULL, NULL),
	(12, 62, -935300932, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"62"', NULL, NULL),
	(12, 63, 1887257586, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"63"', NULL, NULL),
	(12, 64, 1372234499, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"64"', NULL, NULL),
	(12, 65, -1432902985, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"65"', NULL, NULL),
	(12, 66, -1997006915, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"66"', NULL, NULL),
	(12, 67, -308505102, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"67"', NULL, NULL),
	(12, 68, -997127116, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"68"', NULL, NULL),
	(12, 69, 148727210, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"69"', NULL, NULL),
	(12, 70, 554503229, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"70"', NULL, NULL),
	(12, 71, 1599924852, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"71"', NULL, NULL),
	(12, 72, -1075675901, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"72"', NULL, NULL),
	(12, 73, 780909497, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"73"', NULL, NULL),
	(12, 74, 112149917, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"74"', NULL, NULL),
	(12, 75, -1847508679, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"75"', NULL, NULL),
	(12, 76, 864331579, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"76"', NULL, NULL),
	(12, 77, 2028488414, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"77"', NULL, NULL),
	(12, 78, -168865021, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"78"', NULL, NULL),
	(12, 79, -1552384472, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"79"', NULL, NULL),
	(12, 80, -257654047, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"80"', NULL, NULL),
	(12, 81, -1369021108, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"81"', NULL, NULL),
	(12, 82, -1934790608, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"82"', NULL, NULL),
	(12, 83, 1815494299, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"83"', NULL, NULL),
	(12, 84, -1029600997, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"84"', NULL, NULL),
	(12, 85, -1416570422, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"85"', NULL, NULL),
	(12, 86, 485099107, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"86"', NULL, NULL),
	(12, 87, -115946423, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"87"', NULL, NULL),
	(12, 88, 61905560, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"88"', NULL, NULL),
	(12, 89, 733708942, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"89"', NULL, NULL),
	(12, 90, 1832864136, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"90"', NULL, NULL),
	(12, 91, -1831641604, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"91"', NULL, NULL),
	(12, 92, 196010969, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"92"', NULL, NULL),
	(12, 93, -581572961, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"93"', NULL, NULL),
	(12, 94, 485476389, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"94"', NULL, NULL),
	(12, 95, 1840620402, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"95"', NULL, NULL),
	(12, 96, -1758649835, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"96"', NULL, NULL),
	(12, 97, 1921045956, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"97"', NULL, NULL),
	(12, 98, -561105272, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"98"', NULL, NULL),
	(12, 99, -1202002516, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"99"', NULL, NULL),
	(12, 100, -889357034, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"100"', NULL, NULL),
	(12, 101, 92272818, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"101"', NULL, NULL),
	(12, 102, -1730464247, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"102"', NULL, NULL),
	(12, 103, 1820328767, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"103"', NULL, NULL),
	(12, 104, -1410869177, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"104"', NULL, NULL),
	(12, 105, 944182726, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"105"', NULL, NULL),
	(12, 106, -899476200, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"106"', NULL, NULL),
	(12, 107, -1946095827, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"107"', NULL, NULL),
	(12, 108, -736731736, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"108"', NULL, NULL),
	(12, 109, -484128821, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"109"', NULL, NULL),
	(12, 110, -390575469, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"110"', NULL, NULL),
	(12, 111, -97394194, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"111"', NULL, NULL),
	(12, 112, 1914350055, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"112"', NULL, NULL),
	(12, 113, -1170507488, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"113"', NULL, NULL),
	(12, 114, 1307577154, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"114"', NULL, NULL),
	(12, 115, -983978496, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"115"', NULL, NULL),
	(12, 116, -805902936, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"116"', NULL, NULL),
	(12, 117, 5035842, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"117"', NULL, NULL),
	(12, 118, -1680344432, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"118"', NULL, NULL),
	(12, 119, 819692495, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"119"', NULL, NULL),
	(12, 120, -1014453247, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"120"', NULL, NULL),
	(12, 121, 828497353, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"121"', NULL, NULL),
	(12, 122, -329508590, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"122"', NULL, NULL),
	(12, 123, 2034089996, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"123"', NULL, NULL),
	(12, 124, -1310221889, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"124"', NULL, NULL),
	(12, 125, 147841250, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"125"', NULL, NULL),
	(12, 126, 1826087039, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"126"', NULL, NULL),
	(12, 127, 425010325, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"127"', NULL, NULL),
	(12, 128, 238916010, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"128"', NULL, NULL),
	(12, 129, 1973710760, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"129"', NULL, NULL),
	(12, 130, -1575915779, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"130"', NULL, NULL),
	(12, 131, 687915041, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"131"', NULL, NULL),
	(12, 132, -669379689, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"132"', NULL, NULL),
	(12, 133, -1195836419, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"133"', NULL, NULL),
	(12, 134, -370946065, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"134"', NULL, NULL),
	(12, 135, -366055387, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"135"', NULL, NULL),
	(12, 136, -373468723, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"136"', NULL, NULL),
	(12, 137, -1824941300, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"137"', NULL, NULL),
	(12, 138, -2024027623, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"138"', NULL, NULL),
	(12, 139, 1622372998, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"139"', NULL, NULL),
	(12, 140, 1960477792, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"140"', NULL, NULL),
	(12, 141, -183836418, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"141"', NULL, NULL),
	(12, 142, -674838581, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"142"', NULL, NULL),
	(12, 143, 1898748093, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"143"', NULL, NULL),
	(12, 144, -1529882492, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"144"', NULL, NULL),
	(12, 145, 1990726469, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"145"', NULL, NULL),
	(12, 146, -635768218, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"146"', NULL, NULL),
	(12, 147, -627062633, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"147"', NULL, NULL),
	(12, 148, -1200158947, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"148"', NULL, NULL),
	(12, 149, -184205000, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"149"', NULL, NULL),
	(12, 150, 699564622, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"150"', NULL, NULL),
	(12, 151, -1437408909, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"151"', NULL, NULL),
	(12, 152, 1744136866, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"152"', NULL, NULL),
	(12, 153, -1658486340, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"153"', NULL, NULL),
	(12, 154, 2044420854, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"154"', NULL, NULL),
	(12, 155, 687572348, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"155"', NULL, NULL),
	(12, 156, -1392833995, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"156"', NULL, NULL),
	(12, 157, -1342537676, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"157"', NULL, NULL),
	(12, 158, 1403971590, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"158"', NULL, NULL),
	(12, 159, 1708755724, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"159"', NULL, NULL),
	(12, 160, -1084637092, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"160"', NULL, NULL),
	(12, 161, 1887530803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"161"', NULL, NULL),
	(12, 162, 1245701842, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"162"', NULL, NULL),
	(12, 163, -1593402153, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"163"', NULL, NULL),
	(12, 164, 1333830307, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"164"', NULL, NULL),
	(12, 165, 222152457, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"165"', NULL, NULL),
	(12, 166, 1672830682, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"166"', NULL, NULL),
	(12, 167, -474605172, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"167"', NULL, NULL),
	(12, 168, 1943913026, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"168"', NULL, NULL),
	(12, 169, 802456349, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"169"', NULL, NULL),
	(12, 170, 411440538, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"170"', NULL, NULL),
	(12, 171, 1253530907, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"171"', NULL, NULL),
	(12, 172, -199869265, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"172"', NULL, NULL),
	(12, 173, 945039822, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"173"', NULL, NULL),
	(12, 174, 1174634928, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"174"', NULL, NULL),
	(12, 175, -1947498182, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"175"', NULL, NULL),
	(12, 176, 1071680172, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"176"', NULL, NULL),
	(12, 177, 1720007527, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"177"', NULL, NULL),
	(12, 178, 1773783625, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"178"', NULL, NULL),
	(12, 179, -240068780, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"179"', NULL, NULL),
	(12, 180, 92981073, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"180"', NULL, NULL),
	(12, 181, 1597312031, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"181"', NULL, NULL),
	(12, 182, -484937308, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"182"', NULL, NULL),
	(12, 183, 157050094, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"183"', NULL, NULL),
	(12, 184, 1923481512, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"184"', NULL, NULL),
	(12, 185, -161946034, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"185"', NULL, NULL),
	(12, 186, -1620417454, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"186"', NULL, NULL),
	(12, 187, 1161071841, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"187"', NULL, NULL),
	(12, 188, 2062884963, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"188"', NULL, NULL),
	(12, 189, 1845973986, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"189"', NULL, NULL),
	(12, 190, -1000392485, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"190"', NULL, NULL),
	(12, 191, -1781522076, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"191"', NULL, NULL),
	(12, 192, -1245794309, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"192"', NULL, NULL),
	(12, 193, -1244681562, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"193"', NULL, NULL),
	(12, 194, -91486004, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"194"', NULL, NULL),
	(12, 195, 1100949976, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"195"', NULL, NULL),
	(12, 196, -1054971607, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"196"', NULL, NULL),
	(12, 197, 667701523, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"197"', NULL, NULL),
	(12, 198, 482819561, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"198"', NULL, NULL),
	(12, 199, -598068338, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"199"', NULL, NULL),
	(12, 200, 737968949, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"200"', NULL, NULL),
	(12, 201, 1964217159, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"201"', NULL, NULL),
	(12, 202, 1507326326, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"202"', NULL, NULL),
	(12, 203, -503204245, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"203"', NULL, NULL),
	(12, 204, -2106637266, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"204"', NULL, NULL),
	(12, 205, 2053182767, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"205"', NULL, NULL),
	(12, 206, 1019991905, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"206"', NULL, NULL),
	(12, 207, 563648306, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"207"', NULL, NULL),
	(12, 208, 377350255, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"208"', NULL, NULL),
	(12, 209, 927089335, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"209"', NULL, NULL),
	(12, 210, 944164283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"210"', NULL, NULL),
	(12, 211, 11833713, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"211"', NULL, NULL),
	(12, 212, -1205345703, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"212"', NULL, NULL),
	(12, 213, -1186836491, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"213"', NULL, NULL),
	(12, 214, -2065591634, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"214"', NULL, NULL),
	(12, 215, -859257090, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"215"', NULL, NULL),
	(12, 216, 1346195061, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"216"', NULL, NULL),
	(12, 217, 959012154, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"217"', NULL, NULL),
	(12, 218, -973285840, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"218"', NULL, NULL),
	(12, 219, 1508044144, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"219"', NULL, NULL),
	(12, 220, 366530960, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"220"', NULL, NULL),
	(12, 221, -654473675, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"221"', NULL, NULL),
	(12, 222, -1626755539, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"222"', NULL, NULL),
	(12, 223, 478650735, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"223"', NULL, NULL),
	(12, 224, 1761409123, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"224"', NULL, NULL),
	(12, 225, 1411127250, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"225"', NULL, NULL),
	(12, 226, 1618999503, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"226"', NULL, NULL),
	(12, 227, -636722345, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"227"', NULL, NULL),
	(12, 228, 34480372, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"228"', NULL, NULL),
	(12, 229, 499788400, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"229"', NULL, NULL),
	(12, 230, 866225326, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"230"', NULL, NULL),
	(12, 231, -820545631, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"231"', NULL, NULL),
	(12, 232, 1729087961, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"232"', NULL, NULL),
	(12, 233, 1703327914, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"233"', NULL, NULL),
	(12, 234, -1972302633, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"234"', NULL, NULL),
	(12, 235, 1869590463, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"235"', NULL, NULL),
	(12, 236, -786538617, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"236"', NULL, NULL),
	(12, 237, 1093186767, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"237"', NULL, NULL),
	(12, 238, 1373871598, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"238"', NULL, NULL),
	(12, 239, -214170125, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"239"', NULL, NULL),
	(12, 240, -677145039, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"240"', NULL, NULL),
	(12, 241, -991654404, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"241"', NULL, NULL),
	(12, 242, -2125354256, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"242"', NULL, NULL),
	(12, 243, 654382117, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"243"', NULL, NULL),
	(12, 244, 1199446174, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"244"', NULL, NULL),
	(12, 245, -1807740519, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"245"', NULL, NULL),
	(12, 246, -846384949, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"246"', NULL, NULL),
	(12, 247, 1849581792, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"247"', NULL, NULL),
	(12, 248, 1749475065, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"248"', NULL, NULL),
	(12, 249, -1157704806, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"249"', NULL, NULL),
	(12, 250, 1837093235, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"250"', NULL, NULL),
	(12, 251, -1718862133, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"251"', NULL, NULL),
	(12, 252, -1879204144, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"252"', NULL, NULL),
	(12, 253, -1380575580, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"253"', NULL, NULL),
	(12, 254, -1442410974, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"254"', NULL, NULL),
	(12, 255, 1276857022, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"255"', NULL, NULL),
	(12, 256, -1310235393, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"256"', NULL, NULL),
	(12, 257, 271149592, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"257"', NULL, NULL),
	(12, 258, 2062041170, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"258"', NULL, NULL),
	(12, 259, 1994987833, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"259"', NULL, NULL),
	(12, 260, 703731865, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"260"', NULL, NULL),
	(12, 261, 1688870840, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"261"', NULL, NULL),
	(12, 262, -1842902510, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"262"', NULL, NULL),
	(12, 263, -928427448, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"263"', NULL, NULL),
	(12, 264, -2068470008, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"264"', NULL, NULL),
	(12, 265, -1597185087, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"265"', NULL, NULL),
	(12, 266, 1088841392, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"266"', NULL, NULL),
	(12, 267, -20171795, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"267"', NULL, NULL),
	(12, 268, 1901932330, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"268"', NULL, NULL),
	(12, 269, 362467206, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"269"', NULL, NULL),
	(12, 270, -716508533, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"270"', NULL, NULL),
	(12, 271, 2090731671, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"271"', NULL, NULL),
	(12, 272, 1673814766, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"272"', NULL, NULL),
	(12, 273, -1102858648, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"273"', NULL, NULL),
	(12, 274, -603829536, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"274"', NULL, NULL),
	(12, 275, 1098681637, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"275"', NULL, NULL),
	(12, 276, 1760953494, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"276"', NULL, NULL),
	(12, 277, -470480141, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"277"', NULL, NULL),
	(12, 278, 859837581, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"278"', NULL, NULL),
	(12, 279, -1593468167, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"279"', NULL, NULL),
	(12, 280, -1036982966, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"280"', NULL, NULL),
	(12, 281, -1662400265, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"281"', NULL, NULL),
	(12, 282, 1389112076, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"282"', NULL, NULL),
	(12, 283, -717427054, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"283"', NULL, NULL),
	(12, 284, 457718225, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"284"', NULL, NULL),
	(12, 285, 543716542, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"285"', NULL, NULL),
	(12, 286, 253829908, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"286"', NULL, NULL),
	(12, 287, -1484396234, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"287"', NULL, NULL),
	(12, 288, 1562229682, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"288"', NULL, NULL),
	(12, 289, 2129551135, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"289"', NULL, NULL),
	(12, 290, -380691512, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"290"', NULL, NULL),
	(12, 291, -32946477, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"291"', NULL, NULL),
	(12, 292, 1715198985, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"292"', NULL, NULL),
	(12, 293, -1560785552, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"293"', NULL, NULL),
	(12, 294, 646034470, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"294"', NULL, NULL),
	(12, 295, -2031413771, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"295"', NULL, NULL),
	(12, 296, 175396373, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"296"', NULL, NULL),
	(12, 297, -1505065325, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"297"', NULL, NULL),
	(12, 298, 276448729, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"298"', NULL, NULL),
	(12, 299, 126186770, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"299"', NULL, NULL),
	(12, 300, 832419600, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"300"', NULL, NULL),
	(12, 301, 546988715, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"301"', NULL, NULL),
	(12, 302, -523624633, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"302"', NULL, NULL),
	(12, 303, 1579802165, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"303"', NULL, NULL),
	(12, 304, 1076102199, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"304"', NULL, NULL),
	(12, 305, 684037250, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"305"', NULL, NULL),
	(12, 306, 242426286, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"306"', NULL, NULL),
	(12, 307, -2007891387, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"307"', NULL, NULL),
	(12, 308, 1216942750, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"308"', NULL, NULL),
	(12, 309, 1598244479, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"309"', NULL, NULL),
	(12, 310, 324691259, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"310"', NULL, NULL),
	(12, 311, -528008743, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"311"', NULL, NULL),
	(12, 312, 1232306492, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"312"', NULL, NULL),
	(12, 313, -1297724294, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"313"', NULL, NULL),
	(12, 314, 1246173577, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"314"', NULL, NULL),
	(12, 315, -145463297, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"315"', NULL, NULL),
	(12, 316, -1694243910, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"316"', NULL, NULL),
	(12, 317, 1404034115, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"317"', NULL, NULL),
	(12, 318, -149664173, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"318"', NULL, NULL),
	(12, 319, 195138551, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"319"', NULL, NULL),
	(12, 320, -783246869, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"320"', NULL, NULL),
	(12, 321, -1715519479, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"321"', NULL, NULL),
	(12, 322, 631752253, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"322"', NULL, NULL),
	(12, 323, -518544965, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"323"', NULL, NULL),
	(12, 324, 389747765, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"324"', NULL, NULL),
	(12, 325, -224818341, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"325"', NULL, NULL),
	(12, 326, 1669502440, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"326"', NULL, NULL),
	(12, 327, -1854941180, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"327"', NULL, NULL),
	(12, 328, 118607251, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"328"', NULL, NULL),
	(12, 329, 43098681, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"329"', NULL, NULL),
	(12, 330, 1947183229, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"330"', NULL, NULL),
	(12, 331, -281468045, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"331"', NULL, NULL),
	(12, 332, -1983840800, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"332"', NULL, NULL),
	(12, 333, 1869217249, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"333"', NULL, NULL),
	(12, 334, -1508425575, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"334"', NULL, NULL),
	(12, 335, 1894076617, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"335"', NULL, NULL),
	(12, 336, 1689334750, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"336"', NULL, NULL),
	(12, 337, -620572077, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"337"', NULL, NULL),
	(12, 338, -1673105806, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"338"', NULL, NULL),
	(12, 339, 963370413, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"339"', NULL, NULL),
	(12, 340, -106617185, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"340"', NULL, NULL),
	(12, 341, 843348435, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"341"', NULL, NULL),
	(12, 342, 367857909, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"342"', NULL, NULL),
	(12, 343, -1148330519, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"343"', NULL, NULL),
	(12, 344, -175257318, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"344"', NULL, NULL),
	(12, 345, -1645262519, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"345"', NULL, NULL),
	(12, 346, 1405711235, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"346"', NULL, NULL),
	(12, 347, -1907978812, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"347"', NULL, NULL),
	(12, 348, 1341268380, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"348"', NULL, NULL),
	(12, 349, 381898145, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"349"', NULL, NULL),
	(12, 350, -68867961, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"350"', NULL, NULL),
	(12, 351, -259662039, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"351"', NULL, NULL),
	(12, 352, 997140976, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"352"', NULL, NULL),
	(12, 353, 1677596357, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"353"', NULL, NULL),
	(12, 354, 1253836985, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"354"', NULL, NULL),
	(12, 355, -1400808675, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"355"', NULL, NULL),
	(12, 356, 1610801815, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"356"', NULL, NULL),
	(12, 357, 247815769, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"357"', NULL, NULL),
	(12, 358, -2109486709, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"358"', NULL, NULL),
	(12, 359, 672129363, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"359"', NULL, NULL),
	(12, 360, 515393183, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"360"', NULL, NULL),
	(12, 361, 757016471, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"361"', NULL, NULL),
	(12, 362, 2147349548, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"362"', NULL, NULL),
	(12, 363, -531845141, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"363"', NULL, NULL),
	(12, 364, 1751776488, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"364"', NULL, NULL),
	(12, 365, 1525078413, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"365"', NULL, NULL),
	(12, 366, 1175343112, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"366"', NULL, NULL),
	(12, 367, -128868807, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"367"', NULL, NULL),
	(12, 368, 788992048, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"368"', NULL, NULL),
	(12, 369, -844929612, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"369"', NULL, NULL),
	(12, 370, -863054355, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"370"', NULL, NULL),
	(12, 371, -1557171612, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"371"', NULL, NULL),
	(12, 372, 1646108337, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"372"', NULL, NULL),
	(12, 373, 26846731, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"373"', NULL, NULL),
	(12, 374, 916023998, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"374"', NULL, NULL),
	(12, 375, 1625088531, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"375"', NULL, NULL),
	(12, 376, 742781077, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"376"', NULL, NULL),
	(12, 377, 1267070256, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"377"', NULL, NULL),
	(12, 378, -210086664, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"378"', NULL, NULL),
	(12, 379, -1047925618, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"379"', NULL, NULL),
	(12, 380, 1917882839, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"380"', NULL, NULL),
	(12, 381, -826095953, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"381"', NULL, NULL),
	(12, 382, -1742039687, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"382"', NULL, NULL),
	(12, 383, 1035755064, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"383"', NULL, NULL),
	(12, 384, -1367241215, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"384"', NULL, NULL),
	(12, 385, 1445662902, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"385"', NULL, NULL),
	(12, 386, -335911455, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"386"', NULL, NULL),
	(12, 387, 754398709, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"387"', NULL, NULL),
	(12, 388, -1181980951, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"388"', NULL, NULL),
	(12, 389, -469235506, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"389"', NULL, NULL),
	(12, 390, 1602770547, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"390"', NULL, NULL),
	(12, 391, 1510223727, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"391"', NULL, NULL),
	(12, 392, -419829023, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"392"', NULL, NULL),
	(12, 393, -209958465, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"393"', NULL, NULL),
	(12, 394, -1274982650, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"394"', NULL, NULL),
	(12, 395, 384677326, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"395"', NULL, NULL),
	(12, 396, 1044953022, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"396"', NULL, NULL),
	(12, 397, -956792463, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"397"', NULL, NULL),
	(12, 398, 149701190, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"398"', NULL, NULL),
	(12, 399, 2022641933, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"399"', NULL, NULL),
	(12, 400, -1546922989, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"400"', NULL, NULL),
	(12, 401, 1161748732, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"401"', NULL, NULL),
	(12, 402, -1498115405, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"402"', NULL, NULL),
	(12, 403, -954528322, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"403"', NULL, NULL),
	(12, 404, -1120384835, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"404"', NULL, NULL),
	(12, 405, 1406080647, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"405"', NULL, NULL),
	(12, 406, 2117180040, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"406"', NULL, NULL),
	(12, 407, -1000727558, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"407"', NULL, NULL),
	(12, 408, -753318360, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"408"', NULL, NULL),
	(12, 409, -1094462389, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"409"', NULL, NULL),
	(12, 410, 923303532, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"410"', NULL, NULL),
	(12, 411, 951582925, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"411"', NULL, NULL),
	(12, 412, -495830600, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"412"', NULL, NULL),
	(12, 413, -376325583, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"413"', NULL, NULL),
	(12, 414, 1668642990, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"414"', NULL, NULL),
	(12, 415, 1177398919, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"415"', NULL, NULL),
	(12, 416, 120721248, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"416"', NULL, NULL),
	(12, 417, 824805578, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"417"', NULL, NULL),
	(12, 418, 1327678082, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"418"', NULL, NULL),
	(12, 419, 1142154404, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"419"', NULL, NULL),
	(12, 420, -367846794, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"420"', NULL, NULL),
	(12, 421, -9491537, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"421"', NULL, NULL),
	(12, 422, -265800235, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"422"', NULL, NULL),
	(12, 423, 2060449828, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"423"', NULL, NULL),
	(12, 424, -1670125938, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"424"', NULL, NULL),
	(12, 425, 1379160919, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"425"', NULL, NULL),
	(12, 426, 2129697885, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"426"', NULL, NULL),
	(12, 427, -1818355387, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"427"', NULL, NULL),
	(12, 428, -1484685287, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"428"', NULL, NULL),
	(12, 429, 1878766597, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"429"', NULL, NULL),
	(12, 430, 997180914, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"430"', NULL, NULL),
	(12, 431, 2137173398, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"431"', NULL, NULL),
	(12, 432, 1536621132, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"432"', NULL, NULL),
	(12, 433, 814659385, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"433"', NULL, NULL),
	(12, 434, -2102262803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"434"', NULL, NULL),
	(12, 435, -2005333548, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"435"', NULL, NULL),
	(12, 436, 1949741364, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"436"', NULL, NULL),
	(12, 437, -542827710, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"437"', NULL, NULL),
	(12, 438, 1850562066, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"438"', NULL, NULL),
	(12, 439, 68840500, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"439"', NULL, NULL),
	(12, 440, 545534742, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"440"', NULL, NULL),
	(12, 441, -927931637, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"441"', NULL, NULL),
	(12, 442, -458480539, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"442"', NULL, NULL),
	(12, 443, 2102946520, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"443"', NULL, NULL),
	(12, 444, -1251886702, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"444"', NULL, NULL),
	(12, 445, -30180477, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"445"', NULL, NULL),
	(12, 446, -1543262692, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"446"', NULL, NULL),
	(12, 447, -570444470, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"447"', NULL, NULL),
	(12, 448, 1944972803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"448"', NULL, NULL),
	(12, 449, 859724172, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"449"', NULL, NULL),
	(12, 450, 970712403, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"450"', NULL, NULL),
	(12, 451, 971011076, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"451"', NULL, NULL),
	(12, 452, -1441940919, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"452"', NULL, NULL),
	(12, 453, -792812347, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"453"', NULL, NULL),
	(12, 454, -2102861826, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"454"', NULL, NULL),
	(12, 455, -60105804, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"455"', NULL, NULL),
	(12, 456, 2029259326, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"456"', NULL, NULL),
	(12, 457, 1145912840, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"457"', NULL, NULL),
	(12, 458, 1253437448, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"458"', NULL, NULL),
	(12, 459, 1911931458, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"459"', NULL, NULL),
	(12, 460, -937142010, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"460"', NULL, NULL),
	(12, 461, -1122653789, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"461"', NULL, NULL),
	(12, 462, -1301877895, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"462"', NULL, NULL),
	(12, 463, 600455888, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"463"', NULL, NULL),
	(12, 464, -950165698, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"464"', NULL, NULL),
	(12, 465, 1603081621, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"465"', NULL, NULL),
	(12, 466, -319812107, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"466"', NULL, NULL),
	(12, 467, 858574472, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"467"', NULL, NULL),
	(12, 468, 1782092348, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"468"', NULL, NULL),
	(12, 469, -1811021892, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"469"', NULL, NULL),
	(12, 470, -210330709, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"470"', NULL, NULL),
	(12, 471, 1459243248, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"471"', NULL, NULL),
	(12, 472, 1221894994, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"472"', NULL, NULL),
	(12, 473, -176872502, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"473"', NULL, NULL),
	(12, 474, -795381248, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"474"', NULL, NULL),
	(12, 475, -1780584421, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"475"', NULL, NULL),
	(12, 476, -1989367648, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"476"', NULL, NULL),
	(12, 477, 2138201977, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"477"', NULL, NULL),
	(12, 478, 1357372222, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"478"', NULL, NULL),
	(12, 479, -1960937754, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"479"', NULL, NULL),
	(12, 480, 1774703209, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"480"', NULL, NULL),
	(12, 481, 60693168, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"481"', NULL, NULL),
	(12, 482, 1329362046, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"482"', NULL, NULL),
	(12, 483, -46184196, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"483"', NULL, NULL),
	(12, 484, -1365208408, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"484"', NULL, NULL),
	(12, 485, -1058839089, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"485"', NULL, NULL),
	(12, 486, 962776659, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"486"', NULL, NULL),
	(12, 487, 2028849588, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"487"', NULL, NULL),
	(12, 488, 2059188257, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"488"', NULL, NULL),
	(12, 489, 250635913, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"489"', NULL, NULL),
	(12, 490, -611807240, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"490"', NULL, NULL),
	(12, 491, -972543365, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"491"', NULL, NULL),
	(12, 492, 348275440, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"492"', NULL, NULL),
	(12, 493, 2123356619, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"493"', NULL, NULL),
	(12, 494, 706031160, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"494"', NULL, NULL),
	(12, 495, 938954441, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"495"', NULL, NULL),
	(12, 496, -1333735735, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"496"', NULL, NULL),
	(12, 497, 1780944595, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"497"', NULL, NULL),
	(12, 498, -600063365, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"498"', NULL, NULL),
	(12, 499, -1096159183, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"499"', NULL, NULL),
	(12, 500, -973112414, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"500"', NULL, NULL),
	(12, 501, -783952039, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"501"', NULL, NULL),
	(12, 502, 80650436, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"502"', NULL, NULL),
	(12, 503, 822526055, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"503"', NULL, NULL),
	(12, 504, 2018529498, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"504"', NULL, NULL),
	(12, 505, 1172777251, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"505"', NULL, NULL),
	(12, 506, -1961976043, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"506"', NULL, NULL),
	(12, 507, 274573543, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"507"', NULL, NULL),
	(12, 508, 2078020280, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"508"', NULL, NULL),
	(12, 509, 1614960346, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"509"', NULL, NULL),
	(12, 510, 600859521, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"510"', NULL, NULL),
	(12, 511, 725681549, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"511"', NULL, NULL),
	(12, 512, 2085741821, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"512"', NULL, NULL),
	(12, 513, 488324544, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"513"', NULL, NULL),
	(12, 514, 427585606, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"514"', NULL, NULL),
	(12, 515, -1091534271, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"515"', NULL, NULL),
	(12, 516, -128459801, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"516"', NULL, NULL),
	(12, 517, 586778490, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"517"', NULL, NULL),
	(12, 518, -1235136849, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"518"', NULL, NULL),
	(12, 519, 891375283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"519"', NULL, NULL),
	(12, 520, 594330931, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"520"', NULL, NULL),
	(12, 521, -31601757, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"521"', NULL, NULL),
	(12, 522, 774226521, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"522"', NULL, NULL),
	(12, 523, 250676701, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"523"', NULL, NULL),
	(12, 524, 1560087976, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"524"', NULL, NULL),
	(12, 525, 1435091903, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"525"', NULL, NULL),
	(12, 526, 1476228882, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"526"', NULL, NULL),
	(12, 527, -1427366713, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"527"', NULL, NULL),
	(12, 528, 1078618921, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"528"', NULL, NULL),
	(12, 529, -30936772, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"529"', NULL, NULL),
	(12, 530, -1525462283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"530"', NULL, NULL),
	(12, 531, 1473011982, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"531"', NULL, NULL),
	(12, 532, -1345435024, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"532"', NULL, NULL),
	(12, 533, -1650507392, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"533"', NULL, NULL),
	(12, 534, 968865016, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"534"', NULL, NULL),
	(12, 535, 1722676159, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"535"', NULL, NULL),
	(12, 536, -1072887525, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"536"', NULL, NULL),
	(12, 537, 1109697070, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"537"', NULL, NULL),
	(12, 538, 45930248, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"538"', NULL, NULL),
	(12, 539, 2047790652, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"539"', NULL, NULL),
	(12, 540, -1276808411, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"540"', NULL, NULL),
	(12, 541, 486963288, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"541"', NULL, NULL),
	(12, 542, -1644728718, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"542"', NULL, NULL),
	(12, 543, 1514228585, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"543"', NULL, NULL),
	(12, 544, 61077287, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"544"', NULL, NULL),
	(12, 545, 731755958, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"545"', NULL, NULL),
	(12, 546, -511971812, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"546"', NULL, NULL),
	(12, 547, -1500271333, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"547"', NULL, NULL),
	(12, 548, 1346466607, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"548"', NULL, NULL),
	(12, 549, 1333363235, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"549"', NULL, NULL),
	(12, 550, -896695057, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"550"', NULL, NULL),
	(12, 551, 411594984, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"551"', NULL, NULL),
	(12, 552, -1861656423, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"552"', NULL, NULL),
	(12, 553, -2114721448, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"553"', NULL, NULL),
	(12, 554, 784718689, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"554"', NULL, NULL),
	(12, 555, 1714300756, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"555"', NULL, NULL),
	(12, 556, -1864725900, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"556"', NULL, NULL),
	(12, 557, -1735640152, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"557"', NULL, NULL),
	(12, 558, 145418185, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"558"', NULL, NULL),
	(12, 559, 2023223778, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"559"', NULL, NULL),
	(12, 560, -1789754872, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"560"', NULL, NULL),
	(12, 561, 1902245354, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"561"', NULL, NULL),
	(12, 562, -940749401, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"562"', NULL, NULL),
	(12, 563, 1246613131, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"563"', NULL, NULL),
	(12, 564, 1100589118, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"564"', NULL, NULL),
	(12, 565, 1432123527, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"565"', NULL, NULL),
	(12, 566, 765649820, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"566"', NULL, NULL),
	(12, 567, -1380454711, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"567"', NULL, NULL),
	(12, 568, 1376971234, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"568"', NULL, NULL),
	(12, 569, 1672838962, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"569"', NULL, NULL),
	(12, 570, 465296738, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"570"', NULL, NULL),
	(12, 571, 1014121847, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"571"', NULL, NULL),
	(12, 572, -924304490, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"572"', NULL, NULL),
	(12, 573, 1700940413, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"573"', NULL, NULL),
	(12, 574, 1707527850, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"574"', NULL, NULL),
	(12, 575, -1805894551, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"575"', NULL, NULL),
	(12, 576, -830086726, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"576"', NULL, NULL),
	(12, 577, -2112126837, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"577"', NULL, NULL),
	(12, 578, 998550674, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"578"', NULL, NULL),
	(12, 579, 1927882522, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"579"', NULL, NULL),
	(12, 580, -286926781, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"580"', NULL, NULL),
	(12, 581, -2120874004, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"581"', NULL, NULL),
	(12, 582, -1559855793, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"582"', NULL, NULL),
	(12, 583, 1181714511, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"583"', NULL, NULL),
	(12, 584, 836599432, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"584"', NULL, NULL),
	(12, 585, -1061989676, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"585"', NULL, NULL),
	(12, 586, -920280803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"586"', NULL, NULL),
	(12, 587, 1783436062, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"587"', NULL, NULL),
	(12, 588, -1554487103, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"588"', NULL, NULL),
	(12, 589, -1605189312, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"589"', NULL, NULL),
	(12, 590, 90053432, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"590"', NULL, NULL),
	(12, 591, 122961270, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"591"', NULL, NULL),
	(12, 592, -182362710, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"592"', NULL, NULL),
	(12, 593, -1727306070, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"593"', NULL, NULL),
	(12, 594, 635765862, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"594"', NULL, NULL),
	(12, 595, -527518098, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"595"', NULL, NULL),
	(12, 596, -437156981, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"596"', NULL, NULL),
	(12, 597, -967489780, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"597"', NULL, NULL),
	(12, 598, -1716281172, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"598"', NULL, NULL),
	(12, 599, -1305110468, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"599"', NULL, NULL),
	(12, 600, 1633733640, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"600"', NULL, NULL),
	(12, 601, 1846087760, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"601"', NULL, NULL),
	(12, 602, 786025524, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"602"', NULL, NULL),
	(12, 603, -649943426, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"603"', NULL, NULL),
	(12, 604, 604282131, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"604"', NULL, NULL),
	(12, 605, 264367019, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"605"', NULL, NULL),
	(12, 606, 141120912, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"606"', NULL, NULL),
	(12, 607, 877143473, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"607"', NULL, NULL),
	(12, 608, -2092200839, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"608"', NULL, NULL),
	(12, 609, 1931979014, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"609"', NULL, NULL),
	(12, 610, 1009546463, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"610"', NULL, NULL),
	(12, 611, 1160939317, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"611"', NULL, NULL),
	(12, 612, -686287643, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"612"', NULL, NULL),
	(12, 613, 2009952955, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"613"', NULL, NULL),
	(12, 614, -1881584849, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"614"', NULL, NULL),
	(12, 615, 1226688011, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"615"', NULL, NULL),
	(12, 616, -724749669, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"616"', NULL, NULL),
	(12, 617, 665079239, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"617"', NULL, NULL),
	(12, 618, 1288154303, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"618"', NULL, NULL),
	(12, 619, 1459019353, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"619"', NULL, NULL),
	(12, 620, -1665983048, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"620"', NULL, NULL),
	(12, 621, 954088423, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"621"', NULL, NULL),
	(12, 622, -253642746, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"622"', NULL, NULL),
	(12, 623, 559501638, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"623"', NULL, NULL),
	(12, 624, 2007860700, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"624"', NULL, NULL),
	(12, 625, 625037837, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"625"', NULL, NULL),
	(12, 626, -1504803086, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"626"', NULL, NULL),
	(12, 627, -1333429563, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"627"', NULL, NULL),
	(12, 628, -2018564000, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"628"', NULL, NULL),
	(12, 629, -904233050, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"629"', NULL, NULL),
	(12, 630, 1698583652, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"630"', NULL, NULL),
	(12, 631, -762848129, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"631"', NULL, NULL),
	(12, 632, 2140420305, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"632"', NULL, NULL),
	(12, 633, -1795132502, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"633"', NULL, NULL),
	(12, 634, -498636170, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"634"', NULL, NULL),
	(12, 635, 2058562840, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"635"', NULL, NULL),
	(12, 636, 1506016235, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"636"', NULL, NULL),
	(12, 637, 1111901633, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"637"', NULL, NULL),
	(12, 638, -838887089, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"638"', NULL, NULL),
	(12, 639, -1825843875, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"639"', NULL, NULL),
	(12, 640, 1130009430, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"640"', NULL, NULL),
	(12, 641, 1346339219, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"641"', NULL, NULL),
	(12, 642, 1153664913, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"642"', NULL, NULL),
	(12, 643, -1281636180, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"643"', NULL, NULL),
	(12, 644, -454548193, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"644"', NULL, NULL),
	(12, 645, -1514212680, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"645"', NULL, NULL),
	(12, 646, -1477511081, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"646"', NULL, NULL),
	(12, 647, -929306344, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"647"', NULL, NULL),
	(12, 648, 938156822, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"648"', NULL, NULL),
	(12, 649, -1591802739, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"649"', NULL, NULL),
	(12, 650, 1793707098, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"650"', NULL, NULL),
	(12, 651, 1775621685, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"651"', NULL, NULL),
	(12, 652, -2091819887, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"652"', NULL, NULL),
	(12, 653, -1857828297, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"653"', NULL, NULL),
	(12, 654, -1699741090, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"654"', NULL, NULL),
	(12, 655, -801649351, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"655"', NULL, NULL),
	(12, 656, -1396922672, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"656"', NULL, NULL),
	(12, 657, -1571617406, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"657"', NULL, NULL),
	(12, 658, -1367870856, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"658"', NULL, NULL),
	(12, 659, -1242946593, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"659"', NULL, NULL),
	(12, 660, 1538239613, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"660"', NULL, NULL),
	(12, 661, 1814125212, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"661"', NULL, NULL),
	(12, 662, 1058790482, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"662"', NULL, NULL),
	(12, 663, -1692829197, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"663"', NULL, NULL),
	(12, 664, -705122745, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"664"', NULL, NULL),
	(12, 665, -1947384973, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"665"', NULL, NULL),
	(12, 666, -1036509421, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"666"', NULL, NULL),
	(12, 667, -77514920, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"667"', NULL, NULL),
	(12, 668, 895444680, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"668"', NULL, NULL),
	(12, 669, -1097587780, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"669"', NULL, NULL),
	(12, 670, -2108998222, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"670"', NULL, NULL),
	(12, 671, 2026210812, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"671"', NULL, NULL),
	(12, 672, -1958918738, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"672"', NULL, NULL),
	(12, 673, -400239260, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"673"', NULL, NULL),
	(12, 674, -67345593, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"674"', NULL, NULL),
	(12, 675, -1933447086, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"675"', NULL, NULL),
	(12, 676, -1581189205, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"676"', NULL, NULL),
	(12, 677, -809347268, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"677"', NULL, NULL),
	(12, 678, 119644598, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"678"', NULL, NULL),
	(12, 679, -918460602, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"679"', NULL, NULL),
	(12, 680, -1740630357, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"680"', NULL, NULL),
	(12, 681, -1789244229, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"681"', NULL, NULL),
	(12, 682, 1055521895, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"682"', NULL, NULL),
	(12, 683, -1337718731, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"683"', NULL, NULL),
	(12, 684, -349394271, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"684"', NULL, NULL),
	(12, 685, -2002823913, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"685"', NULL, NULL),
	(12, 686, 1153681189, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"686"', NULL, NULL),
	(12, 687, 1616457071, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"687"', NULL, NULL),
	(12, 688, 1920656383, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"688"', NULL, NULL),
	(12, 689, -2111216738, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"689"', NULL, NULL),
	(12, 690, -1580994013, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"690"', NULL, NULL),
	(12, 691, 714969903, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"691"', NULL, NULL),
	(12, 692, -1754392045, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"692"', NULL, NULL),
	(12, 693, -866525404, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"693"', NULL, NULL),
	(12, 694, 824800192, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"694"', NULL, NULL),
	(12, 695, 1291502686, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"695"', NULL, NULL),
	(12, 696, -1691848124, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"696"', NULL, NULL),
	(12, 697, 928653154, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"697"', NULL, NULL),
	(12, 698, -1962724221, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"698"', NULL, NULL),
	(12, 699, -222135979, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"699"', NULL, NULL),
	(12, 700, 1949940712, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"700"', NULL, NULL),
	(12, 701, 69015569, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"701"', NULL, NULL),
	(12, 702, -393711273, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"702"', NULL, NULL),
	(12, 703, -2141592529, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"703"', NULL, NULL),
	(12, 704, -1817260175, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"704"', NULL, NULL),
	(12, 705, -735645205, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"705"', NULL, NULL),
	(12, 706, 2005953757, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"706"', NULL, NULL),
	(12, 707, 1532319919, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"707"', NULL, NULL),
	(12, 708, -808494745, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"708"', NULL, NULL),
	(12, 709, 1580245358, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"709"', NULL, NULL),
	(12, 710, -893779811, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"710"', NULL, NULL),
	(12, 711, 1601281618, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"711"', NULL, NULL),
	(12, 712, -1697808178, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"712"', NULL, NULL),
	(12, 713, -1361026512, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"713"', NULL, NULL),
	(12, 714, -76490772, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"714"', NULL, NULL),
	(12, 715, 1523696408, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"715"', NULL, NULL),
	(12, 716, 1531192330, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"716"', NULL, NULL),
	(12, 717, -1452698208, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"717"', NULL, NULL),
	(12, 718, 166754309, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"718"', NULL, NULL),
	(12, 719, 1602580332, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"719"', NULL, NULL),
	(12, 720, 1343482257, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"720"', NULL, NULL),
	(12, 721, -385341968, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"721"', NULL, NULL),
	(12, 722, -892783075, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"722"', NULL, NULL),
	(12, 723, 1261401796, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"723"', NULL, NULL),
	(12, 724, -1108921871, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"724"', NULL, NULL),
	(12, 725, 2132343915, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"725"', NULL, NULL),
	(12, 726, -1903336494, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"726"', NULL, NULL),
	(12, 727, -225371663, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"727"', NULL, NULL),
	(12, 728, 1226254378, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"728"', NULL, NULL),
	(12, 729, 1181201353, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"729"', NULL, NULL),
	(12, 730, 708024581, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"730"', NULL, NULL),
	(12, 731, -1171639591, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"731"', NULL, NULL),
	(12, 732, 656492338, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"732"', NULL, NULL),
	(12, 733, -242826591, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"733"', NULL, NULL),
	(12, 734, -1159291948, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"734"', NULL, NULL),
	(12, 735, 769795029, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"735"', NULL, NULL),
	(12, 736, -1483513181, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"736"', NULL, NULL),
	(12, 737, 1861073730, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"737"', NULL, NULL),
	(12, 738, -1164158646, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"738"', NULL, NULL),
	(12, 739, -458844157, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"739"', NULL, NULL),
	(12, 740, -1635237014, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"740"', NULL, NULL),
	(12, 741, 23841989, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"741"', NULL, NULL),
	(12, 742, -1545259132, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"742"', NULL, NULL),
	(12, 743, 1423037628, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"743"', NULL, NULL),
	(12, 744, -1259312567, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"744"', NULL, NULL),
	(12, 745, 1931467215, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"745"', NULL, NULL),
	(12, 746, -1390779372, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"746"', NULL, NULL),
	(12, 747, 785437253, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"747"', NULL, NULL),
	(12, 748, -2050079599, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"748"', NULL, NULL),
	(12, 749, 1283112544, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"749"', NULL, NULL),
	(12, 750, 144225774, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"750"', NULL, NULL),
	(12, 751, -89806358, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"751"', NULL, NULL),
	(12, 752, 1746668701, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"752"', NULL, NULL),
	(12, 753, -58514031, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"753"', NULL, NULL),
	(12, 754, -1209983873, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"754"', NULL, NULL),
	(12, 755, -2109102380, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"755"', NULL, NULL),
	(12, 756, 186427427, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"756"', NULL, NULL),
	(12, 757, -1849205162, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"757"', NULL, NULL),
	(12, 758, 544865070, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"758"', NULL, NULL),
	(12, 759, -587095280, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"759"', NULL, NULL),
	(12, 760, -1459991927, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"760"', NULL, NULL),
	(12, 761, -228277693, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"761"', NULL, NULL),
	(12, 762, -1446336285, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"762"', NULL, NULL),
	(12, 763, 1111665065, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"763"', NULL, NULL),
	(12, 764, 1051146516, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"764"', NULL, NULL),
	(12, 765, -990429405, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"765"', NULL, NULL),
	(12, 766, -775615622, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"766"', NULL, NULL),
	(12, 767, -1789304265, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"767"', NULL, NULL),
	(12, 768, -624192977, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"768"', NULL, NULL),
	(12, 769, 1155453831, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"769"', NULL, NULL),
	(12, 770, 1529302627, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"770"', NULL, NULL),
	(12, 771, -69609498, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"771"', NULL, NULL),
	(12, 772, 625687631, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"772"', NULL, NULL),
	(12, 773, -241158321, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"773"', NULL, NULL),
	(12, 774, -283946863, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"774"', NULL, NULL),
	(12, 775, 1025032799, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"775"', NULL, NULL),
	(12, 776, -1360139874, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"776"', NULL, NULL),
	(12, 777, 1137097214, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"777"', NULL, NULL),
	(12, 778, 1869218214, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"778"', NULL, NULL),
	(12, 779, 313320744, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"779"', NULL, NULL),
	(12, 780, -1819569549, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"780"', NULL, NULL),
	(12, 781, 2089739389, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"781"', NULL, NULL),
	(12, 782, -1491284227, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"782"', NULL, NULL),
	(12, 783, 2079181303, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"783"', NULL, NULL),
	(12, 784, 12778177, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"784"', NULL, NULL),
	(12, 785, 280098095, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"785"', NULL, NULL),
	(12, 786, 1527081641, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"786"', NULL, NULL),
	(12, 787, -796357060, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"787"', NULL, NULL),
	(12, 788, -1309509174, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"788"', NULL, NULL),
	(12, 789, 997593449, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"789"', NULL, NULL),
	(12, 790, -1796931803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"790"', NULL, NULL),
	(12, 791, 1385489981, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"791"', NULL, NULL),
	(12, 792, 979243355, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"792"', NULL, NULL),
	(12, 793, -291104178, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"793"', NULL, NULL),
	(12, 794, -142206568, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"794"', NULL, NULL),
	(12, 795, -1034774369, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"795"', NULL, NULL),
	(12, 796, 1854636926, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"796"', NULL, NULL),
	(12, 797, 1763107751, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"797"', NULL, NULL),
	(12, 798, 21098442, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"798"', NULL, NULL),
	(12, 799, 1833774323, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"799"', NULL, NULL),
	(12, 800, 415597357, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"800"', NULL, NULL),
	(12, 801, 2046779180, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"801"', NULL, NULL),
	(12, 802, 575761719, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"802"', NULL, NULL),
	(12, 803, 1154668357, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"803"', NULL, NULL),
	(12, 804, -1163437507, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"804"', NULL, NULL),
	(12, 805, 1019410907, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"805"', NULL, NULL),
	(12, 806, 1846740767, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"806"', NULL, NULL),
	(12, 807, -1105837711, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"807"', NULL, NULL),
	(12, 808, -459174483, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"808"', NULL, NULL),
	(12, 809, 1421897638, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"809"', NULL, NULL),
	(12, 810, 29972565, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"810"', NULL, NULL),
	(12, 811, 724311966, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"811"', NULL, NULL),
	(12, 812, 660196783, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"812"', NULL, NULL),
	(12, 813, 1032871808, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"813"', NULL, NULL),
	(12, 814, 778944466, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"814"', NULL, NULL),
	(12, 815, -485893490, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"815"', NULL, NULL),
	(12, 816, -1711676447, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"816"', NULL, NULL),
	(12, 817, 989532025, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"817"', NULL, NULL),
	(12, 818, 833489547, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"818"', NULL, NULL),
	(12, 819, 712955546, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"819"', NULL, NULL),
	(12, 820, 1924503795, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"820"', NULL, NULL),
	(12, 821, -1163916385, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"821"', NULL, NULL),
	(12, 822, 1968686558, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"822"', NULL, NULL),
	(12, 823, -908631415, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"823"', NULL, NULL),
	(12, 824, -1213657944, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"824"', NULL, NULL),
	(12, 825, 240113229, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"825"', NULL, NULL),
	(12, 826, -554595540, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"826"', NULL, NULL),
	(12, 827, -1949054852, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"827"', NULL, NULL),
	(12, 828, -2000257481, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"828"', NULL, NULL),
	(12, 829, -1544611985, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"829"', NULL, NULL),
	(12, 830, 1967879811, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"830"', NULL, NULL),
	(12, 831, -1353398247, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"831"', NULL, NULL),
	(12, 832, 2037203927, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"832"', NULL, NULL),
	(12, 833, -1925177242, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"833"', NULL, NULL),
	(12, 834, -1295025546, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"834"', NULL, NULL),
	(12, 835, -1814152549, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"835"', NULL, NULL),
	(12, 836, -849342002, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"836"', NULL, NULL),
	(12, 837, -663945169, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"837"', NULL, NULL),
	(12, 838, -376807803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"838"', NULL, NULL),
	(12, 839, -1949531921, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"839"', NULL, NULL),
	(12, 840, -549867941, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"840"', NULL, NULL),
	(12, 841, 1131119034, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"841"', NULL, NULL),
	(12, 842, -66986606, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"842"', NULL, NULL),
	(12, 843, 134995690, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"843"', NULL, NULL),
	(12, 844, 265430956, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"844"', NULL, NULL),
	(12, 845, -749041545, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"845"', NULL, NULL),
	(12, 846, -806508243, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"846"', NULL, NULL),
	(12, 847, -1698555166, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"847"', NULL, NULL),
	(12, 848, -1481638502, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"848"', NULL, NULL),
	(12, 849, 1041058, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"849"', NULL, NULL),
	(12, 850, 1998982057, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"850"', NULL, NULL),
	(12, 851, -569798854, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"851"', NULL, NULL),
	(12, 852, 1846768934, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"852"', NULL, NULL),
	(12, 853, -1634752635, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"853"', NULL, NULL),
	(12, 854, -404651967, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"854"', NULL, NULL),
	(12, 855, -313777690, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"855"', NULL, NULL),
	(12, 856, 1999420389, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"856"', NULL, NULL),
	(12, 857, 12686283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"857"', NULL, NULL),
	(12, 858, 311082017, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"858"', NULL, NULL),
	(12, 859, -1572760556, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"859"', NULL, NULL),
	(12, 860, -25647743, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"860"', NULL, NULL),
	(12, 861, 1339003003, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"861"', NULL, NULL),
	(12, 862, -187362739, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"862"', NULL, NULL),
	(12, 863, 656977561, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"863"', NULL, NULL),
	(12, 864, 1237888122, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"864"', NULL, NULL),
	(12, 865, 580175630, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"865"', NULL, NULL),
	(12, 866, -1189821337, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"866"', NULL, NULL),
	(12, 867, -89968108, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"867"', NULL, NULL),
	(12, 868, 8223338, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"868"', NULL, NULL),
	(12, 869, 74724739, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"869"', NULL, NULL),
	(12, 870, 1777106965, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"870"', NULL, NULL),
	(12, 871, -1361274686, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"871"', NULL, NULL),
	(12, 872, -2024757959, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"872"', NULL, NULL),
	(12, 873, -936822293, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"873"', NULL, NULL),
	(12, 874, -210004993, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"874"', NULL, NULL),
	(12, 875, -866819067, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"875"', NULL, NULL),
	(12, 876, -1547495063, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"876"', NULL, NULL),
	(12, 877, -1084263185, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"877"', NULL, NULL),
	(12, 878, 1263968228, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"878"', NULL, NULL),
	(12, 879, -676543859, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"879"', NULL, NULL),
	(12, 880, -349311697, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"880"', NULL, NULL),
	(12, 881, -115231585, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"881"', NULL, NULL),
	(12, 882, -174902667, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"882"', NULL, NULL),
	(12, 883, 226729129, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"883"', NULL, NULL),
	(12, 884, 886661370, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"884"', NULL, NULL),
	(12, 885, 1082609043, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"885"', NULL, NULL),
	(12, 886, -1969909995, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"886"', NULL, NULL),
	(12, 887, 1050688260, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"887"', NULL, NULL),
	(12, 888, 1523833133, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"888"', NULL, NULL),
	(12, 889, 1026045881, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"889"', NULL, NULL),
	(12, 890, -2059422366, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"890"', NULL, NULL),
	(12, 891, -41400476, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"891"', NULL, NULL),
	(12, 892, -1800145424, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"892"', NULL, NULL),
	(12, 893, -324663150, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"893"', NULL, NULL),
	(12, 894, -309094146, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"894"', NULL, NULL),
	(12, 895, 638463689, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"895"', NULL, NULL),
	(12, 896, -834839855, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"896"', NULL, NULL),
	(12, 897, -785035161, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"897"', NULL, NULL),
	(12, 898, 724105867, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"898"', NULL, NULL),
	(12, 899, -701721230, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"899"', NULL, NULL),
	(12, 900, -998500158, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"900"', NULL, NULL),
	(12, 901, 207652375, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"901"', NULL, NULL),
	(12, 902, -706649082, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"902"', NULL, NULL),
	(12, 903, 853756137, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"903"', NULL, NULL),
	(12, 904, -395377753, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"904"', NULL, NULL),
	(12, 905, -2067630075, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"905"', NULL, NULL),
	(12, 906, -1973289907, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"906"', NULL, NULL),
	(12, 907, 598245494, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"907"', NULL, NULL),
	(12, 908, -2067013666, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"908"', NULL, NULL),
	(12, 909, 1448675226, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"909"', NULL, NULL),
	(12, 910, -886849840, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"910"', NULL, NULL),
	(12, 911, -539395711, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"911"', NULL, NULL),
	(12, 912, 1981298651, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"912"', NULL, NULL),
	(12, 913, 931921050, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"913"', NULL, NULL),
	(12, 914, 49676547, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"914"', NULL, NULL),
	(12, 915, -525751138, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"915"', NULL, NULL),
	(12, 916, 213186223, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"916"', NULL, NULL),
	(12, 917, 492352724, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"917"', NULL, NULL),
	(12, 918, -658597368, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"918"', NULL, NULL),
	(12, 919, 696715190, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"919"', NULL, NULL),
	(12, 920, 535624967, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"920"', NULL, NULL),
	(12, 921, -982375091, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"921"', NULL, NULL),
	(12, 922, 668964982, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"922"', NULL, NULL),
	(12, 923, -180234830, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"923"', NULL, NULL),
	(12, 924, 1940514155, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"924"', NULL, NULL),
	(12, 925, -372878990, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"925"', NULL, NULL),
	(12, 926, -493497965, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"926"', NULL, NULL),
	(12, 927, 725185679, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"927"', NULL, NULL),
	(12, 928, -1477660086, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"928"', NULL, NULL),
	(12, 929, -1399245505, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"929"', NULL, NULL),
	(12, 930, -1829248752, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"930"', NULL, NULL),
	(12, 931, -223248493, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"931"', NULL, NULL),
	(12, 932, -853212981, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"932"', NULL, NULL),
	(12, 933, -1958846713, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"933"', NULL, NULL),
	(12, 934, 1143687471, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"934"', NULL, NULL),
	(12, 935, 1802349519, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"935"', NULL, NULL),
	(12, 936, 320616721, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"936"', NULL, NULL),
	(12, 937, 1662841898, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"937"', NULL, NULL),
	(12, 938, 958284714, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"938"', NULL, NULL),
	(12, 939, -1843636803, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"939"', NULL, NULL),
	(12, 940, -593638926, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"940"', NULL, NULL),
	(12, 941, 240577164, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"941"', NULL, NULL),
	(12, 942, -1272754907, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"942"', NULL, NULL),
	(12, 943, -1685776283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"943"', NULL, NULL),
	(12, 944, -2132087733, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"944"', NULL, NULL),
	(12, 945, 988323473, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"945"', NULL, NULL),
	(12, 946, -243459625, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"946"', NULL, NULL),
	(12, 947, -1141581300, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"947"', NULL, NULL),
	(12, 948, 1637255392, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"948"', NULL, NULL),
	(12, 949, 745864476, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"949"', NULL, NULL),
	(12, 950, -901704779, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"950"', NULL, NULL),
	(12, 951, -1483742991, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"951"', NULL, NULL),
	(12, 952, 772919334, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"952"', NULL, NULL),
	(12, 953, -1166906078, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"953"', NULL, NULL),
	(12, 954, 806865954, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"954"', NULL, NULL),
	(12, 955, 2079390798, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"955"', NULL, NULL),
	(12, 956, -17530543, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"956"', NULL, NULL),
	(12, 957, -1923204902, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"957"', NULL, NULL),
	(12, 958, 1226422226, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"958"', NULL, NULL),
	(12, 959, 2119528163, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"959"', NULL, NULL),
	(12, 960, -214363658, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"960"', NULL, NULL),
	(12, 961, -1111642422, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"961"', NULL, NULL),
	(12, 962, 990254112, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"962"', NULL, NULL),
	(12, 963, -978582925, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"963"', NULL, NULL),
	(12, 964, -2146055063, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"964"', NULL, NULL),
	(12, 965, -1102481563, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"965"', NULL, NULL),
	(12, 966, 1738610160, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"966"', NULL, NULL),
	(12, 967, 488537335, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"967"', NULL, NULL),
	(12, 968, 244691014, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"968"', NULL, NULL),
	(12, 969, -1330377486, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"969"', NULL, NULL),
	(12, 970, -38583582, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"970"', NULL, NULL),
	(12, 971, 246854845, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"971"', NULL, NULL),
	(12, 972, 826374776, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"972"', NULL, NULL),
	(12, 973, -114059904, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"973"', NULL, NULL),
	(12, 974, 1577497381, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"974"', NULL, NULL),
	(12, 975, -1133535008, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"975"', NULL, NULL),
	(12, 976, 1783167133, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"976"', NULL, NULL),
	(12, 977, -708300635, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"977"', NULL, NULL),
	(12, 978, -1645133435, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"978"', NULL, NULL),
	(12, 979, -574826696, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"979"', NULL, NULL),
	(12, 980, 912901758, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"980"', NULL, NULL),
	(12, 981, -930298953, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"981"', NULL, NULL),
	(12, 982, -934964960, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"982"', NULL, NULL),
	(12, 983, 1114075241, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"983"', NULL, NULL),
	(12, 984, 2140103018, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"984"', NULL, NULL),
	(12, 985, -1565172146, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"985"', NULL, NULL),
	(12, 986, -1337399199, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"986"', NULL, NULL),
	(12, 987, 2060457525, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"987"', NULL, NULL),
	(12, 988, -1546082332, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"988"', NULL, NULL),
	(12, 989, -337460206, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"989"', NULL, NULL),
	(12, 990, 1285866991, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"990"', NULL, NULL),
	(12, 991, -693968433, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"991"', NULL, NULL),
	(12, 992, -1773772417, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"992"', NULL, NULL),
	(12, 993, -288866692, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"993"', NULL, NULL),
	(12, 994, -1090816392, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"994"', NULL, NULL),
	(12, 995, 431651028, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"995"', NULL, NULL),
	(12, 996, 641754341, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"996"', NULL, NULL),
	(12, 997, -192153458, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"997"', NULL, NULL),
	(12, 998, -1715363403, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"998"', NULL, NULL),
	(12, 999, 84266797, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"999"', NULL, NULL),
	(12, 1000, -2133682216, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1000"', NULL, NULL);
INSERT INTO difflog."images$5" VALUES
	(12, 1001, -1300200806, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1001"', NULL, NULL),
	(12, 1002, -1185750864, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1002"', NULL, NULL),
	(12, 1003, 948144283, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1003"', NULL, NULL),
	(12, 1004, 1209983184, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1004"', NULL, NULL),
	(12, 1005, -1592926588, '"a"=>NULL, "b"=>NULL', '"a"=>"1", "b"=>"2", "id"=>"1005"', NULL, NULL),
	(12, 1006, 1636167920, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1006"', NULL, NULL),
	(12, 1007, 1010304247, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1007"', NULL, NULL),
	(12, 1008, -988545537, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1008"', NULL, NULL),
	(12, 1009, 277348012, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1009"', NULL, NULL),
	(12, 1010, -1188711049, '"a"=>NULL', '"a"=>"1", "b"=>NULL, "id"=>"1010"', NULL, NULL);

INSERT INTO difflog."images$7" VALUES
	(13, 1, -1550461864, NULL, '"id"=>"7"', NULL, NULL);

INSERT INTO difflog.key_directory VALUES
	(12, 5, 176, '{-1185750864}', '{1002}'),
	(12, 5, 155, '{948144283}', '{1003}'),
	(12, 5, 172, '{277348012}', '{1009}'),
	(12, 5, 375, '{-1188711049}', '{1010}'),
	(12, 5, 240, '{1636167920}', '{1006}'),
	(12, 5, 208, '{1209983184}', '{1004}'),
	(12, 5, 132, '{-1592926588}', '{1005}'),
	(12, 5, 511, '{-988545537}', '{1008}'),
	(12, 5, 247, '{1010304247}', '{1007}'),
	(12, 5, 154, '{-1300200806}', '{1001}');

INSERT INTO difflog.part VALUES
	(1, 'public.client', '2027-01-02 15:48:17.225356+00', NULL),
	(2, 'public.reading', '2027-01-02 15:48:17.307766+00', NULL),
	(2, 'public.reading_low', '2027-01-02 15:48:17.307783+00', '{16960,733}'),
	(2, 'public.reading_high', '2027-01-02 15:48:17.307788+00', '{16960,733}'),
	(3, 'public.stock', '2027-01-02 15:48:17.359931+00', NULL),
	(4, 'public.price', '2027-01-02 15:48:17.587084+00', NULL),
	(5, 'public.item', '2027-01-02 15:48:17.648739+00', NULL),
	(6, 'public.town', '2027-01-02 15:48:17.857117+00', NULL),
	(7, '16415', '2027-01-02 15:48:18.1309+00', NULL);

INSERT INTO difflog.run OVERRIDING SYSTEM VALUE VALUES
	(1, 'sync', NULL, NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:19.376885+00', '2027-01-02 15:48:19.376885+00', '2027-01-02 15:48:19.432625+00', false, false, NULL, NULL, '[{"read": 2, "table": "public.price", "source": "stdin", "columns": null, "deleted": 0, "updated": 0, "checksum": "xxh3:a5062a143374f175248803e4b30e3ed2", "inserted": 2, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, NULL, false),
	(2, 'sync', NULL, NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:19.8594+00', '2027-01-02 15:48:19.8594+00', '2027-01-02 15:48:19.945111+00', false, false, NULL, NULL, '[{"read": 2, "table": "public.price", "source": "stdin", "columns": {"amount": 1}, "deleted": 0, "updated": 1, "checksum": "xxh3:83c093dab9ba8e564b2f80a040bc9772", "inserted": 0, "rejected": 0, "unchanged": 1, "unmatched": 0}]', NULL, NULL, false),
	(3, 'revert', NULL, NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:20.037107+00', '2027-01-02 15:48:20.037107+00', '2027-01-02 15:48:20.23583+00', false, false, NULL, NULL, '[{"read": 1, "table": "public.price", "source": "the log of run 2", "columns": {"amount": 1}, "deleted": 0, "updated": 1, "inserted": 0, "rejected": 0, "unchanged": 0, "unmatched": 0}]', 2, NULL, false),
	(4, 'sync', NULL, NULL, 0, 'failed', 'postgres', '2027-01-02 15:48:20.310478+00', '2027-01-02 15:48:20.310478+00', '2027-01-02 15:48:20.361886+00', false, false, NULL, 'stdin:2: field "amount": invalid input syntax for type integer: "many"', '[{"read": 1, "table": "public.price", "source": "stdin", "columns": null, "deleted": 0, "updated": 0, "inserted": 0, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, NULL, false),
	(5, 'sync', NULL, NULL, 0, 'refused', 'postgres', '2027-01-02 15:48:20.441296+00', '2027-01-02 15:48:20.441296+00', '2027-01-02 15:48:20.508251+00', false, false, 'max_delete', 'stdin lacks 1 of the 2 rows in public.price (50.0%), more than max_delete 0 allows; if the source is whole, pass --max-delete 1', '[{"read": 1, "table": "public.price", "source": "stdin", "columns": null, "deleted": 1, "updated": 0, "checksum": "xxh3:791a01789b667b1a886be848e3809984", "inserted": 0, "rejected": 0, "unchanged": 1, "unmatched": 0}]', NULL, NULL, false),
	(6, 'sync', NULL, NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:20.560625+00', '2027-01-02 15:48:20.560625+00', '2027-01-02 15:48:20.657319+00', false, false, NULL, NULL, '[{"read": 2, "table": "public.price", "source": "stdin", "columns": {}, "deleted": 1, "updated": 0, "checksum": "xxh3:c51af5f6ba8ce9d025bf2a2e9d068fe5", "inserted": 1, "rejected": 0, "unchanged": 1, "unmatched": 0}]', NULL, NULL, false),
	(7, 'job', 'deliveries', NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:20.731835+00', '2027-01-02 15:48:20.731835+00', '2027-01-02 15:48:20.769531+00', false, false, NULL, NULL, '[{"read": 1, "table": "public.delivery", "source": "/tmp/tmp.vyKm2MSPvM/inbox/1.csv", "columns": null, "deleted": 0, "updated": 0, "checksum": "xxh3:07771a0119baa49e0f8159cbde456205", "inserted": 1, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, '{public.delivery}', false),
	(8, 'job', 'deliveries', NULL, 0, 'applied', 'postgres', '2027-01-02 15:48:20.77345+00', '2027-01-02 15:48:20.77345+00', '2027-01-02 15:48:20.792652+00', false, false, NULL, NULL, '[{"read": 1, "table": "public.delivery", "source": "/tmp/tmp.vyKm2MSPvM/inbox/2.csv", "columns": {}, "deleted": 0, "updated": 0, "checksum": "xxh3:71468bff1df6d649f8604e2dd7154c5b", "inserted": 1, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, '{public.delivery}', false),
	(9, 'job', 'stock', NULL, 0, 'partial', 'postgres', '2027-01-02 15:48:20.846784+00', '2027-01-02 15:48:20.846784+00', '2027-01-02 15:48:20.941609+00', true, false, NULL, 'gate stock is shut; part of the work is committed: run it again to resume', '[{"read": 5, "table": "public.stock", "source": "stock.csv", "columns": {}, "deleted": 0, "updated": 0, "inserted": 2, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, NULL, false),
	(10, 'job', 'flaky', '2027-01-02 15:48:30+00', 1, 'failed', 'postgres', '2027-01-02 15:48:30.015159+00', '2027-01-02 15:48:30.015159+00', '2027-01-02 15:48:30.069301+00', false, false, NULL, 'the query for public.tick: gate flaky is shut', '[{"read": 0, "table": "public.tick", "columns": null, "deleted": 0, "updated": 0, "inserted": 0, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, NULL, false),
	(11, 'job', 'tick', '2027-01-02 15:48:30+00', 1, 'applied', 'postgres', '2027-01-02 15:48:30.021285+00', '2027-01-02 15:48:30.021285+00', '2027-01-02 15:48:30.126707+00', false, false, NULL, NULL, '[{"read": 1, "table": "public.tick", "columns": {}, "deleted": 0, "updated": 0, "inserted": 1, "rejected": 0, "unchanged": 0, "unmatched": 0}]', NULL, '{public.tick}', false);

INSERT INTO difflog.schedule VALUES
	('tick', '@every 10s ', '2027-01-02 15:48:21.380135+00', NULL, NULL, NULL),
	('flaky', '@every 10s ', '2027-01-02 15:48:21.380077+00', '2027-01-02 15:48:30+00', 1, '2027-01-02 15:48:35.07051+00');

INSERT INTO difflog.sealer VALUES
	(true, 15);

INSERT INTO difflog.shape VALUES
	(1, 4224799930034868353, '2027-01-02 15:48:17.224868+00', '{"key": ["id"], "file": "16389", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}, {"name": "name", "type": "text", "number": 2, "version": "733"}, {"enum": {"form": "plain", "labels": {"16386": "sad", "16388": "glad"}}, "name": "mood", "type": "public.mood", "number": 3, "version": "733"}, {"name": "pin", "type": "text", "hidden": true, "number": 4, "version": "733"}], "lineage": "16389/16925", "exclude_version": 1}'),
	(2, -1866238260352982140, '2027-01-02 15:48:17.30746+00', '{"key": ["id"], "file": "16401", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}, {"name": "level", "type": "numeric", "number": 2, "version": "733"}], "lineage": "16396/16948"}'),
	(3, 8834549137577982801, '2027-01-02 15:48:17.355658+00', '{"key": ["id"], "file": "16449", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}], "lineage": "16449/16971"}'),
	(4, 8610225237483107376, '2027-01-02 15:48:17.586882+00', '{"key": ["code"], "file": "16425", "columns": [{"name": "code", "type": "text", "number": 1, "version": "733"}, {"name": "amount", "type": "integer", "number": 2, "version": "733"}], "lineage": "16425/16993"}'),
	(5, -3149802090929474112, '2027-01-02 15:48:17.648485+00', '{"key": ["id"], "file": "16420", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}, {"name": "a", "type": "integer", "number": 2, "version": "733"}, {"name": "b", "type": "integer", "number": 3, "version": "733"}], "lineage": "16420/17021"}'),
	(6, 4124890960465247191, '2027-01-02 15:48:17.856813+00', '{"key": ["id"], "file": "16439", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}], "lineage": "16439/17061"}'),
	(7, 8057584359070305256, '2027-01-02 15:48:18.13049+00', '{"key": ["id"], "file": "16415", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}], "lineage": "16415/17089"}'),
	(1, 5695820431679623683, '2027-01-02 15:48:19.068817+00', '{"key": ["id"], "file": "16389", "columns": [{"name": "id", "type": "integer", "number": 1, "version": "733"}, {"name": "full_name", "type": "text", "number": 2, "version": "755"}, {"enum": {"form": "plain", "labels": {"16386": "low", "16388": "glad"}}, "name": "mood", "type": "public.mood", "number": 3, "version": "733"}, {"name": "code", "type": "text", "hidden": true, "number": 4, "version": "755"}], "lineage": "16389/16925", "exclude_version": 1}');

INSERT INTO difflog.tracked OVERRIDING SYSTEM VALUE VALUES
	(2, 'public.reading', 'public.reading', 'difflog."images$2"', 16948, 'difflog."reading$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:17.309506+00', 'the table was not tracked yet'),
	(3, 'public.stock', 'public.stock', 'difflog."images$3"', 16971, 'difflog."stock$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:17.360565+00', 'the table was not tracked yet'),
	(4, 'public.price', 'public.price', 'difflog."images$4"', 16993, 'difflog."price$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:17.587613+00', 'the table was not tracked yet'),
	(5, 'public.item', 'public.item', 'difflog."images$5"', 17021, 'difflog."item$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:17.649338+00', 'the table was not tracked yet'),
	(6, 'public.town', 'public.town', 'difflog."images$6"', 17061, 'difflog."town$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:17.857758+00', 'the table was not tracked yet'),
	(7, '16415', 'public.scrap', 'difflog."images$7"', 17089, 'difflog."scrap$log"', true, '{}', 0, NULL, '{}', 1, '2027-01-02 15:48:18.131736+00', 'the table was not tracked yet'),
	(1, 'public.client', 'public.client', 'difflog."images$1"', 16925, 'difflog."client$log"', true, '{pin}', 1, '36500 days', '{fixture_auditor}', 1, '2027-01-02 15:48:18.424941+00', 'forget has erased changes');

INSERT INTO difflog.unsealed VALUES
	(20, '843', '2027-01-02 15:48:30.194804+00', '2027-01-02 15:48:30.233574+00', 8610225237483107376, 4, 2, 'public.price', 'postgres', 'none', NULL, NULL, NULL, NULL, NULL, false, false),
	(21, '844', '2027-01-02 15:48:30.267228+00', '2027-01-02 15:48:30.313454+00', 8610225237483107376, 4, 1, 'public.price', 'postgres', 'none', NULL, '"amount"=>"4"', '"code"=>"d", "amount"=>"40"', NULL, NULL, NULL, NULL),
	(22, '845', '2027-01-02 15:48:30.343782+00', '2027-01-02 15:48:30.360502+00', -1866238260352982140, 2, 1, 'public.reading_low', 'postgres', 'none', NULL, NULL, '"id"=>"2", "level"=>"3"', NULL, NULL, NULL, NULL);

INSERT INTO difflog.version VALUES
	(1, true);

INSERT INTO public.client VALUES
	(2, 'Bob', 'low', 'secret'),
	(1, 'Anna', 'low', 'secret too');

INSERT INTO public.delivery VALUES
	(1),
	(2);

INSERT INTO public.item VALUES
	(1, 1, NULL),
	(2, 1, NULL),
	(3, 1, NULL),
	(4, 1, NULL),
	(5, 1, NULL),
	(6, 1, NULL),
	(7, 1, NULL),
	(8, 1, NULL),
	(9, 1, NULL),
	(10, 1, NULL),
	(11, 1, NULL),
	(12, 1, NULL),
	(13, 1, NULL),
	(14, 1, NULL),
	(15, 1, NULL),
	(16, 1, NULL),
	(17, 1, NULL),
	(18, 1, NULL),
	(19, 1, NULL),
	(20, 1, NULL),
	(21, 1, NULL),
	(22, 1, NULL),
	(23, 1, NULL),
	(24, 1, NULL),
	(25, 1, NULL),
	(26, 1, NULL),
	(27, 1, NULL),
	(28, 1, NULL),
	(29, 1, NULL),
	(30, 1, NULL),
	(31, 1, NULL),
	(32, 1, NULL),
	(33, 1, NULL),
	(34, 1, NULL),
	(35, 1, NULL),
	(36, 1, NULL),
	(37, 1, NULL),
	(38, 1, NULL),
	(39, 1, NULL),
	(40, 1, NULL),
	(41, 1, NULL),
	(42, 1, NULL),
	(43, 1, NULL),
	(44, 1, NULL),
	(45, 1, NULL),
	(46, 1, NULL),
	(47, 1, NULL),
	(48, 1, NULL),
	(49, 1, NULL),
	(50, 1, NULL),
	(51, 1, NULL),
	(52, 1, NULL),
	(53, 1, NULL),
	(54, 1, NULL),
	(55, 1, NULL),
	(56, 1, NULL),
	(57, 1, NULL),
	(58, 1, NULL),
	(59, 1, NULL),
	(60, 1, NULL),
	(61, 1, NULL),
	(62, 1, NULL),
	(63, 1, NULL),
	(64, 1, NULL),
	(65, 1, NULL),
	(66, 1, NULL),
	(67, 1, NULL),
	(68, 1, NULL),
	(69, 1, NULL),
	(70, 1, NULL),
	(71, 1, NULL),
	(72, 1, NULL),
	(73, 1, NULL),
	(74, 1, NULL),
	(75, 1, NULL),
	(76, 1, NULL),
	(77, 1, NULL),
	(78, 1, NULL),
	(79, 1, NULL),
	(80, 1, NULL),
	(81, 1, NULL),
	(82, 1, NULL),
	(83, 1, NULL),
	(84, 1, NULL),
	(85, 1, NULL),
	(86, 1, NULL),
	(87, 1, NULL),
	(88, 1, NULL),
	(89, 1, NULL),
	(90, 1, NULL),
	(91, 1, NULL),
	(92, 1, NULL),
	(93, 1, NULL),
	(94, 1, NULL),
	(95, 1, NULL),
	(96, 1, NULL),
	(97, 1, NULL),
	(98, 1, NULL),
	(99, 1, NULL),
	(100, 1, NULL),
	(101, 1, NULL),
	(102, 1, NULL),
	(103, 1, NULL),
	(104, 1, NULL),
	(105, 1, NULL),
	(106, 1, NULL),
	(107, 1, NULL),
	(108, 1, NULL),
	(109, 1, NULL),
	(110, 1, NULL),
	(111, 1, NULL),
	(112, 1, NULL),
	(113, 1, NULL),
	(114, 1, NULL),
	(115, 1, NULL),
	(116, 1, NULL),
	(117, 1, NULL),
	(118, 1, NULL),
	(119, 1, NULL),
	(120, 1, NULL),
	(121, 1, NULL),
	(122, 1, NULL),
	(123, 1, NULL),
	(124, 1, NULL),
	(125, 1, NULL),
	(126, 1, NULL),
	(127, 1, NULL),
	(128, 1, NULL),
	(129, 1, NULL),
	(130, 1, NULL),
	(131, 1, NULL),
	(132, 1, NULL),
	(133, 1, NULL),
	(134, 1, NULL),
	(135, 1, NULL),
	(136, 1, NULL),
	(137, 1, NULL),
	(138, 1, NULL),
	(139, 1, NULL),
	(140, 1, NULL),
	(141, 1, NULL),
	(142, 1, NULL),
	(143, 1, NULL),
	(144, 1, NULL),
	(145, 1, NULL),
	(146, 1, NULL),
	(147, 1, NULL),
	(148, 1, NULL),
	(149, 1, NULL),
	(150, 1, NULL),
	(151, 1, NULL),
	(152, 1, NULL),
	(153, 1, NULL),
	(154, 1, NULL),
	(155, 1, NULL),
	(156, 1, NULL),
	(157, 1, NULL),
	(158, 1, NULL),
	(159, 1, NULL),
	(160, 1, NULL),
	(161, 1, NULL),
	(162, 1, NULL),
	(163, 1, NULL),
	(164, 1, NULL),
	(165, 1, NULL),
	(166, 1, NULL),
	(167, 1, NULL),
	(168, 1, NULL),
	(169, 1, NULL),
	(170, 1, NULL),
	(171, 1, NULL),
	(172, 1, NULL),
	(173, 1, NULL),
	(174, 1, NULL),
	(175, 1, NULL),
	(176, 1, NULL),
	(177, 1, NULL),
	(178, 1, NULL),
	(179, 1, NULL),
	(180, 1, NULL),
	(181, 1, NULL),
	(182, 1, NULL),
	(183, 1, NULL),
	(184, 1, NULL),
	(185, 1, NULL),
	(186, 1, NULL),
	(187, 1, NULL),
	(188, 1, NULL),
	(189, 1, NULL),
	(190, 1, NULL),
	(191, 1, NULL),
	(192, 1, NULL),
	(193, 1, NULL),
	(194, 1, NULL),
	(195, 1, NULL),
	(196, 1, NULL),
	(197, 1, NULL),
	(198, 1, NULL),
	(199, 1, NULL),
	(200, 1, NULL),
	(201, 1, NULL),
	(202, 1, NULL),
	(203, 1, NULL),
	(204, 1, NULL),
	(205, 1, NULL),
	(206, 1, NULL),
	(207, 1, NULL),
	(208, 1, NULL),
	(209, 1, NULL),
	(210, 1, NULL),
	(211, 1, NULL),
	(212, 1, NULL),
	(213, 1, NULL),
	(214, 1, NULL),
	(215, 1, NULL),
	(216, 1, NULL),
	(217, 1, NULL),
	(218, 1, NULL),
	(219, 1, NULL),
	(220, 1, NULL),
	(221, 1, NULL),
	(222, 1, NULL),
	(223, 1, NULL),
	(224, 1, NULL),
	(225, 1, NULL),
	(226, 1, NULL),
	(227, 1, NULL),
	(228, 1, NULL),
	(229, 1, NULL),
	(230, 1, NULL),
	(231, 1, NULL),
	(232, 1, NULL),
	(233, 1, NULL),
	(234, 1, NULL),
	(235, 1, NULL),
	(236, 1, NULL),
	(237, 1, NULL),
	(238, 1, NULL),
	(239, 1, NULL),
	(240, 1, NULL),
	(241, 1, NULL),
	(242, 1, NULL),
	(243, 1, NULL),
	(244, 1, NULL),
	(245, 1, NULL),
	(246, 1, NULL),
	(247, 1, NULL),
	(248, 1, NULL),
	(249, 1, NULL),
	(250, 1, NULL),
	(251, 1, NULL),
	(252, 1, NULL),
	(253, 1, NULL),
	(254, 1, NULL),
	(255, 1, NULL),
	(256, 1, NULL),
	(257, 1, NULL),
	(258, 1, NULL),
	(259, 1, NULL),
	(260, 1, NULL),
	(261, 1, NULL),
	(262, 1, NULL),
	(263, 1, NULL),
	(264, 1, NULL),
	(265, 1, NULL),
	(266, 1, NULL),
	(267, 1, NULL),
	(268, 1, NULL),
	(269, 1, NULL),
	(270, 1, NULL),
	(271, 1, NULL),
	(272, 1, NULL),
	(273, 1, NULL),
	(274, 1, NULL),
	(275, 1, NULL),
	(276, 1, NULL),
	(277, 1, NULL),
	(278, 1, NULL),
	(279, 1, NULL),
	(280, 1, NULL),
	(281, 1, NULL),
	(282, 1, NULL),
	(283, 1, NULL),
	(284, 1, NULL),
	(285, 1, NULL),
	(286, 1, NULL),
	(287, 1, NULL),
	(288, 1, NULL),
	(289, 1, NULL),
	(290, 1, NULL),
	(291, 1, NULL),
	(292, 1, NULL),
	(293, 1, NULL),
	(294, 1, NULL),
	(295, 1, NULL),
	(296, 1, NULL),
	(297, 1, NULL),
	(298, 1, NULL),
	(299, 1, NULL),
	(300, 1, NULL),
	(301, 1, NULL),
	(302, 1, NULL),
	(303, 1, NULL),
	(304, 1, NULL),
	(305, 1, NULL),
	(306, 1, NULL),
	(307, 1, NULL),
	(308, 1, NULL),
	(309, 1, NULL),
	(310, 1, NULL),
	(311, 1, NULL),
	(312, 1, NULL),
	(313, 1, NULL),
	(314, 1, NULL),
	(315, 1, NULL),
	(316, 1, NULL),
	(317, 1, NULL),
	(318, 1, NULL),
	(319, 1, NULL),
	(320, 1, NULL),
	(321, 1, NULL),
	(322, 1, NULL),
	(323, 1, NULL),
	(324, 1, NULL),
	(325, 1, NULL),
	(326, 1, NULL),
	(327, 1, NULL),
	(328, 1, NULL),
	(329, 1, NULL),
	(330, 1, NULL),
	(331, 1, NULL),
	(332, 1, NULL),
	(333, 1, NULL),
	(334, 1, NULL),
	(335, 1, NULL),
	(336, 1, NULL),
	(337, 1, NULL),
	(338, 1, NULL),
	(339, 1, NULL),
	(340, 1, NULL),
	(341, 1, NULL),
	(342, 1, NULL),
	(343, 1, NULL),
	(344, 1, NULL),
	(345, 1, NULL),
	(346, 1, NULL),
	(347, 1, NULL),
	(348, 1, NULL),
	(349, 1, NULL),
	(350, 1, NULL),
	(351, 1, NULL),
	(352, 1, NULL),
	(353, 1, NULL),
	(354, 1, NULL),
	(355, 1, NULL),
	(356, 1, NULL),
	(357, 1, NULL),
	(358, 1, NULL),
	(359, 1, NULL),
	(360, 1, NULL),
	(361, 1, NULL),
	(362, 1, NULL),
	(363, 1, NULL),
	(364, 1, NULL),
	(365, 1, NULL),
	(366, 1, NULL),
	(367, 1, NULL),
	(368, 1, NULL),
	(369, 1, NULL),
	(370, 1, NULL),
	(371, 1, NULL),
	(372, 1, NULL),
	(373, 1, NULL),
	(374, 1, NULL),
	(375, 1, NULL),
	(376, 1, NULL),
	(377, 1, NULL),
	(378, 1, NULL),
	(379, 1, NULL),
	(380, 1, NULL),
	(381, 1, NULL),
	(382, 1, NULL),
	(383, 1, NULL),
	(384, 1, NULL),
	(385, 1, NULL),
	(386, 1, NULL),
	(387, 1, NULL),
	(388, 1, NULL),
	(389, 1, NULL),
	(390, 1, NULL),
	(391, 1, NULL),
	(392, 1, NULL),
	(393, 1, NULL),
	(394, 1, NULL),
	(395, 1, NULL),
	(396, 1, NULL),
	(397, 1, NULL),
	(398, 1, NULL),
	(399, 1, NULL),
	(400, 1, NULL),
	(401, 1, NULL),
	(402, 1, NULL),
	(403, 1, NULL),
	(404, 1, NULL),
	(405, 1, NULL),
	(406, 1, NULL),
	(407, 1, NULL),
	(408, 1, NULL),
	(409, 1, NULL),
	(410, 1, NULL),
	(411, 1, NULL),
	(412, 1, NULL),
	(413, 1, NULL),
	(414, 1, NULL),
	(415, 1, NULL),
	(416, 1, NULL),
	(417, 1, NULL),
	(418, 1, NULL),
	(419, 1, NULL),
	(420, 1, NULL),
	(421, 1, NULL),
	(422, 1, NULL),
	(423, 1, NULL),
	(424, 1, NULL),
	(425, 1, NULL),
	(426, 1, NULL),
	(427, 1, NULL),
	(428, 1, NULL),
	(429, 1, NULL),
	(430, 1, NULL),
	(431, 1, NULL),
	(432, 1, NULL),
	(433, 1, NULL),
	(434, 1, NULL),
	(435, 1, NULL),
	(436, 1, NULL),
	(437, 1, NULL),
	(438, 1, NULL),
	(439, 1, NULL),
	(440, 1, NULL),
	(441, 1, NULL),
	(442, 1, NULL),
	(443, 1, NULL),
	(444, 1, NULL),
	(445, 1, NULL),
	(446, 1, NULL),
	(447, 1, NULL),
	(448, 1, NULL),
	(449, 1, NULL),
	(450, 1, NULL),
	(451, 1, NULL),
	(452, 1, NULL),
	(453, 1, NULL),
	(454, 1, NULL),
	(455, 1, NULL),
	(456, 1, NULL),
	(457, 1, NULL),
	(458, 1, NULL),
	(459, 1, NULL),
	(460, 1, NULL),
	(461, 1, NULL),
	(462, 1, NULL),
	(463, 1, NULL),
	(464, 1, NULL),
	(465, 1, NULL),
	(466, 1, NULL),
	(467, 1, NULL),
	(468, 1, NULL),
	(469, 1, NULL),
	(470, 1, NULL),
	(471, 1, NULL),
	(472, 1, NULL),
	(473, 1, NULL),
	(474, 1, NULL),
	(475, 1, NULL),
	(476, 1, NULL),
	(477, 1, NULL),
	(478, 1, NULL),
	(479, 1, NULL),
	(480, 1, NULL),
	(481, 1, NULL),
	(482, 1, NULL),
	(483, 1, NULL),
	(484, 1, NULL),
	(485, 1, NULL),
	(486, 1, NULL),
	(487, 1, NULL),
	(488, 1, NULL),
	(489, 1, NULL),
	(490, 1, NULL),
	(491, 1, NULL),
	(492, 1, NULL),
	(493, 1, NULL),
	(494, 1, NULL),
	(495, 1, NULL),
	(496, 1, NULL),
	(497, 1, NULL),
	(498, 1, NULL),
	(499, 1, NULL),
	(500, 1, NULL),
	(501, 1, NULL),
	(502, 1, NULL),
	(503, 1, NULL),
	(504, 1, NULL),
	(505, 1, NULL),
	(506, 1, NULL),
	(507, 1, NULL),
	(508, 1, NULL),
	(509, 1, NULL),
	(510, 1, NULL),
	(511, 1, NULL),
	(512, 1, NULL),
	(513, 1, NULL),
	(514, 1, NULL),
	(515, 1, NULL),
	(516, 1, NULL),
	(517, 1, NULL),
	(518, 1, NULL),
	(519, 1, NULL),
	(520, 1, NULL),
	(521, 1, NULL),
	(522, 1, NULL),
	(523, 1, NULL),
	(524, 1, NULL),
	(525, 1, NULL),
	(526, 1, NULL),
	(527, 1, NULL),
	(528, 1, NULL),
	(529, 1, NULL),
	(530, 1, NULL),
	(531, 1, NULL),
	(532, 1, NULL),
	(533, 1, NULL),
	(534, 1, NULL),
	(535, 1, NULL),
	(536, 1, NULL),
	(537, 1, NULL),
	(538, 1, NULL),
	(539, 1, NULL),
	(540, 1, NULL),
	(541, 1, NULL),
	(542, 1, NULL),
	(543, 1, NULL),
	(544, 1, NULL),
	(545, 1, NULL),
	(546, 1, NULL),
	(547, 1, NULL),
	(548, 1, NULL),
	(549, 1, NULL),
	(550, 1, NULL),
	(551, 1, NULL),
	(552, 1, NULL),
	(553, 1, NULL),
	(554, 1, NULL),
	(555, 1, NULL),
	(556, 1, NULL),
	(557, 1, NULL),
	(558, 1, NULL),
	(559, 1, NULL),
	(560, 1, NULL),
	(561, 1, NULL),
	(562, 1, NULL),
	(563, 1, NULL),
	(564, 1, NULL),
	(565, 1, NULL),
	(566, 1, NULL),
	(567, 1, NULL),
	(568, 1, NULL),
	(569, 1, NULL),
	(570, 1, NULL),
	(571, 1, NULL),
	(572, 1, NULL),
	(573, 1, NULL),
	(574, 1, NULL),
	(575, 1, NULL),
	(576, 1, NULL),
	(577, 1, NULL),
	(578, 1, NULL),
	(579, 1, NULL),
	(580, 1, NULL),
	(581, 1, NULL),
	(582, 1, NULL),
	(583, 1, NULL),
	(584, 1, NULL),
	(585, 1, NULL),
	(586, 1, NULL),
	(587, 1, NULL),
	(588, 1, NULL),
	(589, 1, NULL),
	(590, 1, NULL),
	(591, 1, NULL),
	(592, 1, NULL),
	(593, 1, NULL),
	(594, 1, NULL),
	(595, 1, NULL),
	(596, 1, NULL),
	(597, 1, NULL),
	(598, 1, NULL),
	(599, 1, NULL),
	(600, 1, NULL),
	(601, 1, NULL),
	(602, 1, NULL),
	(603, 1, NULL),
	(604, 1, NULL),
	(605, 1, NULL),
	(606, 1, NULL),
	(607, 1, NULL),
	(608, 1, NULL),
	(609, 1, NULL),
	(610, 1, NULL),
	(611, 1, NULL),
	(612, 1, NULL),
	(613, 1, NULL),
	(614, 1, NULL),
	(615, 1, NULL),
	(616, 1, NULL),
	(617, 1, NULL),
	(618, 1, NULL),
	(619, 1, NULL),
	(620, 1, NULL),
	(621, 1, NULL),
	(622, 1, NULL),
	(623, 1, NULL),
	(624, 1, NULL),
	(625, 1, NULL),
	(626, 1, NULL),
	(627, 1, NULL),
	(628, 1, NULL),
	(629, 1, NULL),
	(630, 1, NULL),
	(631, 1, NULL),
	(632, 1, NULL),
	(633, 1, NULL),
	(634, 1, NULL),
	(635, 1, NULL),
	(636, 1, NULL),
	(637, 1, NULL),
	(638, 1, NULL),
	(639, 1, NULL),
	(640, 1, NULL),
	(641, 1, NULL),
	(642, 1, NULL),
	(643, 1, NULL),
	(644, 1, NULL),
	(645, 1, NULL),
	(646, 1, NULL),
	(647, 1, NULL),
	(648, 1, NULL),
	(649, 1, NULL),
	(650, 1, NULL),
	(651, 1, NULL),
	(652, 1, NULL),
	(653, 1, NULL),
	(654, 1, NULL),
	(655, 1, NULL),
	(656, 1, NULL),
	(657, 1, NULL),
	(658, 1, NULL),
	(659, 1, NULL),
	(660, 1, NULL),
	(661, 1, NULL),
	(662, 1, NULL),
	(663, 1, NULL),
	(664, 1, NULL),
	(665, 1, NULL),
	(666, 1, NULL),
	(667, 1, NULL),
	(668, 1, NULL),
	(669, 1, NULL),
	(670, 1, NULL),
	(671, 1, NULL),
	(672, 1, NULL),
	(673, 1, NULL),
	(674, 1, NULL),
	(675, 1, NULL),
	(676, 1, NULL),
	(677, 1, NULL),
	(678, 1, NULL),
	(679, 1, NULL),
	(680, 1, NULL),
	(681, 1, NULL),
	(682, 1, NULL),
	(683, 1, NULL),
	(684, 1, NULL),
	(685, 1, NULL),
	(686, 1, NULL),
	(687, 1, NULL),
	(688, 1, NULL),
	(689, 1, NULL),
	(690, 1, NULL),
	(691, 1, NULL),
	(692, 1, NULL),
	(693, 1, NULL),
	(694, 1, NULL),
	(695, 1, NULL),
	(696, 1, NULL),
	(697, 1, NULL),
	(698, 1, NULL),
	(699, 1, NULL),
	(700, 1, NULL),
	(701, 1, NULL),
	(702, 1, NULL),
	(703, 1, NULL),
	(704, 1, NULL),
	(705, 1, NULL),
	(706, 1, NULL),
	(707, 1, NULL),
	(708, 1, NULL),
	(709, 1, NULL),
	(710, 1, NULL),
	(711, 1, NULL),
	(712, 1, NULL),
	(713, 1, NULL),
	(714, 1, NULL),
	(715, 1, NULL),
	(716, 1, NULL),
	(717, 1, NULL),
	(718, 1, NULL),
	(719, 1, NULL),
	(720, 1, NULL),
	(721, 1, NULL),
	(722, 1, NULL),
	(723, 1, NULL),
	(724, 1, NULL),
	(725, 1, NULL),
	(726, 1, NULL),
	(727, 1, NULL),
	(728, 1, NULL),
	(729, 1, NULL),
	(730, 1, NULL),
	(731, 1, NULL),
	(732, 1, NULL),
	(733, 1, NULL),
	(734, 1, NULL),
	(735, 1, NULL),
	(736, 1, NULL),
	(737, 1, NULL),
	(738, 1, NULL),
	(739, 1, NULL),
	(740, 1, NULL),
	(741, 1, NULL),
	(742, 1, NULL),
	(743, 1, NULL),
	(744, 1, NULL),
	(745, 1, NULL),
	(746, 1, NULL),
	(747, 1, NULL),
	(748, 1, NULL),
	(749, 1, NULL),
	(750, 1, NULL),
	(751, 1, NULL),
	(752, 1, NULL),
	(753, 1, NULL),
	(754, 1, NULL),
	(755, 1, NULL),
	(756, 1, NULL),
	(757, 1, NULL),
	(758, 1, NULL),
	(759, 1, NULL),
	(760, 1, NULL),
	(761, 1, NULL),
	(762, 1, NULL),
	(763, 1, NULL),
	(764, 1, NULL),
	(765, 1, NULL),
	(766, 1, NULL),
	(767, 1, NULL),
	(768, 1, NULL),
	(769, 1, NULL),
	(770, 1, NULL),
	(771, 1, NULL),
	(772, 1, NULL),
	(773, 1, NULL),
	(774, 1, NULL),
	(775, 1, NULL),
	(776, 1, NULL),
	(777, 1, NULL),
	(778, 1, NULL),
	(779, 1, NULL),
	(780, 1, NULL),
	(781, 1, NULL),
	(782, 1, NULL),
	(783, 1, NULL),
	(784, 1, NULL),
	(785, 1, NULL),
	(786, 1, NULL),
	(787, 1, NULL),
	(788, 1, NULL),
	(789, 1, NULL),
	(790, 1, NULL),
	(791, 1, NULL),
	(792, 1, NULL),
	(793, 1, NULL),
	(794, 1, NULL),
	(795, 1, NULL),
	(796, 1, NULL),
	(797, 1, NULL),
	(798, 1, NULL),
	(799, 1, NULL),
	(800, 1, NULL),
	(801, 1, NULL),
	(802, 1, NULL),
	(803, 1, NULL),
	(804, 1, NULL),
	(805, 1, NULL),
	(806, 1, NULL),
	(807, 1, NULL),
	(808, 1, NULL),
	(809, 1, NULL),
	(810, 1, NULL),
	(811, 1, NULL),
	(812, 1, NULL),
	(813, 1, NULL),
	(814, 1, NULL),
	(815, 1, NULL),
	(816, 1, NULL),
	(817, 1, NULL),
	(818, 1, NULL),
	(819, 1, NULL),
	(820, 1, NULL),
	(821, 1, NULL),
	(822, 1, NULL),
	(823, 1, NULL),
	(824, 1, NULL),
	(825, 1, NULL),
	(826, 1, NULL),
	(827, 1, NULL),
	(828, 1, NULL),
	(829, 1, NULL),
	(830, 1, NULL),
	(831, 1, NULL),
	(832, 1, NULL),
	(833, 1, NULL),
	(834, 1, NULL),
	(835, 1, NULL),
	(836, 1, NULL),
	(837, 1, NULL),
	(838, 1, NULL),
	(839, 1, NULL),
	(840, 1, NULL),
	(841, 1, NULL),
	(842, 1, NULL),
	(843, 1, NULL),
	(844, 1, NULL),
	(845, 1, NULL),
	(846, 1, NULL),
	(847, 1, NULL),
	(848, 1, NULL),
	(849, 1, NULL),
	(850, 1, NULL),
	(851, 1, NULL),
	(852, 1, NULL),
	(853, 1, NULL),
	(854, 1, NULL),
	(855, 1, NULL),
	(856, 1, NULL),
	(857, 1, NULL),
	(858, 1, NULL),
	(859, 1, NULL),
	(860, 1, NULL),
	(861, 1, NULL),
	(862, 1, NULL),
	(863, 1, NULL),
	(864, 1, NULL),
	(865, 1, NULL),
	(866, 1, NULL),
	(867, 1, NULL),
	(868, 1, NULL),
	(869, 1, NULL),
	(870, 1, NULL),
	(871, 1, NULL),
	(872, 1, NULL),
	(873, 1, NULL),
	(874, 1, NULL),
	(875, 1, NULL),
	(876, 1, NULL),
	(877, 1, NULL),
	(878, 1, NULL),
	(879, 1, NULL),
	(880, 1, NULL),
	(881, 1, NULL),
	(882, 1, NULL),
	(883, 1, NULL),
	(884, 1, NULL),
	(885, 1, NULL),
	(886, 1, NULL),
	(887, 1, NULL),
	(888, 1, NULL),
	(889, 1, NULL),
	(890, 1, NULL),
	(891, 1, NULL),
	(892, 1, NULL),
	(893, 1, NULL),
	(894, 1, NULL),
	(895, 1, NULL),
	(896, 1, NULL),
	(897, 1, NULL),
	(898, 1, NULL),
	(899, 1, NULL),
	(900, 1, NULL),
	(901, 1, NULL),
	(902, 1, NULL),
	(903, 1, NULL),
	(904, 1, NULL),
	(905, 1, NULL),
	(906, 1, NULL),
	(907, 1, NULL),
	(908, 1, NULL),
	(909, 1, NULL),
	(910, 1, NULL),
	(911, 1, NULL),
	(912, 1, NULL),
	(913, 1, NULL),
	(914, 1, NULL),
	(915, 1, NULL),
	(916, 1, NULL),
	(917, 1, NULL),
	(918, 1, NULL),
	(919, 1, NULL),
	(920, 1, NULL),
	(921, 1, NULL),
	(922, 1, NULL),
	(923, 1, NULL),
	(924, 1, NULL),
	(925, 1, NULL),
	(926, 1, NULL),
	(927, 1, NULL),
	(928, 1, NULL),
	(929, 1, NULL),
	(930, 1, NULL),
	(931, 1, NULL),
	(932, 1, NULL),
	(933, 1, NULL),
	(934, 1, NULL),
	(935, 1, NULL),
	(936, 1, NULL),
	(937, 1, NULL),
	(938, 1, NULL),
	(939, 1, NULL),
	(940, 1, NULL),
	(941, 1, NULL),
	(942, 1, NULL),
	(943, 1, NULL),
	(944, 1, NULL),
	(945, 1, NULL),
	(946, 1, NULL),
	(947, 1, NULL),
	(948, 1, NULL),
	(949, 1, NULL),
	(950, 1, NULL),
	(951, 1, NULL),
	(952, 1, NULL),
	(953, 1, NULL),
	(954, 1, NULL),
	(955, 1, NULL),
	(956, 1, NULL),
	(957, 1, NULL),
	(958, 1, NULL),
	(959, 1, NULL),
	(960, 1, NULL),
	(961, 1, NULL),
	(962, 1, NULL),
	(963, 1, NULL),
	(964, 1, NULL),
	(965, 1, NULL),
	(966, 1, NULL),
	(967, 1, NULL),
	(968, 1, NULL),
	(969, 1, NULL),
	(970, 1, NULL),
	(971, 1, NULL),
	(972, 1, NULL),
	(973, 1, NULL),
	(974, 1, NULL),
	(975, 1, NULL),
	(976, 1, NULL),
	(977, 1, NULL),
	(978, 1, NULL),
	(979, 1, NULL),
	(980, 1, NULL),
	(981, 1, NULL),
	(982, 1, NULL),
	(983, 1, NULL),
	(984, 1, NULL),
	(985, 1, NULL),
	(986, 1, NULL),
	(987, 1, NULL),
	(988, 1, NULL),
	(989, 1, NULL),
	(990, 1, NULL),
	(991, 1, NULL),
	(992, 1, NULL),
	(993, 1, NULL),
	(994, 1, NULL),
	(995, 1, NULL),
	(996, 1, NULL),
	(997, 1, NULL),
	(998, 1, NULL),
	(999, 1, NULL),
	(1000, 1, NULL);
INSERT INTO public.item VALUES
	(1001, 1, NULL),
	(1002, 1, NULL),
	(1003, 1, NULL),
	(1004, 1, NULL),
	(1005, 1, 2),
	(1006, 1, NULL),
	(1007, 1, NULL),
	(1008, 1, NULL),
	(1009, 1, NULL),
	(1010, 1, NULL);

INSERT INTO public.moment VALUES
	('two clients', '2027-01-02 15:48:19.015511+00'),
	('two readings', '2027-01-02 15:48:19.179965+00');

INSERT INTO public.price VALUES
	('a', 1),
	('c', 3),
	('e', 5),
	('d', 40);

INSERT INTO public.price_label VALUES
	('a', 'A'),
	('b', 'B');

INSERT INTO public.reading_low VALUES
	(2, 3);

INSERT INTO public.seen VALUES
	(1, 'picky', 'insert (1,Ann,sad,)'),
	(2, 'events', 'insert (a,1)'),
	(3, 'events', 'insert (b,2)'),
	(4, 'items', '1'),
	(5, 'items', '2'),
	(6, 'items', '3'),
	(7, 'items', '4'),
	(8, 'items', '5'),
	(9, 'items', '6'),
	(10, 'items', '7'),
	(11, 'items', '8'),
	(12, 'items', '9'),
	(13, 'items', '10'),
	(14, 'items', '11'),
	(15, 'items', '12'),
	(16, 'items', '13'),
	(17, 'items', '14'),
	(18, 'items', '15'),
	(19, 'items', '16'),
	(20, 'items', '17'),
	(21, 'items', '18'),
	(22, 'items', '19'),
	(23, 'items', '20'),
	(24, 'items', '21'),
	(25, 'items', '22'),
	(26, 'items', '23'),
	(27, 'items', '24'),
	(28, 'items', '25'),
	(29, 'items', '26'),
	(30, 'items', '27'),
	(31, 'items', '28'),
	(32, 'items', '29'),
	(33, 'items', '30'),
	(34, 'items', '31'),
	(35, 'items', '32'),
	(36, 'items', '33'),
	(37, 'items', '34'),
	(38, 'items', '35'),
	(39, 'items', '36'),
	(40, 'items', '37'),
	(41, 'items', '38'),
	(42, 'items', '39'),
	(43, 'items', '40'),
	(44, 'items', '41'),
	(45, 'items', '42'),
	(46, 'items', '43'),
	(47, 'items', '44'),
	(48, 'items', '45'),
	(49, 'items', '46'),
	(50, 'items', '47'),
	(51, 'items', '48'),
	(52, 'items', '49'),
	(53, 'items', '50'),
	(54, 'items', '51'),
	(55, 'items', '52'),
	(56, 'items', '53'),
	(57, 'items', '54'),
	(58, 'items', '55'),
	(59, 'items', '56'),
	(60, 'items', '57'),
	(61, 'items', '58'),
	(62, 'items', '59'),
	(63, 'items', '60'),
	(64, 'items', '61'),
	(65, 'items', '62'),
	(66, 'items', '63'),
	(67, 'items', '64'),
	(68, 'items', '65'),
	(69, 'items', '66'),
	(70, 'items', '67'),
	(71, 'items', '68'),
	(72, 'items', '69'),
	(73, 'items', '70'),
	(74, 'items', '71'),
	(75, 'items', '72'),
	(76, 'items', '73'),
	(77, 'items', '74'),
	(78, 'items', '75'),
	(79, 'items', '76'),
	(80, 'items', '77'),
	(81, 'items', '78'),
	(82, 'items', '79'),
	(83, 'items', '80'),
	(84, 'items', '81'),
	(85, 'items', '82'),
	(86, 'items', '83'),
	(87, 'items', '84'),
	(88, 'items', '85'),
	(89, 'items', '86'),
	(90, 'items', '87'),
	(91, 'items', '88'),
	(92, 'items', '89'),
	(93, 'items', '90'),
	(94, 'items', '91'),
	(95, 'items', '92'),
	(96, 'items', '93'),
	(97, 'items', '94'),
	(98, 'items', '95'),
	(99, 'items', '96'),
	(100, 'items', '97'),
	(101, 'items', '98'),
	(102, 'items', '99'),
	(103, 'items', '100'),
	(104, 'items', '101'),
	(105, 'items', '102'),
	(106, 'items', '103'),
	(107, 'items', '104'),
	(108, 'items', '105'),
	(109, 'items', '106'),
	(110, 'items', '107'),
	(111, 'items', '108'),
	(112, 'items', '109'),
	(113, 'items', '110'),
	(114, 'items', '111'),
	(115, 'items', '112'),
	(116, 'items', '113'),
	(117, 'items', '114'),
	(118, 'items', '115'),
	(119, 'items', '116'),
	(120, 'items', '117'),
	(121, 'items', '118'),
	(122, 'items', '119'),
	(123, 'items', '120'),
	(124, 'items', '121'),
	(125, 'items', '122'),
	(126, 'items', '123'),
	(127, 'items', '124'),
	(128, 'items', '125'),
	(129, 'items', '126'),
	(130, 'items', '127'),
	(131, 'items', '128'),
	(132, 'items', '129'),
	(133, 'items', '130'),
	(134, 'items', '131'),
	(135, 'items', '132'),
	(136, 'items', '133'),
	(137, 'items', '134'),
	(138, 'items', '135'),
	(139, 'items', '136'),
	(140, 'items', '137'),
	(141, 'items', '138'),
	(142, 'items', '139'),
	(143, 'items', '140'),
	(144, 'items', '141'),
	(145, 'items', '142'),
	(146, 'items', '143'),
	(147, 'items', '144'),
	(148, 'items', '145'),
	(149, 'items', '146'),
	(150, 'items', '147'),
	(151, 'items', '148'),
	(152, 'items', '149'),
	(153, 'items', '150'),
	(154, 'items', '151'),
	(155, 'items', '152'),
	(156, 'items', '153'),
	(157, 'items', '154'),
	(158, 'items', '155'),
	(159, 'items', '156'),
	(160, 'items', '157'),
	(161, 'items', '158'),
	(162, 'items', '159'),
	(163, 'items', '160'),
	(164, 'items', '161'),
	(165, 'items', '162'),
	(166, 'items', '163'),
	(167, 'items', '164'),
	(168, 'items', '165'),
	(169, 'items', '166'),
	(170, 'items', '167'),
	(171, 'items', '168'),
	(172, 'items', '169'),
	(173, 'items', '170'),
	(174, 'items', '171'),
	(175, 'items', '172'),
	(176, 'items', '173'),
	(177, 'items', '174'),
	(178, 'items', '175'),
	(179, 'items', '176'),
	(180, 'items', '177'),
	(181, 'items', '178'),
	(182, 'items', '179'),
	(183, 'items', '180'),
	(184, 'items', '181'),
	(185, 'items', '182'),
	(186, 'items', '183'),
	(187, 'items', '184'),
	(188, 'items', '185'),
	(189, 'items', '186'),
	(190, 'items', '187'),
	(191, 'items', '188'),
	(192, 'items', '189'),
	(193, 'items', '190'),
	(194, 'items', '191'),
	(195, 'items', '192'),
	(196, 'items', '193'),
	(197, 'items', '194'),
	(198, 'items', '195'),
	(199, 'items', '196'),
	(200, 'items', '197'),
	(201, 'items', '198'),
	(202, 'items', '199'),
	(203, 'items', '200'),
	(204, 'items', '201'),
	(205, 'items', '202'),
	(206, 'items', '203'),
	(207, 'items', '204'),
	(208, 'items', '205'),
	(209, 'items', '206'),
	(210, 'items', '207'),
	(211, 'items', '208'),
	(212, 'items', '209'),
	(213, 'items', '210'),
	(214, 'items', '211'),
	(215, 'items', '212'),
	(216, 'items', '213'),
	(217, 'items', '214'),
	(218, 'items', '215'),
	(219, 'items', '216'),
	(220, 'items', '217'),
	(221, 'items', '218'),
	(222, 'items', '219'),
	(223, 'items', '220'),
	(224, 'items', '221'),
	(225, 'items', '222'),
	(226, 'items', '223'),
	(227, 'items', '224'),
	(228, 'items', '225'),
	(229, 'items', '226'),
	(230, 'items', '227'),
	(231, 'items', '228'),
	(232, 'items', '229'),
	(233, 'items', '230'),
	(234, 'items', '231'),
	(235, 'items', '232'),
	(236, 'items', '233'),
	(237, 'items', '234'),
	(238, 'items', '235'),
	(239, 'items', '236'),
	(240, 'items', '237'),
	(241, 'items', '238'),
	(242, 'items', '239'),
	(243, 'items', '240'),
	(244, 'items', '241'),
	(245, 'items', '242'),
	(246, 'items', '243'),
	(247, 'items', '244'),
	(248, 'items', '245'),
	(249, 'items', '246'),
	(250, 'items', '247'),
	(251, 'items', '248'),
	(252, 'items', '249'),
	(253, 'items', '250'),
	(254, 'items', '251'),
	(255, 'items', '252'),
	(256, 'items', '253'),
	(257, 'items', '254'),
	(258, 'items', '255'),
	(259, 'items', '256'),
	(260, 'items', '257'),
	(261, 'items', '258'),
	(262, 'items', '259'),
	(263, 'items', '260'),
	(264, 'items', '261'),
	(265, 'items', '262'),
	(266, 'items', '263'),
	(267, 'items', '264'),
	(268, 'items', '265'),
	(269, 'items', '266'),
	(270, 'items', '267'),
	(271, 'items', '268'),
	(272, 'items', '269'),
	(273, 'items', '270'),
	(274, 'items', '271'),
	(275, 'items', '272'),
	(276, 'items', '273'),
	(277, 'items', '274'),
	(278, 'items', '275'),
	(279, 'items', '276'),
	(280, 'items', '277'),
	(281, 'items', '278'),
	(282, 'items', '279'),
	(283, 'items', '280'),
	(284, 'items', '281'),
	(285, 'items', '282'),
	(286, 'items', '283'),
	(287, 'items', '284'),
	(288, 'items', '285'),
	(289, 'items', '286'),
	(290, 'items', '287'),
	(291, 'items', '288'),
	(292, 'items', '289'),
	(293, 'items', '290'),
	(294, 'items', '291'),
	(295, 'items', '292'),
	(296, 'items', '293'),
	(297, 'items', '294'),
	(298, 'items', '295'),
	(299, 'items', '296'),
	(300, 'items', '297'),
	(301, 'items', '298'),
	(302, 'items', '299'),
	(303, 'items', '300'),
	(304, 'items', '301'),
	(305, 'items', '302'),
	(306, 'items', '303'),
	(307, 'items', '304'),
	(308, 'items', '305'),
	(309, 'items', '306'),
	(310, 'items', '307'),
	(311, 'items', '308'),
	(312, 'items', '309'),
	(313, 'items', '310'),
	(314, 'items', '311'),
	(315, 'items', '312'),
	(316, 'items', '313'),
	(317, 'items', '314'),
	(318, 'items', '315'),
	(319, 'items', '316'),
	(320, 'items', '317'),
	(321, 'items', '318'),
	(322, 'items', '319'),
	(323, 'items', '320'),
	(324, 'items', '321'),
	(325, 'items', '322'),
	(326, 'items', '323'),
	(327, 'items', '324'),
	(328, 'items', '325'),
	(329, 'items', '326'),
	(330, 'items', '327'),
	(331, 'items', '328'),
	(332, 'items', '329'),
	(333, 'items', '330'),
	(334, 'items', '331'),
	(335, 'items', '332'),
	(336, 'items', '333'),
	(337, 'items', '334'),
	(338, 'items', '335'),
	(339, 'items', '336'),
	(340, 'items', '337'),
	(341, 'items', '338'),
	(342, 'items', '339'),
	(343, 'items', '340'),
	(344, 'items', '341'),
	(345, 'items', '342'),
	(346, 'items', '343'),
	(347, 'items', '344'),
	(348, 'items', '345'),
	(349, 'items', '346'),
	(350, 'items', '347'),
	(351, 'items', '348'),
	(352, 'items', '349'),
	(353, 'items', '350'),
	(354, 'items', '351'),
	(355, 'items', '352'),
	(356, 'items', '353'),
	(357, 'items', '354'),
	(358, 'items', '355'),
	(359, 'items', '356'),
	(360, 'items', '357'),
	(361, 'items', '358'),
	(362, 'items', '359'),
	(363, 'items', '360'),
	(364, 'items', '361'),
	(365, 'items', '362'),
	(366, 'items', '363'),
	(367, 'items', '364'),
	(368, 'items', '365'),
	(369, 'items', '366'),
	(370, 'items', '367'),
	(371, 'items', '368'),
	(372, 'items', '369'),
	(373, 'items', '370'),
	(374, 'items', '371'),
	(375, 'items', '372'),
	(376, 'items', '373'),
	(377, 'items', '374'),
	(378, 'items', '375'),
	(379, 'items', '376'),
	(380, 'items', '377'),
	(381, 'items', '378'),
	(382, 'items', '379'),
	(383, 'items', '380'),
	(384, 'items', '381'),
	(385, 'items', '382'),
	(386, 'items', '383'),
	(387, 'items', '384'),
	(388, 'items', '385'),
	(389, 'items', '386'),
	(390, 'items', '387'),
	(391, 'items', '388'),
	(392, 'items', '389'),
	(393, 'items', '390'),
	(394, 'items', '391'),
	(395, 'items', '392'),
	(396, 'items', '393'),
	(397, 'items', '394'),
	(398, 'items', '395'),
	(399, 'items', '396'),
	(400, 'items', '397'),
	(401, 'items', '398'),
	(402, 'items', '399'),
	(403, 'items', '400'),
	(404, 'towns', '1'),
	(405, 'towns', '2');

INSERT INTO public.shut VALUES
	('items', '42501'),
	('towns', '42501'),
	('stock', '42501'),
	('picky', '23514'),
	('flaky', '40001');

INSERT INTO public.stock VALUES
	(1),
	(2);

INSERT INTO public.tick VALUES
	(1);

INSERT INTO public.town VALUES
	(1),
	(2),
	(3),
	(4),
	(5);

SELECT pg_catalog.setval('difflog.changeset_id', 22, true);

SELECT pg_catalog.setval('difflog.consumer_id_seq', 5, true);

SELECT pg_catalog.setval('difflog.dead_letter_id_seq', 1, true);

SELECT pg_catalog.setval('difflog.erasure_id_seq', 1, true);

SELECT pg_catalog.setval('difflog.run_id_seq', 11, true);

SELECT pg_catalog.setval('difflog.tracked_id_seq', 7, true);

SELECT pg_catalog.setval('public.seen_n_seq', 405, true);

ALTER TABLE ONLY difflog.alert
    ADD CONSTRAINT alert_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY difflog.changed_column
    ADD CONSTRAINT changed_column_pkey PRIMARY KEY (changeset, name);

ALTER TABLE ONLY difflog.changeset
    ADD CONSTRAINT changeset_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.consumer
    ADD CONSTRAINT consumer_name_key UNIQUE (name);

ALTER TABLE ONLY difflog.consumer
    ADD CONSTRAINT consumer_origin_key UNIQUE (origin);

ALTER TABLE ONLY difflog.consumer_part
    ADD CONSTRAINT consumer_part_pkey PRIMARY KEY (consumer_id, part);

ALTER TABLE ONLY difflog.consumer
    ADD CONSTRAINT consumer_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.erasure
    ADD CONSTRAINT erasure_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.part
    ADD CONSTRAINT part_pkey PRIMARY KEY (table_id, relation);

ALTER TABLE ONLY difflog.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (job);

ALTER TABLE ONLY difflog.sealer
    ADD CONSTRAINT sealer_pkey PRIMARY KEY (singleton);

ALTER TABLE ONLY difflog.shape
    ADD CONSTRAINT shape_pkey PRIMARY KEY (table_id, id);

ALTER TABLE ONLY difflog.tracked
    ADD CONSTRAINT tracked_pkey PRIMARY KEY (id);

ALTER TABLE ONLY difflog.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);

ALTER TABLE ONLY public.client
    ADD CONSTRAINT client_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.item
    ADD CONSTRAINT item_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.price_label
    ADD CONSTRAINT price_label_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.price
    ADD CONSTRAINT price_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.reading
    ADD CONSTRAINT reading_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reading_high
    ADD CONSTRAINT reading_high_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reading_low
    ADD CONSTRAINT reading_low_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.stock
    ADD CONSTRAINT stock_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.tick
    ADD CONSTRAINT tick_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.town
    ADD CONSTRAINT town_pkey PRIMARY KEY (id);

CREATE INDEX changeset_run_table_id_id_idx ON difflog.changeset USING btree (run, table_id, id) WHERE (run IS NOT NULL);

CREATE INDEX changeset_table_id_position_id_idx ON difflog.changeset USING btree (table_id, "position", id);

CREATE INDEX dead_letter_consumer_id_id_idx ON difflog.dead_letter USING btree (consumer_id, id);

CREATE INDEX "images$1_changeset_n_idx" ON difflog."images$1" USING btree (changeset, n);

CREATE INDEX "images$1_key_hash_changeset_idx" ON difflog."images$1" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$2_changeset_n_idx" ON difflog."images$2" USING btree (changeset, n);

CREATE INDEX "images$2_key_hash_changeset_idx" ON difflog."images$2" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$3_changeset_n_idx" ON difflog."images$3" USING btree (changeset, n);

CREATE INDEX "images$3_key_hash_changeset_idx" ON difflog."images$3" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$4_changeset_n_idx" ON difflog."images$4" USING btree (changeset, n);

CREATE INDEX "images$4_key_hash_changeset_idx" ON difflog."images$4" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$5_changeset_n_idx" ON difflog."images$5" USING btree (changeset, n);

CREATE INDEX "images$5_key_hash_changeset_idx" ON difflog."images$5" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$6_changeset_n_idx" ON difflog."images$6" USING btree (changeset, n);

CREATE INDEX "images$6_key_hash_changeset_idx" ON difflog."images$6" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX "images$7_changeset_n_idx" ON difflog."images$7" USING btree (changeset, n);

CREATE INDEX "images$7_key_hash_changeset_idx" ON difflog."images$7" USING btree (key_hash, changeset) WHERE (n <= 1000);

CREATE INDEX key_directory_changeset_idx ON difflog.key_directory USING btree (changeset);

CREATE INDEX key_directory_table_id_bucket_changeset_idx ON difflog.key_directory USING btree (table_id, bucket, changeset);

CREATE INDEX run_job_id_idx ON difflog.run USING btree (job, id);

CREATE UNIQUE INDEX run_once_a_time ON difflog.run USING btree (job, scheduled_for, attempt) WHERE (scheduled_for IS NOT NULL);

CREATE UNIQUE INDEX run_one_at_a_time ON difflog.run USING btree (job) WHERE (status = 'running'::text);

CREATE INDEX run_reverts_idx ON difflog.run USING btree (reverts) WHERE (reverts IS NOT NULL);

ALTER INDEX public.reading_pkey ATTACH PARTITION public.reading_high_pkey;

ALTER INDEX public.reading_pkey ATTACH PARTITION public.reading_low_pkey;

CREATE STATISTICS difflog."exclude$1$64f46a7526a186d2$1" ON num_nulls(code) FROM public.client;
ALTER STATISTICS difflog."exclude$1$64f46a7526a186d2$1" SET STATISTICS 0;

CREATE TRIGGER difflog_1_delete AFTER DELETE ON public.client REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$1$delete"();

ALTER TABLE public.client ENABLE ALWAYS TRIGGER difflog_1_delete;

CREATE TRIGGER difflog_1_insert AFTER INSERT ON public.client REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$1$insert"();

ALTER TABLE public.client ENABLE ALWAYS TRIGGER difflog_1_insert;

CREATE TRIGGER difflog_1_row AFTER INSERT OR DELETE OR UPDATE ON public.client FOR EACH ROW WHEN (difflog."by_row$1"('public.client'::regclass)) EXECUTE FUNCTION difflog."capture$1$rows"();

ALTER TABLE public.client ENABLE ALWAYS TRIGGER difflog_1_row;

CREATE TRIGGER difflog_1_truncate BEFORE TRUNCATE ON public.client FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$1$rows"();

ALTER TABLE public.client ENABLE ALWAYS TRIGGER difflog_1_truncate;

CREATE TRIGGER difflog_1_update AFTER UPDATE ON public.client REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$1$update"();

ALTER TABLE public.client ENABLE ALWAYS TRIGGER difflog_1_update;

CREATE TRIGGER difflog_2_rows AFTER INSERT OR DELETE OR UPDATE ON public.reading FOR EACH ROW EXECUTE FUNCTION difflog."capture$2$rows"();

ALTER TABLE public.reading ENABLE ALWAYS TRIGGER difflog_2_rows;

CREATE TRIGGER difflog_2_truncate BEFORE TRUNCATE ON public.reading FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$2$rows"();

ALTER TABLE public.reading ENABLE ALWAYS TRIGGER difflog_2_truncate;

CREATE TRIGGER difflog_2_truncate BEFORE TRUNCATE ON public.reading_high FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$2$rows"();

ALTER TABLE public.reading_high ENABLE ALWAYS TRIGGER difflog_2_truncate;

CREATE TRIGGER difflog_2_truncate BEFORE TRUNCATE ON public.reading_low FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$2$rows"();

ALTER TABLE public.reading_low ENABLE ALWAYS TRIGGER difflog_2_truncate;

CREATE TRIGGER difflog_3_delete AFTER DELETE ON public.stock REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$3$delete"();

ALTER TABLE public.stock ENABLE ALWAYS TRIGGER difflog_3_delete;

CREATE TRIGGER difflog_3_insert AFTER INSERT ON public.stock REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$3$insert"();

ALTER TABLE public.stock ENABLE ALWAYS TRIGGER difflog_3_insert;

CREATE TRIGGER difflog_3_row AFTER INSERT OR DELETE OR UPDATE ON public.stock FOR EACH ROW WHEN (difflog."by_row$3"('public.stock'::regclass)) EXECUTE FUNCTION difflog."capture$3$rows"();

ALTER TABLE public.stock ENABLE ALWAYS TRIGGER difflog_3_row;

CREATE TRIGGER difflog_3_truncate BEFORE TRUNCATE ON public.stock FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$3$rows"();

ALTER TABLE public.stock ENABLE ALWAYS TRIGGER difflog_3_truncate;

CREATE TRIGGER difflog_3_update AFTER UPDATE ON public.stock REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$3$update"();

ALTER TABLE public.stock ENABLE ALWAYS TRIGGER difflog_3_update;

CREATE TRIGGER difflog_4_delete AFTER DELETE ON public.price REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$4$delete"();

ALTER TABLE public.price ENABLE ALWAYS TRIGGER difflog_4_delete;

CREATE TRIGGER difflog_4_insert AFTER INSERT ON public.price REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$4$insert"();

ALTER TABLE public.price ENABLE ALWAYS TRIGGER difflog_4_insert;

CREATE TRIGGER difflog_4_row AFTER INSERT OR DELETE OR UPDATE ON public.price FOR EACH ROW WHEN (difflog."by_row$4"('public.price'::regclass)) EXECUTE FUNCTION difflog."capture$4$rows"();

ALTER TABLE public.price ENABLE ALWAYS TRIGGER difflog_4_row;

CREATE TRIGGER difflog_4_truncate BEFORE TRUNCATE ON public.price FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$4$rows"();

ALTER TABLE public.price ENABLE ALWAYS TRIGGER difflog_4_truncate;

CREATE TRIGGER difflog_4_update AFTER UPDATE ON public.price REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$4$update"();

ALTER TABLE public.price ENABLE ALWAYS TRIGGER difflog_4_update;

CREATE TRIGGER difflog_5_delete AFTER DELETE ON public.item REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$5$delete"();

ALTER TABLE public.item ENABLE ALWAYS TRIGGER difflog_5_delete;

CREATE TRIGGER difflog_5_insert AFTER INSERT ON public.item REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$5$insert"();

ALTER TABLE public.item ENABLE ALWAYS TRIGGER difflog_5_insert;

CREATE TRIGGER difflog_5_row AFTER INSERT OR DELETE OR UPDATE ON public.item FOR EACH ROW WHEN (difflog."by_row$5"('public.item'::regclass)) EXECUTE FUNCTION difflog."capture$5$rows"();

ALTER TABLE public.item ENABLE ALWAYS TRIGGER difflog_5_row;

CREATE TRIGGER difflog_5_truncate BEFORE TRUNCATE ON public.item FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$5$rows"();

ALTER TABLE public.item ENABLE ALWAYS TRIGGER difflog_5_truncate;

CREATE TRIGGER difflog_5_update AFTER UPDATE ON public.item REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$5$update"();

ALTER TABLE public.item ENABLE ALWAYS TRIGGER difflog_5_update;

CREATE TRIGGER difflog_6_delete AFTER DELETE ON public.town REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$6$delete"();

ALTER TABLE public.town ENABLE ALWAYS TRIGGER difflog_6_delete;

CREATE TRIGGER difflog_6_insert AFTER INSERT ON public.town REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$6$insert"();

ALTER TABLE public.town ENABLE ALWAYS TRIGGER difflog_6_insert;

CREATE TRIGGER difflog_6_row AFTER INSERT OR DELETE OR UPDATE ON public.town FOR EACH ROW WHEN (difflog."by_row$6"('public.town'::regclass)) EXECUTE FUNCTION difflog."capture$6$rows"();

ALTER TABLE public.town ENABLE ALWAYS TRIGGER difflog_6_row;

CREATE TRIGGER difflog_6_truncate BEFORE TRUNCATE ON public.town FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$6$rows"();

ALTER TABLE public.town ENABLE ALWAYS TRIGGER difflog_6_truncate;

CREATE TRIGGER difflog_6_update AFTER UPDATE ON public.town REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION difflog."capture$6$update"();

ALTER TABLE public.town ENABLE ALWAYS TRIGGER difflog_6_update;

CREATE TRIGGER gate AFTER INSERT ON public.stock FOR EACH ROW EXECUTE FUNCTION public.check_stock();

ALTER TABLE ONLY difflog.consumer_part
    ADD CONSTRAINT consumer_part_consumer_id_fkey FOREIGN KEY (consumer_id) REFERENCES difflog.consumer(id) ON DELETE CASCADE;

ALTER TABLE ONLY difflog.consumer
    ADD CONSTRAINT consumer_table_id_fkey FOREIGN KEY (table_id) REFERENCES difflog.tracked(id);

ALTER TABLE ONLY difflog.dead_letter
    ADD CONSTRAINT dead_letter_consumer_id_fkey FOREIGN KEY (consumer_id) REFERENCES difflog.consumer(id) ON DELETE CASCADE;

GRANT USAGE ON SCHEMA difflog TO fixture_auditor;

GRANT USAGE ON SCHEMA difflog_consumer_1 TO PUBLIC;

GRANT USAGE ON SCHEMA difflog_consumer_2 TO PUBLIC;

GRANT USAGE ON SCHEMA difflog_consumer_3 TO PUBLIC;

GRANT USAGE ON SCHEMA difflog_consumer_4 TO PUBLIC;

GRANT USAGE ON SCHEMA difflog_consumer_5 TO PUBLIC;

GRANT SELECT ON TABLE difflog.tracked TO PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$1$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$1$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$1$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$1$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$2$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$2$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$2$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$2$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$3$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$3$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$3$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$3$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$4$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$4$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$4$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$4$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$5$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$5$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$5$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$5$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$6$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$6$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$6$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$6$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$7$delete"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$7$insert"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$7$rows"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog."capture$7$update"() FROM PUBLIC;

REVOKE ALL ON FUNCTION difflog.seal() FROM PUBLIC;

GRANT SELECT ON TABLE difflog."client$log" TO fixture_auditor;

GRANT SELECT ON TABLE difflog.version TO PUBLIC;

GRANT SELECT ON TABLE difflog_consumer_1.changes TO PUBLIC;

GRANT SELECT ON TABLE difflog_consumer_2.changes TO PUBLIC;

GRANT SELECT ON TABLE difflog_consumer_3.changes TO PUBLIC;

GRANT SELECT ON TABLE difflog_consumer_4.changes TO PUBLIC;

GRANT SELECT ON TABLE difflog_consumer_5.changes TO PUBLIC;

-- PostgreSQL database dump complete

