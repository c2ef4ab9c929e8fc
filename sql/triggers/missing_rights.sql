-- The statements that would let this role install the schemas and track the tables $1.
WITH home AS (SELECT nspowner FROM pg_catalog.pg_namespace WHERE nspname = 'difflog')
SELECT pg_catalog.format('GRANT CREATE ON DATABASE %I TO %I', pg_catalog.current_database(), current_user)
WHERE NOT EXISTS (TABLE home) AND NOT pg_catalog.has_database_privilege(pg_catalog.current_database(), 'CREATE')
UNION
SELECT pg_catalog.format('GRANT %s TO %I', owner::regrole, current_user)
FROM (TABLE home UNION SELECT relowner FROM pg_catalog.pg_class WHERE oid = ANY ($1::oid[])) owners (owner)
WHERE NOT pg_catalog.pg_has_role(owner, 'USAGE')
ORDER BY 1
