-- A derived key that several rows give, and how many do.
SELECT ROW({{template "derived names" .}})::text, count(*)
FROM (SELECT {{template "derived key" .}} FROM {{.Table.Name}} WHERE ROW({{idents .KeyNames}}) IS NOT NULL) derived
WHERE ROW({{template "derived names" .}}) IS NOT NULL
GROUP BY {{template "derived names" .}}
HAVING count(*) > 1
LIMIT 1
