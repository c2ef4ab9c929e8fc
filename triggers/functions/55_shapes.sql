-- Reading images that have outlived their columns.

-- Every shape of a table, with the present one last. One that no write has had yet is first seen at infinity.
CREATE OR REPLACE FUNCTION difflog.seen_shapes(table_id integer) RETURNS TABLE (shape bigint, first_at timestamptz, description jsonb, is_present boolean)
LANGUAGE sql STABLE SECURITY DEFINER @path@ AS $$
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
$$;

-- The labels of a column that the next shape has under other names, with what later says became of those.
CREATE OR REPLACE FUNCTION difflog.renamed_labels(old_enum jsonb, new_enum jsonb, later jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE @path@ AS $$
    -- A session's cached plan keeps the old shape while it writes new labels, so what later says holds here too.
    SELECT jsonb_object_agg(label, today)
    FROM (SELECT coalesce(later, '{}') || coalesce(jsonb_object_agg(label, coalesce(later ->> next, next)), '{}')
          FROM jsonb_each_text(old_enum -> 'labels') was (id, label), coalesce(new_enum -> 'labels' ->> id, label) next) merged (labels),
         jsonb_each_text(labels) pair (label, today)
    WHERE label <> today
$$;

-- For each shape: how to upgrade its images (NULL where they need nothing), its key under today's names, and what
-- happened between it and the next shape that the log knows nothing of.
CREATE OR REPLACE FUNCTION difflog.shapes(table_id integer)
RETURNS TABLE (shape bigint, upgrade difflog.upgrade, key text[], columns text[], ended_at timestamptz, ended_by text)
LANGUAGE plpgsql STABLE ROWS 3 @path@ AS $$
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

-- The earliest time from which the log explains the table's present state, and what hides the time before it. It is
-- infinity while the cause lasts.
CREATE OR REPLACE FUNCTION difflog.horizon(table_id integer, OUT since timestamptz, OUT reason text)
LANGUAGE sql STABLE SECURITY DEFINER @path@ AS $$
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
$$;

-- The condition that takes the rows of partitions first seen after a time, or NULL.
CREATE OR REPLACE FUNCTION difflog.later_partitions(table_id integer, after timestamptz) RETURNS text
LANGUAGE sql STABLE SECURITY DEFINER @pinned@ AS $$
    SELECT string_agg(format('(%s)', coalesce(pg_get_partition_constraintdef(c.oid), 'true')), ' OR ')
    FROM difflog.relation($1) root, difflog.tree(root) member JOIN pg_class c ON c.oid = member
    WHERE c.relispartition AND c.relkind <> 'p' AND member <> root AND member NOT IN (
        SELECT relation FROM difflog.part p WHERE p.table_id = $1 AND first_at <= after
        UNION SELECT part FROM difflog.unsealed u WHERE u.table_id = $1 AND at <= after)
$$;
