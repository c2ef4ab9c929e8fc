-- Erasing a row's values from its table's log.

-- What tells a row from the others: its key, or all its values where there is none.
CREATE OR REPLACE FUNCTION difflog.identity(image hstore, key text[]) RETURNS text STABLE PARALLEL SAFE
RETURN CASE WHEN key IS NULL THEN image::text ELSE (image OPERATOR(difflog.->) key)::text END;

-- An image without some of today's columns, under whatever names it has them. NULL stands for all.
CREATE OR REPLACE FUNCTION difflog.without(image hstore, columns text[], upgrade difflog.upgrade) RETURNS hstore
LANGUAGE sql IMMUTABLE @path@ AS $$
    SELECT image - ARRAY(SELECT name FROM unnest(difflog.names(image)) name
                         WHERE columns IS NULL OR difflog.upgraded_names(ARRAY[name], upgrade) <@ columns
                            OR name = ANY (columns) AND name <> ALL (coalesce((upgrade).old_names, '{}')))
$$;

-- The rows that ever had the values, under every key that they have had.
CREATE OR REPLACE FUNCTION difflog.identities(entry difflog.tracked, match hstore, key text[], OUT found_rows text[])
LANGUAGE plpgsql STABLE @pinned@ AS $$
BEGIN
    EXECUTE format($find$
        WITH RECURSIVE relevant AS MATERIALIZED (
            SELECT difflog.identity(ro, $3) AS old, difflog.identity(rn, $3) AS new, ro @> $2 OR rn @> $2 AS is_match
            FROM (SELECT difflog.upgraded(l.ro, upgrade) AS ro, difflog.upgraded(l.rn, upgrade) AS rn
                  FROM (SELECT ro, rn, shape FROM %s
                        UNION ALL SELECT ro, rn, shape FROM difflog.dead_letter WHERE table_id = $1) l
                  LEFT JOIN difflog.shapes($1) s USING (shape)
                  OFFSET 0) change -- as a WITH query, it would copy the whole log to disk
            WHERE ro @> $2 OR rn @> $2 OR coalesce(ro -> $3 <> rn -> $3, ro <> rn)
        ), found (identity) AS (
            SELECT unnest(ARRAY[old, new]) FROM relevant WHERE is_match
            UNION
            SELECT there FROM found JOIN (SELECT old, new FROM relevant UNION ALL SELECT new, old FROM relevant) link (here, there) ON here = identity
        )
        SELECT array_agg(identity) FROM found WHERE identity IS NOT NULL
    $find$, entry.view) INTO found_rows USING entry.id, match, key;
END $$;

-- Erases from sealed changes, dead letters and errors. A NULL match takes every row, and NULL columns all of them.
CREATE OR REPLACE FUNCTION difflog.forget(table_id integer, match hstore, columns text[],
                                          OUT changes bigint, OUT dead_letters bigint, OUT errors bigint)
LANGUAGE plpgsql @pinned@ AS $$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    today record := (SELECT s FROM difflog.shapes(table_id) s LIMIT 1);
    rows text[];
    -- ANY hashes an array of any size. IN (SELECT ...) would search one past work_mem from its start, for each change.
    is_chosen CONSTANT text := $sql$
        ($2 OR difflog.identity(difflog.upgraded(difflog.old_image(l.ro, l.rn), upgrade), $4) = ANY ($3)
            OR difflog.identity(difflog.upgraded(l.rn, upgrade), $4) = ANY ($3))$sql$;
    erased record;
    scrubbed record;
    behind text;
BEGIN
    -- Changes are rewritten by their places, so one that another forget had moved meanwhile would keep its values.
    PERFORM pg_advisory_xact_lock(hashtext('pgdifflog forget'), table_id);
    rows := CASE WHEN match IS NOT NULL THEN difflog.identities(entry, match, today.key) END;
    EXECUTE format($erase$
        WITH chosen AS MATERIALIZED (
            SELECT l.ctid AS place, l.changeset, l.n, position, c.ended_at, l.ro, l.rn,
                   difflog.without(l.ro, $5, upgrade) AS kept_ro, difflog.without(l.rn, $5, upgrade) AS kept_rn,
                   -- A key can be guessed from its hash, which is of the key that the table had then. A NULL in it is a dropped column.
                   (NOT $5 && s.key AND array_position(s.key, NULL) IS NULL) IS TRUE AS keeps_hash
            FROM %1$s l JOIN difflog.changeset c ON c.id = l.changeset LEFT JOIN difflog.shapes($1) s USING (shape)
            WHERE c.table_id = $1 AND %2$s
        ), erased AS (
            SELECT changeset, n, keeps_hash, position, ended_at, ro - kept_ro AS ro, rn - kept_rn AS rn
            FROM chosen WHERE ro <> kept_ro OR rn <> kept_rn
        ), rewritten AS (
            UPDATE %1$s l
            SET ro = kept_ro, rn = kept_rn, erased = true,
                hidden = nullif(l.hidden || CASE WHEN l.rn IS NOT NULL THEN difflog.names(l.ro - kept_ro) END, '{}'),
                key_hash = CASE WHEN keeps_hash THEN key_hash END
            -- The planner expects few rows of an equality, and so goes to their places. It would otherwise hash the whole log.
            FROM chosen c WHERE l.ctid = place AND (c.ro <> kept_ro OR c.rn <> kept_rn)::integer = 1
        ), entries AS (
            -- A sort finds the erased ones. A join may be planned on the changeset alone, and compare each with all the others.
            SELECT place, hash, n, bool_or(place IS NULL) OVER (PARTITION BY changeset, n) AS is_erased
            FROM (SELECT d.ctid AS place, changeset, n, hash FROM difflog.key_directory d, unnest(hashes, places) entry (hash, n)
                  WHERE changeset = ANY (ARRAY(SELECT DISTINCT e.changeset FROM erased e WHERE e.n > difflog.indexed_changes() AND NOT keeps_hash))
                  UNION ALL SELECT NULL, changeset, n, NULL FROM erased WHERE n > difflog.indexed_changes() AND NOT keeps_hash) together
        ), listed AS (
            SELECT place, array_agg(hash) FILTER (WHERE NOT is_erased) AS hashes, array_agg(n) FILTER (WHERE NOT is_erased) AS places
            FROM entries WHERE place IS NOT NULL GROUP BY place HAVING bool_or(is_erased)
        ), unlisted AS (
            UPDATE difflog.key_directory d SET hashes = k.hashes, places = k.places FROM listed k WHERE d.ctid = place AND k.hashes IS NOT NULL
        ), emptied AS (
            DELETE FROM difflog.key_directory d USING listed k WHERE d.ctid = place AND k.hashes IS NULL
        )
        SELECT count(*) AS changes, max(position) AS last_position, max(ended_at) AS until,
               ARRAY(SELECT DISTINCT unnest((ro -> difflog.names(ro)) || (rn -> difflog.names(rn))) FROM erased WHERE NOT $2) AS texts
        FROM erased
    $erase$, entry.log, is_chosen)
    INTO erased USING table_id, match IS NULL, rows, today.key, columns;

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

    IF erased.changes > 0 THEN
        EXECUTE format('ANALYZE %s (key_hash)', entry.log); -- the old statistics hold a sample of the hashes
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
END $$;

-- Replaces the errors that quote one of the texts as a whole word, or with NULL all errors that concern the table.
-- The ledger escapes an error that the database's encoding might not hold, and such a one may quote anything.
CREATE OR REPLACE FUNCTION difflog.forget_errors(entry difflog.tracked, texts text[], OUT replaced bigint) LANGUAGE plpgsql @path@ AS $$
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
END $$;
