-- Each change as a link between two states of its row, for the transactions that have several statements. A key
-- with no row is a state too.
SELECT i, position, changeset,
       pg_catalog.hashtextextended(coalesce(ro::text, (rn {{template "key" .}})::text), 0),
       pg_catalog.hashtextextended(coalesce(rn::text, (ro {{template "key" .}})::text), 0)
FROM (SELECT *, min(changeset) OVER same < max(changeset) OVER same AS several
      FROM pg_temp.difflog_batch WINDOW same AS (PARTITION BY position)) b
WHERE several
ORDER BY i
