{{- /* The type of a column a, through any domains to its base. */ -}}
{{- define "typeFields" -}}
'Type', format_type(a.atttypid, a.atttypmod),
'Sized', format_type(base.oid, base.typmod),
'Base', format_type(base.oid, -1),
'Client', json_build_object(
  'OID', base.oid::int8, 'Typmod', base.typmod, 'Category', ascii(base.category::text), 'Domain', base.oid <> a.atttypid,
  'MoneyComma', base.oid = 'pg_catalog.money'::regtype AND 1.5::money::text LIKE '%1,5%',
  'Elem', CASE WHEN base.category = 'A' THEN (
    SELECT json_build_object('OID', e.oid::int8, 'Typmod', base.typmod, 'Category', ascii(e.typcategory::text),
                             'Domain', e.typtype = 'd')
    FROM pg_type e WHERE e.oid = base.element) END)
{{- end}}

{{- define "baseType" -}}
LATERAL (
  WITH RECURSIVE layer AS (
    SELECT a.atttypid AS oid, a.atttypmod AS typmod, NULL::text COLLATE "C" AS fallback
    UNION ALL
    SELECT t.typbasetype, t.typtypmod, coalesce(layer.fallback, pg_get_expr(t.typdefaultbin, 0))
    FROM layer JOIN pg_type t USING (oid) WHERE t.typtype = 'd'
  )
  SELECT layer.*, t.typcategory AS category, t.typelem AS element
  FROM layer JOIN pg_type t USING (oid) WHERE t.typtype <> 'd'
) base
{{- end}}
