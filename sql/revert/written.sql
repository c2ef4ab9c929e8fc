-- The tables whose logs have changes of run $1, and what has made those unreadable since. A partition is left to its
-- parent where both are tracked.
WITH written AS (
    SELECT t.id, t.name, t.view, t.exclude, difflog.relation(t.id) AS root, c.first_at, c.first_id
    FROM (SELECT table_id, min(at) AS first_at, min(id) AS first_id
          FROM (SELECT table_id, at, id FROM difflog.changeset WHERE run = $1
                UNION ALL SELECT table_id, at, id FROM difflog.pending WHERE run = $1) c
          GROUP BY table_id) c
    JOIN difflog.tracked t ON t.id = c.table_id
)
SELECT w.id, w.name, coalesce(root::oid, 0), view::text, first_id, coalesce(difflog.hidden_columns(w.id, exclude), '{}'),
       coalesce((SELECT min(ended_by) FROM difflog.shapes(w.id) WHERE ended_at > first_at), ''),
       EXISTS (SELECT FROM difflog.tree(root) member JOIN pg_catalog.pg_trigger ON tgrelid = member
               WHERE NOT tgisinternal AND tgname !~ '^difflog_[0-9]+_')
FROM written w
WHERE NOT EXISTS (SELECT FROM written above, difflog.tree(above.root) member WHERE member = w.root AND above.id <> w.id)
ORDER BY w.id
