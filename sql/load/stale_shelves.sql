{{- /* The role's staging tables of this table, whose turn it is, but for the ones that it resumes. */ -}}
SELECT coalesce(string_agg(format('DROP TABLE IF EXISTS difflog_staging.%I;', relname), ''), ''),
       bool_or(relpersistence = 'p') IS TRUE AS abandons
FROM pg_catalog.pg_class
WHERE relnamespace = 'difflog_staging'::regnamespace AND relkind = 'r' AND pg_has_role(relowner, 'USAGE')
  AND starts_with(relname, format('load_%s_', $1::oid)) AND (relpersistence = 'u' OR NOT starts_with(relname, $2))
