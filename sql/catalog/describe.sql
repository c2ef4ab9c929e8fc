{{- /* One JSON object in the shape of catalog.Table, so that a description is one round trip. */ -}}
{{- define "names" -}}
  ARRAY(SELECT a.attname FROM unnest({{.}}) WITH ORDINALITY k (number, place)
        JOIN pg_attribute a ON a.attrelid = owner AND a.attnum = k.number ORDER BY k.place)
{{- end -}}
WITH RECURSIVE tree (oid) AS (
  SELECT $1::oid UNION SELECT inhrelid FROM pg_inherits JOIN tree ON inhparent = tree.oid
), foreign_key AS (
  -- Partitions hold copies of their parent's constraints, which say nothing new.
  SELECT f.conrelid, f.confrelid, f.conname, f.confdeltype, f.conkey, f.confkey FROM pg_constraint f
  WHERE f.contype = 'f' AND (f.conrelid = $1::oid OR f.confrelid = ANY (ARRAY(TABLE tree)))
    AND NOT EXISTS (SELECT FROM pg_constraint whole WHERE whole.oid = f.conparentid
                    AND (whole.conrelid = $1::oid OR whole.confrelid = ANY (ARRAY(TABLE tree))))
)
SELECT json_build_object(
  'OID', c.oid::int8,
  'Name', json_build_object('Schema', n.nspname, 'Name', c.relname),
  'Label', format('%I.%I', n.nspname, c.relname),
  'Kind', c.relkind,
  'Rows', size.rows, 'Bytes', size.bytes, 'Pages', size.pages, 'Local', size.local, 'HasChildren', size.parts > 1,
  'RowSecurity', row_security_active(c.oid),
  'HasRules', c.relhasrules,
  'HasBeforeTriggers', size.triggers AND EXISTS (
    SELECT FROM pg_trigger WHERE tgrelid = ANY (ARRAY(TABLE tree)) AND tgtype & 3 = 3 AND tgenabled <> 'D'),
  'Owned', pg_has_role(c.relowner, 'USAGE'),
  'Readable', has_table_privilege(c.oid, 'SELECT'),
  'MayInsert', has_any_column_privilege(c.oid, 'INSERT'), 'MayUpdate', has_any_column_privilege(c.oid, 'UPDATE'),
  'MayDelete', has_table_privilege(c.oid, 'DELETE'),

  'Columns', (
    SELECT json_agg(json_build_object(
      'Name', a.attname, 'TableOID', c.oid::int8,
      {{template "typeFields"}},
      'Collation', nullif(a.attcollation, 0)::regcollation::text,
      'Deterministic', a.attcollation IN (0, 100) OR (SELECT collisdeterministic FROM pg_collation WHERE oid = a.attcollation),
      'NotNull', a.attnotnull,
      'Default', CASE WHEN a.attidentity <> '' THEN format('nextval(%L)', drawn.sequence)
                      WHEN a.attgenerated = '' THEN drawn.expression END,
      'Generated', CASE WHEN a.attgenerated <> '' THEN drawn.expression END,
      'IdentityAlways', a.attidentity = 'a',
      'Sequence', coalesce(drawn.sequence, replace(substring(drawn.expression FROM '^nextval\(''(.*)''::regclass\)$'), '''''', ''''))
    ) ORDER BY a.attnum)
    FROM pg_attribute a,
    {{template "baseType"}},
    LATERAL (
      SELECT coalesce((SELECT pg_get_expr(adbin, adrelid) FROM pg_attrdef WHERE adrelid = c.oid AND adnum = a.attnum),
                      base.fallback) AS expression,
             CASE WHEN a.attidentity <> '' THEN pg_get_serial_sequence(c.oid::regclass::text, a.attname) END AS sequence
      OFFSET 0
    ) drawn
    WHERE a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped),

  'Uniques', (
    SELECT json_agg(json_build_object(
      'Name', (SELECT relname FROM pg_class WHERE oid = i.indexrelid),
      'Primary', i.indisprimary,
      'Parts', ARRAY(SELECT pg_get_indexdef(i.indexrelid, part, false) FROM generate_series(1, i.indnkeyatts) part),
      'Columns', CASE WHEN i.indexprs IS NULL AND i.indpred IS NULL THEN {{template "names" "i.indkey[:i.indnkeyatts - 1]"}} END,
      'Uses', {{template "names" `i.indkey[:i.indnkeyatts - 1] || CASE WHEN i.indexprs IS NOT NULL OR i.indpred IS NOT NULL THEN ARRAY(
        SELECT refobjsubid::int2 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = i.indexrelid) END`}},
      'Predicate', pg_get_expr(i.indpred, i.indrelid),
      'NullsNotDistinct', pg_get_indexdef(i.indexrelid) LIKE '% NULLS NOT DISTINCT%',
      'Deferrable', NOT i.indimmediate
    ) ORDER BY NOT i.indisprimary, i.indexrelid)
    FROM pg_index i, LATERAL (SELECT c.oid AS owner) o
    WHERE i.indrelid = c.oid AND i.indisunique AND i.indisvalid),

  'Checks', (
    SELECT json_agg(json_build_object(
      'Name', conname, 'Condition', pg_get_expr(conbin, conrelid), 'Uses', {{template "names" "conkey"}}) ORDER BY conname)
    FROM pg_constraint, LATERAL (SELECT c.oid AS owner) o
    WHERE conrelid = c.oid AND contype = 'c'),

  'Links', (
    SELECT json_agg(json_build_object(
      'Name', f.conname, 'CarriesDelete', f.confdeltype IN ('c', 'n', 'd'), 'ChildLabel', child.label,
      'ChildOID', f.conrelid::int8, 'Child', child.name, 'Columns', child.columns, 'ChildVisible', child.visible,
      'ParentOID', f.confrelid::int8, 'Parent', parent.name, 'ParentColumns', parent.columns, 'ParentVisible', parent.visible,
      'Inbound', f.confrelid = ANY (ARRAY(TABLE tree))
    ) ORDER BY f.conname)
    FROM foreign_key f,
    LATERAL (SELECT side.* FROM (SELECT f.conrelid AS owner, f.conkey AS numbers) o, LATERAL ({{template "side"}}) side) child,
    LATERAL (SELECT side.* FROM (SELECT f.confrelid AS owner, f.confkey AS numbers) o, LATERAL ({{template "side"}}) side) parent)
)
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace,
LATERAL (
  SELECT count(*) AS parts, bool_and(p.relkind IN ('r', 'p', 'm')) AS local, bool_or(p.relhastriggers) AS triggers,
         sum(bytes)::int8 AS bytes, max(bytes) / current_setting('block_size')::int AS pages,
         -- A table that was never analysed is taken to have rows of 100 bytes.
         sum(CASE WHEN p.reltuples > 0 AND p.relpages > 0
                  THEN p.reltuples / p.relpages * bytes / current_setting('block_size')::int ELSE bytes / 100 END)::int8 AS rows
  FROM pg_class p, pg_relation_size(p.oid) bytes WHERE p.oid = ANY (ARRAY(TABLE tree))
) size
WHERE c.oid = $1::oid
{{- define "side"}}
  SELECT json_build_object('Schema', nspname, 'Name', relname) AS name, format('%I.%I', nspname, relname) AS label,
         {{template "names" "numbers"}} AS columns,
         has_schema_privilege(relnamespace, 'USAGE') AND NOT row_security_active(owner)
           AND true = ALL (SELECT has_column_privilege(owner, number, 'SELECT') FROM unnest(numbers) number) AS visible
  FROM pg_class JOIN pg_namespace s ON s.oid = relnamespace WHERE pg_class.oid = owner
{{- end}}
