SELECT coalesce(string_agg('(' || coalesce(pg_catalog.pg_get_partition_constraintdef(relid), 'true') || ')', ' OR '), 'false')
FROM pg_catalog.pg_partition_tree($1::oid) WHERE isleaf
