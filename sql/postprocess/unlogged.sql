-- A text that changes when rows of table $1 may have changed without being logged: triggers were mended, a partition
-- left, or ALTER TABLE rewrote a column. Shapes come newest first, so the one before a rewritten shape is its successor.
SELECT concat(mendings, '/', (
    SELECT successor
    FROM (SELECT ended_by, ordinality, lag(shape) OVER (ORDER BY ordinality) AS successor FROM difflog.shapes(id) WITH ORDINALITY) s
    WHERE ended_by IS NOT NULL ORDER BY ordinality LIMIT 1), ';')
FROM difflog.tracked WHERE id = $1
