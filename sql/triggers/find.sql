-- The log of the table $1, else that of the latest table that was tracked under the name $2.
WITH given AS (SELECT pg_catalog.parse_ident($2) AS parts)
SELECT t.id, coalesce(named.name, t.name), root IS NOT NULL, coalesce(s.columns, '{}'), coalesce(s.key, '{}'),
       coalesce(difflog.hidden_columns(t.id, t.exclude), '{}')
FROM (SELECT t.* FROM difflog.tracked t, given, pg_catalog.parse_ident(t.name) known
      WHERE t.id = difflog.table_id($1::oid)
         OR (known = parts OR known[2:] = parts) AND (difflog.relation(t.id) IS NULL OR $1::oid = 0)
      ORDER BY t.id = difflog.table_id($1::oid) DESC NULLS LAST, t.id DESC LIMIT 1) t
CROSS JOIN difflog.relation(t.id) root
CROSS JOIN LATERAL (SELECT columns, key FROM difflog.shapes(t.id) LIMIT 1) s
LEFT JOIN LATERAL (SELECT pg_catalog.format('%s.%I', relnamespace::regnamespace, relname) FROM pg_catalog.pg_class WHERE oid = root) named (name) ON true
