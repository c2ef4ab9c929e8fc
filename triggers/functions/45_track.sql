-- Starting and stopping a table's log.

-- Whatever changes the difflog schema takes turns on this lock. migrations.Lock is the same one.
CREATE OR REPLACE FUNCTION difflog.take_turn() RETURNS void LANGUAGE sql @path@ AS $$
    SELECT pg_advisory_xact_lock(hashtext('pgdifflog'), hashtext('migrate'))
$$;

-- Says that the log cannot tell what the table held before a time.
CREATE OR REPLACE FUNCTION difflog.note_gap(table_id integer, until timestamptz, reason text) RETURNS void LANGUAGE sql @path@ AS $$
    UPDATE difflog.tracked SET complete_from = until, incomplete_because = reason WHERE id = table_id AND complete_from < until
$$;

CREATE OR REPLACE FUNCTION difflog.check_trackable(relation regclass) RETURNS void LANGUAGE plpgsql @path@ AS $$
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

-- A name stays valid after its column is renamed, and covers a new column that takes it.
CREATE OR REPLACE FUNCTION difflog.mark_excluded(table_id integer, relation regclass, excluded text[]) RETURNS void
LANGUAGE plpgsql @path@ AS $$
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
END $$;

CREATE OR REPLACE FUNCTION difflog.admit_readers(table_id integer, wanted text[]) RETURNS void LANGUAGE plpgsql @path@ AS $$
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
END $$;

-- Records the table's shape and partitions as they are now.
CREATE OR REPLACE FUNCTION difflog.observe(table_id integer, root regclass, excluded text[]) RETURNS void LANGUAGE plpgsql @path@ AS $$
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
END $$;

-- Starts logging a table, or mends its triggers and changes its options. NULL leaves an option as it is, and a keep
-- of zero means for ever.
CREATE OR REPLACE FUNCTION difflog.track(relation regclass, exclude text[] = NULL, keep interval = NULL, readers text[] = NULL)
RETURNS integer LANGUAGE plpgsql @path@ AS $$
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

-- Stops logging a table, and keeps its log.
CREATE OR REPLACE FUNCTION difflog.untrack(relation regclass) RETURNS void LANGUAGE plpgsql @path@ AS $$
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
END $$;
