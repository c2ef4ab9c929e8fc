-- A table's history as rows of its own type. These run with their caller's rights, as decoding can run a domain's CHECK.

CREATE OR REPLACE FUNCTION difflog.entry_of(row_type regtype, OUT entry difflog.tracked) LANGUAGE plpgsql STABLE @path@ AS $$
BEGIN
    SELECT t.* INTO entry FROM pg_type JOIN difflog.tracked t ON t.id = difflog.table_id(typrelid) WHERE oid = row_type;
    IF NOT FOUND THEN
        RAISE undefined_object USING MESSAGE = format('%s is not tracked', row_type), HINT = 'Pass NULL::the_table, after difflog.track(''the_table'').';
    END IF;
    entry.exclude := coalesce(difflog.hidden_columns(entry.id, entry.exclude), '{}');
END $$;

-- Each change, oldest first. The optional arguments narrow the log before it is decoded, which a WHERE cannot.
CREATE OR REPLACE FUNCTION difflog.changes(sample anyelement, since timestamptz = NULL, until timestamptz = NULL, of_run bigint = NULL)
RETURNS TABLE (op text, ro anyelement, rn anyelement, changed text[], at timestamptz, role text, actor text, run bigint,
               login text, "position" bigint, changeset bigint, erased boolean)
LANGUAGE plpgsql STABLE @pinned@ AS $$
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
END $$;

CREATE OR REPLACE FUNCTION difflog.cannot_tell(entry difflog.tracked, at timestamptz, reason text, hint text = NULL) RETURNS integer
LANGUAGE plpgsql @path@ AS $$
BEGIN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format('the log cannot tell what %s held at %s: %s', entry.relation, at, reason),
        HINT = coalesce(hint, 'Try a later time.');
END $$;

-- The table after every transaction that had ended by then: its present rows, less the new images logged since, plus
-- the old ones. Order plays no part, and no key is needed.
CREATE OR REPLACE FUNCTION difflog.as_of(sample anyelement, at timestamptz) RETURNS SETOF anyelement
LANGUAGE plpgsql STABLE @pinned@ AS $$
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
END $$;
