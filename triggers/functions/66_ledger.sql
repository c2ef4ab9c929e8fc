-- What the ledger needs to know of runs.

CREATE OR REPLACE FUNCTION difflog.is_captured(relation regclass) RETURNS boolean LANGUAGE sql STABLE @path@ AS $$
    SELECT bool_and(tgenabled IN ('A', 'O')) IS TRUE FROM pg_trigger WHERE tgrelid = relation AND tgname ~ '^difflog_[0-9]+_'
       AND tgname !~ 'truncate$'
$$;

-- How many rows this session has updated or deleted in each untracked table that a foreign key can carry writes into.
-- A run that adds to these cannot be reverted whole.
CREATE OR REPLACE FUNCTION difflog.carried_writes() RETURNS jsonb LANGUAGE sql @path@ AS $$
    SELECT coalesce(jsonb_object_agg(conrelid::regclass::text, writes), '{}')
    FROM pg_constraint,
    LATERAL (SELECT pg_stat_get_xact_tuples_deleted(conrelid) + pg_stat_get_xact_tuples_updated(conrelid)) counted (writes)
    WHERE contype = 'f' AND (confdeltype IN ('c', 'n', 'd') OR confupdtype IN ('c', 'n', 'd')) AND writes > 0
      AND NOT difflog.is_captured(conrelid)
$$;

-- The revert that undid a run, unless that was undone in its turn.
CREATE OR REPLACE FUNCTION difflog.reverted_by(run bigint) RETURNS bigint LANGUAGE plpgsql STABLE @path@ AS $$
DECLARE
    latest bigint := (SELECT max(id) FROM difflog.run WHERE reverts = $1 AND status = 'applied');
BEGIN
    RETURN CASE WHEN latest IS NULL THEN NULL WHEN difflog.reverted_by(latest) IS NULL THEN latest END;
END $$;

-- Runs a statement with its caller's rights, under the settings in which images are spelled.
CREATE OR REPLACE FUNCTION difflog.run_pinned(statement text) RETURNS void LANGUAGE plpgsql @pinned@ AS $$
BEGIN
    EXECUTE statement;
END $$;
