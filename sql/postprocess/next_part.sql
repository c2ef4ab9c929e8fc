SELECT part, position, changes, tangled,
       NOT EXISTS (SELECT FROM difflog.consumer_part WHERE consumer_id = p.consumer_id AND part > p.part)
FROM difflog.consumer_part p
WHERE consumer_id = $1
ORDER BY part
LIMIT 1
