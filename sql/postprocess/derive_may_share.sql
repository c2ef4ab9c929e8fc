-- Whether a row outside the batch may give the same derived key as one in it. A backfill starts by finding that none
-- does. After that it takes a row that comes to a key which is taken, or will be by the backfill ($2), or one that
-- was refused ($1). A row that leaves a key may leave it to such a one.
WITH arrived AS (
    SELECT {{template "derived key" .}}
    FROM (SELECT {{template "typed key" .}}
          FROM (SELECT rn AS image FROM difflog.batch()
                WHERE changeset > 0 AND rn IS NOT NULL AND (ro {{template "key" .}}) IS DISTINCT FROM (rn {{template "key" .}})) i){{template "as table" .}}
)
SELECT $1::boolean AND EXISTS (SELECT FROM difflog.batch() WHERE changeset > 0)
    OR EXISTS ({{template "vacated" .}})
    OR $2::boolean AND EXISTS (TABLE arrived)
    OR EXISTS (SELECT FROM arrived JOIN {{.Derivation.Target.Name}} USING ({{template "derived names" .}}))
