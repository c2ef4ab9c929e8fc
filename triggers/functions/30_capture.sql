-- The bodies of each tracked table's own functions. They differ between tables only in @id and @excluded, which lets
-- the statements in them keep their plans.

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

-- For row triggers and TRUNCATE.
CREATE OR REPLACE FUNCTION difflog.row_source() RETURNS text IMMUTABLE RETURN $body$
#variable_conflict use_variable
DECLARE
    layout difflog.layout := @layout;
    ro difflog.unsealed.ro%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'DELETE') THEN OPERATOR(difflog.#) OLD END;
    rn difflog.unsealed.rn%TYPE := CASE WHEN TG_OP IN ('UPDATE', 'INSERT') THEN OPERATOR(difflog.#) NEW END;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM difflog.capture_truncate(@id, TG_RELID, layout);
    ELSIF (ro = rn) IS NOT TRUE THEN
        @enqueue_one;
    END IF;
    RETURN NULL;
END
$body$;

-- Queues the one change from the image ro to rn.
CREATE OR REPLACE FUNCTION difflog.one_row_statement(part text, layout text, hidden text) RETURNS text IMMUTABLE RETURN format($insert$
    INSERT INTO difflog.unsealed (table_id, part, shape, description, ro, rn, hidden)
    SELECT @id, %1$s, (%2$s).shape, (%2$s).description, coalesce(coalesce(ro - rn, ro) - %3$s, ro - rn, ro), coalesce(rn - %3$s, rn),
           nullif(difflog.names(difflog.only(ro - rn, %3$s)), '{}')$insert$, part, layout, hidden);

-- For the statement trigger of one operation. Most statements write one row, and each expression or query that they
-- pass costs them about 1%. So that case comes first, as one query in which all that concerns the table is constant.
CREATE OR REPLACE FUNCTION difflog.statement_source() RETURNS text IMMUTABLE RETURN $body$
#variable_conflict use_variable
DECLARE
    layout difflog.layout;
    size integer;
    changeset_id bigint;
    total integer;
    writers_settings text[];
    all_columns text[];
    usual_columns text[];
    olds refcursor;
BEGIN
    -- Without LIMIT, a plan made during a bulk write would seem costly enough to compile each time that it runs.
    @enqueue_one FROM (SELECT @images LIMIT 1) one
    WHERE (ro = rn) IS NOT TRUE AND NOT EXISTS (SELECT FROM @rows OFFSET 1)
      AND NOT difflog.is_child(difflog.relation(@id)) AND current_setting('session_replication_role') <> 'replica';
    IF FOUND THEN
        RETURN NEW;
    END IF;

    SELECT count(*) INTO size FROM (SELECT FROM @rows LIMIT difflog.indexed_changes() + 1) counted;
    IF size = 0 THEN
        RETURN NULL;
    END IF;
    layout := @layout;
    IF layout.is_child OR current_setting('session_replication_role') = 'replica' THEN
        RETURN NULL; -- the row trigger has logged it
    END IF;

    changeset_id := nextval('difflog.changeset_id');
    IF size <= difflog.indexed_changes() THEN
        @narrow;
        GET DIAGNOSTICS total = ROW_COUNT;
    ELSE
        writers_settings := difflog.swap_planner_settings();
        IF TG_OP = 'UPDATE' THEN
            EXECUTE difflog.sample_query() INTO all_columns, usual_columns;
        END IF;
        IF difflog.are_stored(TG_RELID, all_columns) THEN
            OPEN olds NO SCROLL FOR EXECUTE difflog.olds_query(all_columns, usual_columns);
            EXECUTE difflog.wide_statement(@id, difflog.update_query(all_columns, usual_columns)) INTO total USING changeset_id, layout, olds;
            CLOSE olds;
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
$body$;

-- The body of the function for insert, update or delete statements, or for rows.
CREATE OR REPLACE FUNCTION difflog.capture_source(table_id integer, excluded text[], kind text, OUT body text)
LANGUAGE plpgsql STABLE @path@ AS $$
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
END $$;
