{{/* The run's changes to one table, under today's column names. */}}
{{define "changes" -}}
SELECT difflog.upgraded(l.ro, upgrade) AS ro, difflog.upgraded(l.rn, upgrade) AS rn, hidden, erased
FROM {{.Log}} l LEFT JOIN difflog.shapes({{.ID}}) s USING (shape) WHERE run = {{.Run}}
{{- end}}

{{define "hidden"}}ARRAY[{{range $i, $_ := .Hidden}}{{comma $i}}{{literal .}}{{end}}]::text[]{{end}}

{{/* The image of the table's row t. */}}
{{define "image"}}(difflog.logged_image(t.*) OPERATOR(difflog.-) {{template "hidden" .}}
    OPERATOR(difflog.-) (SELECT coalesce(difflog.virtual_columns({{.OID}}::oid), '{}'))){{end}}

{{/* After an image, this gives its key as a text array. */}}
{{define "imageKey"}}OPERATOR(difflog.->) ARRAY[{{range $i, $_ := .Key}}{{comma $i}}{{literal .}}{{end}}]::text[]{{end}}

{{define "sameKey"}}{{range $i, $_ := .Key}}{{and_ $i}}t.{{ident .}} = u.key{{$i}}{{end}}{{end}}

-- What in the changes stands in the way of undoing them, and which columns cannot pair old rows with new.
WITH change AS MATERIALIZED ({{template "changes" .}})
SELECT bool_or(erased),
       bool_or(hidden IS NOT NULL OR rn IS NULL AND ro IS NOT NULL AND {{template "hidden" .}} <> '{}'
               OR (ro OPERATOR(difflog.-) rn) OPERATOR(difflog.?|) {{template "hidden" .}}) IS TRUE,
       bool_or(ro IS NOT NULL),
       ARRAY(SELECT name FROM pg_catalog.unnest($1::text[]) name
             WHERE EXISTS (SELECT FROM change WHERE ro[name] <> rn[name])),
       ARRAY(SELECT name FROM pg_catalog.unnest($1::text[]) name
             WHERE EXISTS (SELECT FROM change WHERE ro IS NOT NULL AND ro[name] IS NULL OR rn IS NOT NULL AND rn[name] IS NULL))
FROM change
