-- The orphans whose rows the log saw go.
({{template "derive_orphans.sql" .}}) INTERSECT ({{template "left" .}})
