{{- /* The role's staging tables, each with the oid of the table that it is for. */ -}}
{{- define "shelves" -}}
SELECT relname, relpersistence, substring(relname FROM '^load_(\d+)_')::oid AS target
FROM pg_catalog.pg_class
WHERE relname LIKE 'load\_%' AND relnamespace = 'difflog_staging'::regnamespace AND relkind = 'r'
  AND pg_catalog.pg_has_role(relowner, 'USAGE')
{{- end -}}

{{- define "dropShelves"}}coalesce(string_agg(format('DROP TABLE IF EXISTS difflog_staging.%I;', relname), ''), ''){{end -}}

{{- /* Those of this table, whose turn it is, but for the ones that it resumes. */ -}}
WITH shelves AS MATERIALIZED ({{template "shelves"}})
SELECT {{template "dropShelves"}}, bool_or(relpersistence = 'p') IS TRUE AS abandons
FROM shelves WHERE target = $1::oid AND (relpersistence = 'u' OR NOT starts_with(relname, $2))
