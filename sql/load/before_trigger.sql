-- Whether an error with the context $2 comes from a trigger of the table that runs ahead of each row's write.
SELECT bool_and(tgtype & 1 = 1 AND tgtype & 66 <> 0) IS TRUE
FROM pg_catalog.pg_trigger JOIN pg_catalog.pg_proc p ON p.oid = tgfoid
WHERE (tgrelid = $1 OR tgrelid IN (SELECT relid FROM pg_catalog.pg_partition_tree($1::oid)))
  AND strpos($2, quote_ident(proname) || '()') > 0
