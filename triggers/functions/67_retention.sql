-- Removes one batch of a table's expired changes, and returns how many. It takes whole transactions, oldest first, and
-- stops at the first that is too young or that a consumer has not read. Writers only ever insert, so it blocks none.
CREATE OR REPLACE FUNCTION difflog.expire(table_id integer, batch integer = 20000) RETURNS bigint LANGUAGE plpgsql @path@ AS $$
DECLARE
    entry difflog.tracked := (SELECT t FROM difflog.tracked t WHERE id = table_id);
    read_by_all bigint;
    last_position bigint;
    removed record;
BEGIN
    IF entry.keep IS NULL OR NOT pg_try_advisory_xact_lock(hashtext('pgdifflog expire'), table_id) THEN
        RETURN 0;
    END IF;
    read_by_all := (SELECT min(position) FROM difflog.consumer c WHERE c.table_id = $1);
    SELECT max(position) INTO last_position
    FROM (SELECT position, sum(changes) OVER oldest_first - changes AS before,
                 bool_and(ended_at < now() - entry.keep AND (position > read_by_all) IS NOT TRUE) OVER oldest_first AS is_expired
          FROM (SELECT * FROM difflog.changeset c WHERE c.table_id = $1 ORDER BY position, id LIMIT batch) oldest
          WINDOW oldest_first AS (ORDER BY position, id)) candidates
    WHERE is_expired AND before < batch;
    IF last_position IS NULL THEN
        RETURN 0;
    END IF;

    EXECUTE format($expire$
        WITH changesets AS (DELETE FROM difflog.changeset WHERE table_id = $1 AND position <= $2 RETURNING id, run, ended_at, changes),
             images AS (DELETE FROM %s WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             keys AS (DELETE FROM difflog.key_directory WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             columns AS (DELETE FROM difflog.changed_column WHERE changeset = ANY (ARRAY(SELECT id FROM changesets))),
             runs AS (UPDATE difflog.run SET expired = true WHERE id IN (SELECT run FROM changesets) AND NOT expired)
        SELECT sum(changes) AS changes, max(ended_at) AS until FROM changesets
    $expire$, entry.log) INTO removed USING table_id, last_position;
    PERFORM difflog.note_gap(table_id, removed.until, 'retention has removed the changes');
    RETURN removed.changes;
END $$;
