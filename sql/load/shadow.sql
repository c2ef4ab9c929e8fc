{{- /* The copy has the table's name, by which a where may call it. All other SQL must still find the table itself. */ -}}
SELECT pg_catalog.set_config('search_path', concat_ws(', ', nullif(current_setting('search_path'), ''), 'pg_temp'), true);
CREATE TEMP TABLE {{ident .Name}} ON COMMIT DROP AS TABLE {{.}}
