DELETE FROM difflog.consumer_part WHERE consumer_id = {{.ID}};
UPDATE difflog.consumer SET position = (SELECT position FROM difflog.sealer) WHERE id = {{.ID}}
