{{- /* The EXCLUDE constraints of a table, and those that only one of its partitions has. */ -}}
SELECT c.conname, regexp_replace(pg_catalog.pg_get_constraintdef(c.oid), ' DEFERRABLE( INITIALLY DEFERRED)?$', ''),
       concat_ws(' AND ', 'true', '(' || pg_catalog.pg_get_expr(i.indpred, i.indrelid) || ')',
                 CASE WHEN c.conrelid <> $1::oid THEN pg_catalog.pg_get_partition_constraintdef(c.conrelid) END),
       ARRAY(SELECT pg_catalog.pg_get_indexdef(i.indexrelid, part, false) FROM generate_series(1, i.indnkeyatts) part),
       ARRAY(SELECT format('OPERATOR(%s.%s)', oprnamespace::regnamespace, oprname)
             FROM unnest(c.conexclop) WITH ORDINALITY used (oid, place) JOIN pg_catalog.pg_operator USING (oid) ORDER BY place)
FROM pg_catalog.pg_constraint c JOIN pg_catalog.pg_index i ON i.indexrelid = c.conindid
WHERE c.conexclop IS NOT NULL
  AND (c.conrelid = $1::oid OR c.conparentid = 0 AND c.conrelid IN (SELECT relid FROM pg_catalog.pg_partition_tree($1::oid)))
ORDER BY 1
