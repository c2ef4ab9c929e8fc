-- Moves up to $2 dead letters after id $1 into the batch, of those tried at most $3 times.
WITH taken AS (
    DELETE FROM difflog.dead_letter
    WHERE id IN (SELECT id FROM difflog.dead_letter WHERE consumer_id = {{.ID}} AND id > $1 AND attempts <= $3 AND NOT superseded
                 ORDER BY id LIMIT $2)
    RETURNING *
)
INSERT INTO pg_temp.difflog_batch (i, changeset, ordinal, stale, ro, rn, hidden, at, role, actor, run, letter, attempts)
SELECT d.id, d.changeset, d.ordinal, true, difflog.upgraded(d.ro, s.upgrade), difflog.upgraded(d.rn, s.upgrade),
       difflog.upgraded_names(d.hidden, s.upgrade), d.at, d.role, d.actor, d.run, d.id, d.attempts
FROM taken d
LEFT JOIN difflog.shapes({{.TableID}}) s ON s.shape = d.shape
WHERE d.ro IS NOT NULL OR d.rn IS NOT NULL
