SELECT coalesce(json_agg(json_build_object('Name', a.attname, 'Deterministic', true, {{template "typeFields"}}) ORDER BY a.attnum), '[]')
FROM unnest($1::text[], $2::oid[], $3::int[]) WITH ORDINALITY a (attname, atttypid, atttypmod, attnum),
{{template "baseType"}}
