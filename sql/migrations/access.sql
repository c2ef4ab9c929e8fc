-- No row where the schema is not installed. to_regclass would raise an error for a role that may not use it.
SELECT pg_catalog.has_schema_privilege(n.oid, 'USAGE'), pg_catalog.quote_ident(current_user)
FROM pg_catalog.pg_namespace n JOIN pg_catalog.pg_class c ON c.relnamespace = n.oid
WHERE n.nspname = 'difflog' AND c.relname = 'version'
