-- Of the transactions after position $1, up to $2: the first, the last that fits a batch of $3 changes, and the last
-- seen. Every changeset weighs at least one, so a transaction that the LIMIT cuts never fits.
WITH next AS (
    SELECT position, CASE WHEN origin = {{literal .Origin}} THEN 1 ELSE greatest(changes, 1) END AS weight
    FROM difflog.changeset
    WHERE table_id = {{.TableID}} AND position > $1 AND position <= $2
    ORDER BY position
    LIMIT $3::bigint + 1
)
SELECT coalesce(min(position), 0), coalesce(max(position) FILTER (WHERE total <= $3), 0), coalesce(max(position), 0)
FROM (SELECT position, sum(weight) OVER (ORDER BY position) AS total FROM next) totals
