-- The bodies of each tracked table's two functions. They differ between tables only in @id and @excluded, which lets
-- every statement in them keep its plan.

-- The row trigger's WHEN. It is true where statement triggers miss writes: under a parent, and in a subscription.
-- It runs on the writer's search_path, so every name is qualified.
CREATE OR REPLACE FUNCTION difflog.by_row_source(table_id integer) RETURNS text LANGUAGE sql STABLE @path@ AS $source$
SELECT replace($body$
BEGIN
    RETURN pg_catalog.current_setting('session_replication_role') OPERATOR(pg_catalog.=) 'replica'
        OR CASE WHEN $1 OPERATOR(pg_catalog.=) difflog.relation(@id) THEN difflog.is_child(difflog.relation(@id))
                ELSE difflog.is_child($1) END;
END
$body$, '@id', table_id::text)
$source$;

CREATE OR REPLACE FUNCTION difflog.capture_source(table_id integer, excluded text[]) RETURNS text LANGUAGE sql STABLE @path@ AS $source$
SELECT replace(replace($body$
#variable_conflict use_variable
DECLARE
    -- greatest() keeps the table's oid in the plan. The second choice is for a snapshot older than the tracking.
    layout difflog.layout := coalesce(
        CASE WHEN greatest(TG_RELID, difflog.relation(@id)) > 0 THEN difflog.current_layout(@id, difflog.relation(@id), @excluded) END,
        difflog.current_layout(@id, coalesce(pg_partition_root(TG_RELID), TG_RELID), @excluded));
    old_image difflog.unsealed.ro%TYPE;
    new_image difflog.unsealed.rn%TYPE;
    changed_hidden text[];
    is_bulk boolean;
    changeset_id bigint;
    total integer;
    is_wide boolean;
    writers_settings text[];
BEGIN
    IF TG_LEVEL = 'ROW' THEN
        old_image := CASE WHEN TG_OP <> 'INSERT' THEN OPERATOR(difflog.#) OLD END;
        new_image := CASE WHEN TG_OP <> 'DELETE' THEN OPERATOR(difflog.#) NEW END;
    ELSIF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(@id, TG_RELID, layout);
        RETURN NULL;
    ELSIF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    ELSE
        -- Most statements write one row. STRICT is the cheapest way to learn that this one did not.
        BEGIN
            IF TG_OP = 'UPDATE' THEN
                SELECT OPERATOR(difflog.#) (o.*), OPERATOR(difflog.#) (n.*) INTO STRICT old_image, new_image FROM old_rows o, new_rows n;
            ELSIF TG_OP = 'INSERT' THEN
                SELECT OPERATOR(difflog.#) (n.*) INTO STRICT new_image FROM new_rows n;
            ELSE
                SELECT OPERATOR(difflog.#) (o.*) INTO STRICT old_image FROM old_rows o;
            END IF;
        EXCEPTION
            WHEN no_data_found THEN RETURN NULL;
            WHEN too_many_rows THEN is_bulk := true;
        END;
    END IF;

    IF is_bulk IS NULL THEN
        IF old_image = new_image THEN
            RETURN NULL;
        ELSIF layout.hidden IS NOT NULL THEN
            changed_hidden := nullif(difflog.names(difflog.only(old_image - new_image, layout.hidden)), '{}');
            old_image := old_image - layout.hidden;
            new_image := new_image - layout.hidden;
        END IF;
        INSERT INTO difflog.unsealed (id, xid, began, at, shape, table_id, changes, part, login, set_role, actor, ro, rn, hidden, description)
        VALUES (nextval('difflog.changeset_id'), pg_current_xact_id(), now(), clock_timestamp(), layout.shape, @id, 1, TG_RELID,
                session_user, current_setting('role'), current_setting('difflog.actor', true),
                coalesce(old_image - new_image, old_image), new_image, changed_hidden, layout.description);
        RETURN NULL;
    END IF;

    -- Not SET clauses, which one-row statements would pay for too.
    writers_settings := difflog.swap_planner_settings('{off,off,32MB}');
    changeset_id := nextval('difflog.changeset_id');
    IF TG_OP = 'UPDATE' THEN
        -- Old and new rows pair by ordinal. An inner join could keep a nested loop planned for two rows; FULL cannot.
        INSERT INTO difflog."images$@id" (changeset, n, slot, key_hash, ro, rn, hidden)
        SELECT changeset_id, n, difflog.slot(n, hash), hash,
               coalesce(ro - layout.hidden, ro), coalesce(rn - layout.hidden, rn), nullif(difflog.names(difflog.only(ro, layout.hidden)), '{}')
        FROM (SELECT n, ro, rn, difflog.key_hash(ro, rn, layout.key) AS hash
              FROM (SELECT n::integer, (OPERATOR(difflog.#) whole) - rn AS ro, rn
                    FROM (SELECT row_number() OVER () AS n, (o.*)::record AS whole FROM old_rows o) o
                    FULL JOIN (SELECT row_number() OVER () AS n, OPERATOR(difflog.#) (n.*) AS rn FROM new_rows n) n USING (n)
                    OFFSET 0) paired
              WHERE ro <> '' OFFSET 0) changed;
        GET DIAGNOSTICS total = ROW_COUNT;
        is_wide := EXISTS (SELECT FROM new_rows OFFSET difflog.indexed_changes());
    ELSIF TG_OP = 'INSERT' THEN
        INSERT INTO difflog."images$@id" (changeset, n, slot, key_hash, rn)
        SELECT changeset_id, n, difflog.slot(n, hash), hash, coalesce(image - layout.hidden, image)
        FROM (SELECT row_number() OVER ()::integer AS n, image, difflog.key_hash(NULL, image, layout.key) AS hash
              FROM (SELECT OPERATOR(difflog.#) (n.*) AS image FROM new_rows n OFFSET 0) imaged) numbered;
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        INSERT INTO difflog."images$@id" (changeset, n, slot, key_hash, ro)
        SELECT changeset_id, n, difflog.slot(n, hash), hash, coalesce(image - layout.hidden, image)
        FROM (SELECT row_number() OVER ()::integer AS n, image, difflog.key_hash(image, NULL, layout.key) AS hash
              FROM (SELECT OPERATOR(difflog.#) (o.*) AS image FROM old_rows o OFFSET 0) imaged) numbered;
        GET DIAGNOSTICS total = ROW_COUNT;
    END IF;
    writers_settings := difflog.swap_planner_settings(writers_settings);
    IF total > 0 THEN
        PERFORM difflog.enqueue(changeset_id, @id, TG_RELID, layout, total, coalesce(is_wide, total > difflog.indexed_changes()));
    END IF;
    RETURN NULL;
END
$body$, '@id', table_id::text), '@excluded', (
    SELECT format('difflog.excluded_names(%s, %L, %s, %L, %s)', id, excluded, relation::oid,
                  ARRAY(SELECT attnum FROM pg_attribute WHERE attrelid = relation AND attname = ANY (difflog.hidden_columns(id, excluded))), log::oid)
    FROM difflog.tracked WHERE id = table_id))
$source$;

-- Compiling the bulk statements, or sorting rows that are already in order, costs more than it saves.
CREATE OR REPLACE FUNCTION difflog.swap_planner_settings(INOUT settings text[]) LANGUAGE plpgsql AS $$
DECLARE
    previous text[] := ARRAY[current_setting('jit'), current_setting('enable_mergejoin'), current_setting('work_mem')];
BEGIN
    settings := ARRAY[set_config('jit', settings[1], true), set_config('enable_mergejoin', settings[2], true), set_config('work_mem', settings[3], true)];
    settings := previous;
END $$;

-- Queues a changeset whose images are already in the table's log.
CREATE OR REPLACE FUNCTION difflog.enqueue(id bigint, table_id integer, part regclass, layout difflog.layout, changes integer,
                                           wide boolean, truncated boolean = false, incomplete boolean = false) RETURNS void
LANGUAGE plpgsql @path@ AS $$
BEGIN
    INSERT INTO difflog.unsealed (id, xid, began, at, shape, table_id, changes, part, login, set_role, actor, description, wide, truncated, incomplete)
    VALUES (id, pg_current_xact_id(), now(), clock_timestamp(), layout.shape, table_id, changes, part,
            session_user, current_setting('role'), current_setting('difflog.actor', true), layout.description, wide, truncated, incomplete);
END $$;

-- Logs a marker, and each row as a delete. TRUNCATE also removes rows that an older snapshot cannot see.
CREATE OR REPLACE FUNCTION difflog.capture_truncate(table_id integer, part regclass, layout difflog.layout) RETURNS void
LANGUAGE plpgsql @path@ AS $$
DECLARE
    root regclass := coalesce(difflog.relation(table_id), part);
    log text := format('difflog."images$%s"', table_id);
    id bigint := nextval('difflog.changeset_id');
    is_readable boolean := (SELECT has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(oid, 'SELECT') AND NOT row_security_active(oid)
                            FROM pg_class WHERE oid = part);
    is_fresh boolean := current_setting('transaction_isolation') IN ('read committed', 'read uncommitted');
    total integer := 0;
BEGIN
    IF is_fresh AND part NOT IN (SELECT difflog.tree(root)) THEN
        RETURN; -- a detached partition keeps this trigger until the next track
    END IF;
    EXECUTE format('INSERT INTO %s (changeset, n, slot) VALUES ($1, 0, 0)', log) USING id;
    IF is_readable THEN
        EXECUTE format($insert$
            INSERT INTO %s (changeset, n, slot, key_hash, ro)
            SELECT $1, n, difflog.slot(n, hash), hash, coalesce(image - $2, image)
            FROM (SELECT row_number() OVER ()::integer AS n, image, difflog.key_hash(image, NULL, $3) AS hash
                  FROM (SELECT OPERATOR(difflog.#) (o.*) AS image FROM ONLY %s o OFFSET 0) imaged) numbered
        $insert$, log, part) USING id, layout.hidden, layout.key;
        GET DIAGNOSTICS total = ROW_COUNT;
    END IF;
    PERFORM difflog.enqueue(id, table_id, part, layout, total + 1, total > difflog.indexed_changes(),
                            truncated => true, incomplete => (is_readable AND is_fresh) IS NOT TRUE);
END $$;
