-- Gives positions to the transactions that have committed, and returns the last position.
--
-- Ids commit out of order, so a reader that kept one would skip changes. Positions are given by one session at a time
-- and only to what has committed, so they never do. Of two transactions that wrote one row, the second waited for the
-- first to commit before it drew its last id: that is their order.
CREATE OR REPLACE FUNCTION difflog.seal() RETURNS bigint LANGUAGE plpgsql SECURITY DEFINER @path@
SET enable_nestloop = off SET jit = off AS $$
DECLARE
    own xid8 := pg_current_xact_id_if_assigned();
    previous bigint;
    latest bigint;
    table_ids integer[];
    table_id integer;
BEGIN
    IF NOT EXISTS (SELECT FROM difflog.unsealed WHERE (xid, began) IS DISTINCT FROM (own, now())) THEN
        RETURN (SELECT position FROM difflog.sealer);
    END IF;
    SELECT position INTO previous FROM difflog.sealer FOR UPDATE;

    -- One statement, so one snapshot: it sees all of a transaction or none of it. The queue's size swings too fast
    -- for statistics, hence no nested loops.
    WITH committed AS MATERIALIZED (
        SELECT p.id, previous + dense_rank() OVER (ORDER BY p.last_id) AS position, p.at, p.ended_at, p.shape, p.run, p.table_id, p.changes,
               p.truncated, p.incomplete, p.role, p.login, p.actor, p.origin, p.part, p.description
        FROM difflog.pending p WHERE (p.xid, p.began) IS DISTINCT FROM (own, now())
    ), sealed AS (
        INSERT INTO difflog.changeset
        SELECT id, position, at, ended_at, shape, run, c.table_id, changes, truncated, incomplete, role, login, actor, origin FROM committed c
    ), shapes AS (
        INSERT INTO difflog.shape AS s
        SELECT DISTINCT ON (c.table_id, shape) c.table_id, shape, at, description FROM committed c WHERE description IS NOT NULL
        ORDER BY c.table_id, shape, at
        ON CONFLICT ON CONSTRAINT shape_pkey DO UPDATE SET first_at = excluded.first_at WHERE excluded.first_at < s.first_at
    ), parts AS (
        INSERT INTO difflog.part AS p
        SELECT c.table_id, part, min(at), difflog.attachment(c.table_id, part) FROM committed c GROUP BY c.table_id, part
        HAVING NOT EXISTS (SELECT FROM difflog.part k WHERE k.table_id = c.table_id AND k.relation = c.part AND k.first_at <= min(c.at))
        ON CONFLICT ON CONSTRAINT part_pkey DO UPDATE SET first_at = excluded.first_at
    ), gaps AS (
        UPDATE difflog.tracked t SET complete_from = g.until, incomplete_because = 'a TRUNCATE could not log all of its rows'
        FROM (SELECT c.table_id, max(ended_at) AS until FROM committed c WHERE incomplete GROUP BY c.table_id) g
        WHERE t.id = g.table_id AND t.complete_from < g.until
    ), attributed AS (
        DELETE FROM difflog.attribution WHERE (xid, began) IS DISTINCT FROM (own, now())
    )
    SELECT max(position), array_agg(DISTINCT c.table_id) INTO latest, table_ids FROM committed c;
    IF latest IS NULL THEN
        RETURN previous; -- the sealer before us took them
    END IF;

    FOREACH table_id IN ARRAY table_ids LOOP
        PERFORM difflog.dequeue(table_id, previous);
    END LOOP;
    UPDATE difflog.sealer SET position = latest;
    RETURN latest;
END $$;

-- Takes a table's newly sealed changesets off the queue, and moves the images that came with them into its log.
CREATE OR REPLACE FUNCTION difflog.dequeue(table_id integer, previous bigint) RETURNS void LANGUAGE plpgsql @path@ AS $$
BEGIN
    EXECUTE format($move$
        WITH taken AS (
            DELETE FROM difflog.unsealed u USING difflog.changeset c
            WHERE c.table_id = $1 AND c.position > $2 AND u.table_id = $1 AND u.id = c.id
            RETURNING u.id, u.shape, u.ro, u.rn, u.hidden
        ), keys AS MATERIALIZED (
            SELECT id AS shape, nullif(ARRAY(SELECT jsonb_array_elements_text(description -> 'key')), '{}') AS key
            FROM difflog.shape WHERE table_id = $1
        )
        INSERT INTO difflog."images$%s" (changeset, n, key_hash, ro, rn, hidden)
        SELECT id, 1, difflog.key_hash(ro, rn, key), ro, rn, hidden
        FROM taken LEFT JOIN keys USING (shape) WHERE ro IS NOT NULL OR rn IS NOT NULL
    $move$, table_id) USING table_id, previous;
END $$;
