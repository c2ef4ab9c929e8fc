WITH gone AS (DELETE FROM difflog.dead_letter WHERE consumer_id = $1 AND (superseded OR $2) RETURNING superseded)
SELECT count(*) FILTER (WHERE superseded), count(*) FILTER (WHERE NOT superseded) FROM gone
