-- Pages of a log, as text, for the log command and the web page.

-- Values as the log spells them, so that "true" finds "t". Times with no offset are in the session's zone.
CREATE OR REPLACE FUNCTION difflog.spelled(table_id integer, names text[], texts text[]) RETURNS hstore LANGUAGE plpgsql STABLE @path@ AS $$
DECLARE
    given difflog.image := difflog.image_of(names, texts);
    relation regclass := difflog.relation(table_id);
BEGIN
    IF (SELECT has_schema_privilege(relnamespace, 'USAGE') FROM pg_class WHERE oid = relation) THEN
        EXECUTE format('SELECT $1 || difflog.only(difflog.logged_image(difflog.populate(difflog.blank(NULL::%s), $1)), $2)', relation)
        INTO given USING given, names;
    END IF;
    RETURN given;
END $$;

-- NULL unless the values cover the key that every shape of the table has had, and under the same labels. A hash is of
-- bytes, and beyond ASCII those were others before a restore from another encoding.
CREATE OR REPLACE FUNCTION difflog.hash_of(table_id integer, match hstore) RETURNS integer LANGUAGE sql STABLE STRICT @path@ AS $$
    SELECT difflog.key_hash(NULL, match, min(key)) FROM difflog.shapes(table_id)
    HAVING count(key) = count(*) AND min(key) = max(key) AND min(key) <@ difflog.names(match)
       AND bool_or((upgrade).labels ?| key) IS NOT TRUE
       AND CASE WHEN (match -> min(key))::text ~ '^[[:ascii:]]*$' THEN true ELSE NOT EXISTS (
           SELECT FROM difflog.seen_shapes(table_id) WHERE coalesce(description ->> 'encoding', 'UTF8') <> getdatabaseencoding()) END
$$;

-- The blocks of a changeset that may have a change of the column, in order. One NULL stands for all.
CREATE OR REPLACE FUNCTION difflog.blocks_with(changeset bigint, column_name text, upgrade difflog.upgrade) RETURNS integer[]
LANGUAGE sql STABLE @path@ AS $$
    SELECT CASE WHEN EXISTS (SELECT FROM difflog.changed_column c WHERE c.changeset = $1) THEN ARRAY(
        SELECT DISTINCT unnest(blocks) FROM difflog.changed_column c
        WHERE c.changeset = $1 AND column_name = ANY (difflog.upgraded_names(ARRAY[name], upgrade)) ORDER BY 1) ELSE '{NULL}' END
$$;

-- FROM clauses that between them give each change once, as l with its changeset c. With a hash ($2) they give at least
-- that key's changes. Each can stop early under ORDER BY c.id DESC.
CREATE OR REPLACE FUNCTION difflog.page_sources(table_id integer, has_hash boolean, has_column boolean, condition text, upgrade text) RETURNS text[]
LANGUAGE plpgsql STABLE @path@ AS $$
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
END $$;

-- It runs as the definer only to reach the indexes behind the table's view, and asks for the right to read that view.
CREATE OR REPLACE FUNCTION difflog.page(table_id integer, size integer, match hstore, of_run bigint, since timestamptz, until timestamptz,
                                        of_column text, of_actor text, before bigint[], of_op text)
RETURNS TABLE (changeset bigint, n integer, "position" bigint, at timestamptz, role text, login text, actor text, run bigint,
               ro hstore, rn hstore, hidden text[], erased boolean)
LANGUAGE plpgsql STABLE SECURITY DEFINER @path@ SET jit = off SET enable_bitmapscan = off AS $$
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
END $$;

-- All logs share the key directory, which can be too large to read for every status. A sample gives a table's part.
CREATE OR REPLACE FUNCTION difflog.directory_bytes(table_id integer) RETURNS bigint LANGUAGE sql STABLE @path@ AS $$
    SELECT coalesce(pg_total_relation_size('difflog.key_directory')::numeric
                    * sum(cardinality(places)) FILTER (WHERE d.table_id = $1) / nullif(sum(cardinality(places)), 0), 0)
    FROM difflog.key_directory d
         TABLESAMPLE SYSTEM (100.0 * 2000000 / greatest(pg_relation_size('difflog.key_directory'), 2000000)) REPEATABLE (0)
    WHERE EXISTS (SELECT FROM difflog.key_directory own WHERE own.table_id = $1)
$$;

CREATE OR REPLACE FUNCTION difflog.log_bytes(table_id integer) RETURNS bigint LANGUAGE sql STABLE SECURITY DEFINER @path@ AS $$
    SELECT pg_total_relation_size(log) + difflog.directory_bytes($1)
           + (SELECT coalesce(sum(pg_column_size(u.*)), 0) FROM difflog.unsealed u WHERE u.table_id = $1)
    FROM difflog.tracked WHERE id = $1
$$;
