{{- /* The foreign keys that carry a delete out of any table that the view $1 reads. */ -}}
WITH RECURSIVE base (oid) AS (
  SELECT $1::oid
  UNION
  SELECT part.oid FROM base, LATERAL (
    SELECT refobjid FROM pg_catalog.pg_rewrite rule
    JOIN pg_catalog.pg_depend ON classid = 'pg_catalog.pg_rewrite'::regclass AND objid = rule.oid
    WHERE ev_class = base.oid AND refclassid = 'pg_catalog.pg_class'::regclass
    UNION ALL
    SELECT inhrelid FROM pg_catalog.pg_inherits WHERE inhparent = base.oid
  ) part (oid)
)
SELECT format('%s (%I)', conrelid::regclass, conname) FROM pg_catalog.pg_constraint
WHERE contype = 'f' AND confdeltype IN ('c', 'n', 'd') AND confrelid IN (TABLE base)
ORDER BY conparentid, conname LIMIT 1
