-- A backfill of derive reads every row as it is, which covers all that is sealed by now and every dead letter.
DELETE FROM difflog.consumer_part WHERE consumer_id = {{.ID}};
DELETE FROM difflog.dead_letter WHERE consumer_id = {{.ID}};
UPDATE difflog.consumer SET position = (SELECT position FROM difflog.sealer) WHERE id = {{.ID}}
