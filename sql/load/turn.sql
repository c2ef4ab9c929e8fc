-- In one order, so that two runs cannot deadlock, and for as long as it takes: nothing is locked yet.
SET LOCAL lock_timeout = 0;
SELECT pg_catalog.pg_advisory_xact_lock(x'64696666'::int, root::int)
FROM (SELECT DISTINCT coalesce(pg_catalog.pg_partition_root(oid)::oid, oid) AS root
      FROM unnest(ARRAY[{{range $i, $_ := .}}{{comma $i}}{{.}}{{end}}]::oid[]) oid ORDER BY 1) tables
