-- The triggers that a tracked table needs, and how it falls short of them.

CREATE OR REPLACE FUNCTION difflog.capture_kinds() RETURNS text[] IMMUTABLE RETURN '{rows,insert,update,delete}'::text[];

CREATE OR REPLACE FUNCTION difflog.capture_name(table_id integer, kind text) RETURNS text STABLE RETURN format('capture$%s$%s', table_id, kind);

CREATE OR REPLACE FUNCTION difflog.capture_function(table_id integer, kind text) RETURNS oid STABLE
RETURN to_regprocedure(format('difflog.%I()', difflog.capture_name(table_id, kind)));

-- A parent has row triggers throughout. Any other table has both kinds, as it can become a child or be subscribed.
CREATE OR REPLACE FUNCTION difflog.wanted_triggers(table_id integer, root regclass)
RETURNS TABLE (relation regclass, name text, definition text) LANGUAGE sql STABLE @path@ AS $$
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
$$;

CREATE OR REPLACE FUNCTION difflog.present_triggers(table_id integer)
RETURNS TABLE (relation regclass, name text, is_on boolean, is_copy boolean) LANGUAGE sql STABLE @path@ AS $$
    SELECT tgrelid, tgname, tgenabled = 'A', tgparentid <> 0
    FROM pg_trigger WHERE tgfoid = ANY (ARRAY(SELECT difflog.capture_function(table_id, kind) FROM unnest(difflog.capture_kinds()) kind))
$$;

-- The second element changes when a partition is detached and attached again. It means the same only while the first
-- does, which a restore or pg_upgrade ends.
CREATE OR REPLACE FUNCTION difflog.attachment(table_id integer, member regclass) RETURNS text[] LANGUAGE sql STABLE @path@ AS $$
    SELECT ARRAY[difflog.capture_function(table_id, 'rows')::text, i.xmin::text]
    FROM pg_inherits i JOIN pg_class c ON c.oid = inhrelid
    WHERE inhrelid = member AND relispartition AND member <> difflog.relation(table_id)
$$;

-- What difflog.track would mend. is_gap says that changes may have gone unlogged.
CREATE OR REPLACE FUNCTION difflog.faults(table_id integer) RETURNS TABLE (fault text, is_gap boolean)
LANGUAGE sql STABLE SECURITY DEFINER @path@ AS $$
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
$$;

CREATE OR REPLACE FUNCTION difflog.install_function(name text, arguments text, traits text, body text) RETURNS void
LANGUAGE plpgsql @path@ AS $$
DECLARE
    signature text := format('difflog.%I(%s)', name, arguments);
    is_new boolean := to_regprocedure(signature) IS NULL;
BEGIN
    EXECUTE format('CREATE OR REPLACE FUNCTION %s %s LANGUAGE plpgsql SECURITY DEFINER AS %L', signature, traits, body);
    IF is_new THEN
        PERFORM difflog.make_private('pg_proc', signature::regprocedure);
    END IF;
END $$;

-- Takes no lock on a table that has nothing to mend.
CREATE OR REPLACE FUNCTION difflog.install_triggers(table_id integer, root regclass, excluded text[]) RETURNS void
LANGUAGE plpgsql @path@ AS $$
DECLARE
    item record;
BEGIN
    PERFORM difflog.install_function(difflog.capture_name(table_id, kind), '', $traits$RETURNS trigger @pinned@$traits$,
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
END $$;
