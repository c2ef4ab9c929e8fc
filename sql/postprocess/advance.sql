-- Moves the consumer to position $1, and says whether it passed a TRUNCATE whose rows the log lacks.
UPDATE difflog.consumer SET position = $1 WHERE id = {{.ID}}
RETURNING EXISTS (SELECT FROM difflog.changeset WHERE table_id = {{.TableID}} AND position > $2 AND position <= $1 AND incomplete)
