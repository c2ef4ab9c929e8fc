-- Nothing is recorded as depending on what is built in.
SELECT pg_catalog.string_agg(DISTINCT name, ', ')
FROM pg_catalog.unnest($1::text[]) name
JOIN pg_catalog.pg_depend d ON d.classid = 'pg_catalog.pg_class'::regclass AND d.objid = pg_catalog.to_regclass(name)
WHERE d.objsubid > 0
