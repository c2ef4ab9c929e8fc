-- Erases from the log $1, and from those of dropped tables that had its name, $5: a table that was swapped for a copy
-- is the same one to its users.
WITH log AS MATERIALIZED (SELECT id FROM difflog.tracked WHERE id = $1 OR name = $5 AND difflog.relation(id) IS NULL)
SELECT sum(changes)::bigint, sum(dead_letters)::bigint, sum(errors)::bigint
FROM log, difflog.forget(id, CASE WHEN $2::text[] IS NOT NULL THEN difflog.spelled($1, $2, $3) END, nullif($4::text[], '{}'))
