{{- /* The advisory lock that is the loads' turn on the table whose oid is target. */ -}}
{{- define "turnLock"}}x'64696666'::int, coalesce(pg_catalog.pg_partition_root(target)::oid, target)::int{{end -}}
-- In one order, so that two runs cannot deadlock, and for as long as it takes: nothing is locked yet.
SET LOCAL lock_timeout = 0;
SELECT pg_catalog.pg_advisory_xact_lock(class, root)
FROM (SELECT DISTINCT {{template "turnLock"}}
      FROM unnest(ARRAY[{{range $i, $_ := .}}{{comma $i}}{{.}}{{end}}]::oid[]) target ORDER BY 2) turns (class, root)
