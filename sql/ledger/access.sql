-- Whether there is a ledger that this role may write.
SELECT EXISTS (
    SELECT FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE n.nspname = 'difflog' AND c.relname = 'run'
      AND pg_catalog.has_schema_privilege(n.oid, 'USAGE') AND pg_catalog.has_table_privilege(c.oid, 'INSERT')
      AND NOT pg_catalog.current_setting('transaction_read_only')::boolean)
