-- What a tracked table looks like now.
--
-- The functions marked IMMUTABLE read the catalog. That is deliberate: the planner runs them once and keeps the answer
-- in a capture function's cached plan, and as that plan holds the table's oid, any DDL on the table discards it.

-- NULL once the table is dropped. A dropped table's oid is dumped as a number, which may mean another after a restore.
CREATE OR REPLACE FUNCTION difflog.relation(table_id integer) RETURNS regclass
LANGUAGE sql IMMUTABLE SECURITY DEFINER @path@ AS $$
    SELECT t.relation
    FROM difflog.tracked t JOIN pg_class c ON c.oid = t.relation
    WHERE t.id = table_id AND (t.log_oid = t.log OR t.relation::text = t.name OR EXISTS (
        SELECT FROM pg_trigger WHERE tgrelid = c.oid AND tgname = format('difflog_%s_truncate', t.id)))
$$;

-- NULL for a table that has no log.
CREATE OR REPLACE FUNCTION difflog.table_id(relation regclass) RETURNS integer LANGUAGE sql STABLE @path@ AS $$
    SELECT t.id FROM difflog.tracked t WHERE t.relation = $1 AND difflog.relation(t.id) = $1
$$;

-- Writes through a parent fire no statement trigger on its child.
CREATE OR REPLACE FUNCTION difflog.is_child(relation regclass) RETURNS boolean LANGUAGE sql IMMUTABLE STRICT @path@ AS $$
    SELECT pg_partition_root(relation) <> relation IS TRUE OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = relation)
$$;

-- The table with its partitions or children. Unlike pg_partition_tree, it takes no locks.
CREATE OR REPLACE FUNCTION difflog.tree(root regclass) RETURNS SETOF regclass LANGUAGE sql STABLE STRICT ROWS 5 @path@ AS $$
    WITH RECURSIVE tree (member) AS (SELECT root::oid UNION SELECT inhrelid FROM tree JOIN pg_inherits ON inhparent = member)
    SELECT member FROM tree
$$;

-- A query on pg_attribute would give a REPEATABLE READ writer the name as of its snapshot, and its rows have today's.
CREATE OR REPLACE FUNCTION difflog.column_name(relation oid, number integer) RETURNS text STABLE
RETURN (pg_identify_object_as_address('pg_catalog.pg_class'::regclass, relation, number)).object_names[3];

-- The primary key, else the oldest unique key, those with no nullable column first.
CREATE OR REPLACE FUNCTION difflog.key_columns(relation regclass) RETURNS text[] LANGUAGE sql STABLE @path@ AS $$
    SELECT array_agg(difflog.column_name(relation, attnum) ORDER BY place)
    FROM pg_index
    CROSS JOIN unnest(indkey) WITH ORDINALITY part (number, place)
    JOIN pg_attribute ON attrelid = indrelid AND attnum = number
    WHERE indrelid = relation AND indisunique AND indisvalid AND indpred IS NULL AND indexprs IS NULL AND place <= indnkeyatts
    GROUP BY indexrelid, indisprimary
    ORDER BY indisprimary DESC, bool_and(attnotnull) DESC, indexrelid
    LIMIT 1
$$;

-- An excluded column is marked with a statistics object. That is the one kind of object that follows a column through
-- RENAME, ALTER TYPE and a restore, and stands in the way of no DDL. Its name holds the name that the user gave.
CREATE OR REPLACE FUNCTION difflog.marker_prefix(table_id integer, given_name text) RETURNS text STABLE
RETURN format('exclude$%s$%s', table_id, left(encode(sha256(convert_to(given_name, 'UTF8')), 'hex'), 16));

CREATE OR REPLACE FUNCTION difflog.markers(table_id integer) RETURNS TABLE (marker text, column_name text)
LANGUAGE sql STABLE @path@ AS $$
    SELECT stxname, difflog.column_name(refobjid, refobjsubid)
    FROM pg_statistic_ext s
    JOIN pg_depend ON classid = s.tableoid AND objid = s.oid AND refobjsubid > 0
    WHERE stxnamespace = 'difflog'::regnamespace AND starts_with(stxname, format('exclude$%s$', table_id))
$$;

CREATE OR REPLACE FUNCTION difflog.hidden_columns(table_id integer, excluded text[]) RETURNS text[] LANGUAGE sql STABLE @path@ AS $$
    SELECT array_agg(name ORDER BY name) FROM (SELECT unnest(excluded) UNION SELECT column_name FROM difflog.markers(table_id)) hidden (name)
$$;

-- A snapshot older than a marker cannot see it, so a capture function also knows its columns by number. The numbers
-- hold until a restore, which gives the log another oid.
CREATE OR REPLACE FUNCTION difflog.excluded_names(table_id integer, given text[], relation oid, numbers integer[], log_oid oid) RETURNS text[]
LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT given || ARRAY(SELECT name FROM unnest(numbers) number, difflog.column_name(relation, number) name
                          WHERE to_regclass(format('difflog."images$%s"', table_id)) = log_oid AND name IS NOT NULL)
$$;

-- Triggers get NULL for a virtual generated column, so images leave it out.
CREATE OR REPLACE FUNCTION difflog.virtual_columns(relation regclass) RETURNS text[] LANGUAGE sql STABLE @path@ AS $$
    SELECT array_agg(difflog.column_name(relation, attnum)) FROM pg_attribute WHERE attrelid = relation AND attgenerated = 'v' AND NOT attisdropped
$$;

CREATE OR REPLACE FUNCTION difflog.unlogged_columns(table_id integer, relation regclass, excluded text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE STRICT @path@ AS $$
BEGIN
    RETURN difflog.hidden_columns(table_id, excluded) || difflog.virtual_columns(relation);
END $$;

-- The enum labels that a type's values can hold, by oid, and the form that holds them: plain, array or nested.
CREATE OR REPLACE FUNCTION difflog.enum_labels(type oid) RETURNS jsonb LANGUAGE plpgsql STABLE @path@ SET jit = off AS $$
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
END $$;

-- A shape's description. Column numbers mean the same only within one lineage, which a restore ends. A column whose
-- version changed together with the file was rewritten, unless it still has the same default, which ALTER TYPE makes
-- anew. fill is what ADD COLUMN gave the rows that existed.
CREATE OR REPLACE FUNCTION difflog.describe(table_id integer, relation regclass, hidden text[]) RETURNS jsonb
LANGUAGE sql STABLE @pinned@ AS $$
    SELECT jsonb_strip_nulls(jsonb_build_object(
        'lineage', format('%s/%s', relation::oid, to_regclass(format('difflog."images$%s"', table_id))::oid),
        'file', heap.relfilenode,
        'encoding', nullif(getdatabaseencoding(), 'UTF8'),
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
$$;

CREATE OR REPLACE FUNCTION difflog.current_layout(table_id integer, relation regclass, excluded text[], OUT layout difflog.layout)
LANGUAGE plpgsql IMMUTABLE STRICT @path@ AS $$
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
END $$;
