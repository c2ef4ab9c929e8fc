-- The statements that put a changeset's images into a log. In all of them $1 is the changeset and $2 the layout.

-- Only a statement's first changes go into the log's index on key_hash, as random inserts into a large index are what
-- bulk writes pay most for. A statement with more rows is wide, and lists the others in difflog.key_directory.
CREATE OR REPLACE FUNCTION difflog.indexed_changes() RETURNS integer IMMUTABLE PARALLEL SAFE RETURN 1000;

CREATE OR REPLACE FUNCTION difflog.bucket(key_hash integer) RETURNS integer IMMUTABLE PARALLEL SAFE RETURN key_hash & 511;

-- How many consecutive changes one element of difflog.changed_column.blocks stands for.
CREATE OR REPLACE FUNCTION difflog.block_size() RETURNS integer IMMUTABLE PARALLEL SAFE RETURN 1024;

-- A query for a statement's changes, as n, ro and rn. Old and new rows pair by ordinal. An inner join could keep a
-- nested loop planned for two rows; FULL cannot.
CREATE OR REPLACE FUNCTION difflog.changes_query(op text, old_rows text = 'old_rows', new_rows text = 'new_rows') RETURNS text
LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT format(CASE op
        WHEN 'insert' THEN 'SELECT row_number() OVER () AS n, NULL::difflog.image AS ro, OPERATOR(difflog.#) (n.*) AS rn FROM %2$s n'
        WHEN 'delete' THEN 'SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (o.*) AS ro, NULL::difflog.image AS rn FROM %1$s o'
        ELSE 'SELECT n, (OPERATOR(difflog.#) whole) - rn AS ro, rn
              FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM %1$s o) o
              FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM %2$s n) n USING (n)' END, old_rows, new_rows)
$$;

-- A wide update takes its old rows one by one from a cursor, as a join would copy them all to disk. This is the cursor's
-- query, for an update whose first rows changed only the usual columns.
CREATE OR REPLACE FUNCTION difflog.olds_query(columns text[], usual text[]) RETURNS text LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT format('SELECT OPERATOR(difflog.#) (usual.*) AS usual, (rest.*)::record AS rest FROM old_rows o, LATERAL (SELECT %s) usual, LATERAL (SELECT %s) rest',
                  string_agg(format('o.%I', name), ', ') FILTER (WHERE name = ANY (usual)),
                  string_agg(format('o.%I', name), ', ') FILTER (WHERE name <> ALL (usual)))
    FROM unnest(columns) name
$$;

-- Where the rest of a row keeps its bytes, those old values are never turned into text.
CREATE OR REPLACE FUNCTION difflog.next_old(olds refcursor, new_rest record) RETURNS hstore LANGUAGE plpgsql AS $$
DECLARE
    was record;
BEGIN
    FETCH olds INTO was;
    RETURN CASE WHEN pg_catalog.record_image_eq(was.rest, new_rest) THEN was.usual
                ELSE was.usual OPERATOR(difflog.||) (OPERATOR(difflog.#) was.rest) END;
END $$;

-- changes_query for a wide update, with that cursor as $3.
CREATE OR REPLACE FUNCTION difflog.update_query(columns text[], usual text[]) RETURNS text LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT format('SELECT row_number() OVER () AS n, ro - rn AS ro, rn
                   FROM (SELECT difflog.next_old($3, ROW(%s)) AS ro, OPERATOR(difflog.#) (becomes.*) AS rn
                         FROM new_rows n, LATERAL (SELECT %s) becomes OFFSET 0) imaged',
                  string_agg(format('n.%I', name), ', ') FILTER (WHERE name <> ALL (usual)), string_agg(format('n.%I', name), ', '))
    FROM unnest(columns) name
$$;

-- Those two name each column, which fails for a virtual one. A column that is newer than the snapshot may be one.
CREATE OR REPLACE FUNCTION difflog.are_stored(relation regclass, columns text[]) RETURNS boolean LANGUAGE sql STABLE STRICT @path@ AS $$
    SELECT columns <@ ARRAY(SELECT difflog.column_name(relation, attnum) FROM pg_attribute
                            WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped AND attgenerated <> 'v')
$$;

-- A query for the arguments of olds_query and update_query.
CREATE OR REPLACE FUNCTION difflog.sample_query() RETURNS text LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT format('SELECT (SELECT difflog.names(OPERATOR(difflog.#) (n.*)) FROM new_rows n LIMIT 1) AS columns,
                          ARRAY(SELECT DISTINCT unnest(difflog.names(ro)) FROM (%s) sample) AS usual',
                  difflog.changes_query('update', '(TABLE old_rows LIMIT 100)', '(TABLE new_rows LIMIT 100)'))
$$;

CREATE OR REPLACE FUNCTION difflog.narrow_statement(table_id integer, changes_query text) RETURNS text LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT format($insert$
        INSERT INTO difflog."images$%s" (changeset, n, key_hash, ro, rn, hidden)
        SELECT $1, n, difflog.key_hash(ro, rn, ($2).key), coalesce(ro - ($2).hidden, ro), coalesce(rn - ($2).hidden, rn),
               CASE WHEN rn IS NOT NULL THEN nullif(difflog.names(difflog.only(ro, ($2).hidden)), '{}') END
        FROM (%s OFFSET 0) changes
        WHERE ro IS NULL OR rn IS NULL OR ro <> ''$insert$, table_id, changes_query)
$$;

-- Also writes what finds a row or a column among the changes, and gives their number. It reads no table of ours, or
-- two SERIALIZABLE writers would conflict. A change of key is listed under both keys.
CREATE OR REPLACE FUNCTION difflog.wide_statement(table_id integer, changes_query text) RETURNS text LANGUAGE sql IMMUTABLE @path@ AS $$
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
$$;

-- Compiling a wide statement, or sorting rows that are already in order, costs more than it saves. These are not SET
-- clauses, which one-row statements would pay for too.
CREATE OR REPLACE FUNCTION difflog.swap_planner_settings(INOUT settings text[] = '{off,off,32MB}') LANGUAGE plpgsql AS $$
DECLARE
    previous text[] := ARRAY[current_setting('jit'), current_setting('enable_mergejoin'), current_setting('work_mem')];
BEGIN
    settings := ARRAY[set_config('jit', settings[1], true), set_config('enable_mergejoin', settings[2], true), set_config('work_mem', settings[3], true)];
    settings := previous;
END $$;

-- Queues a changeset whose images are already in the table's log.
CREATE OR REPLACE FUNCTION difflog.enqueue(id bigint, table_id integer, part regclass, layout difflog.layout, changes integer,
                                           truncated boolean = false, incomplete boolean = false) RETURNS void
LANGUAGE plpgsql @path@ AS $$
BEGIN
    INSERT INTO difflog.unsealed (id, table_id, part, shape, description, changes, truncated, incomplete)
    VALUES (id, table_id, part, layout.shape, layout.description, changes, truncated, incomplete);
END $$;

-- Logs a marker, and each row as a delete. TRUNCATE also removes rows that an older snapshot cannot see.
CREATE OR REPLACE FUNCTION difflog.capture_truncate(table_id integer, part regclass, layout difflog.layout) RETURNS void
LANGUAGE plpgsql @path@ SET jit = off AS $$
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
END $$;
