-- The run's net effect: images that it removed have positive copies, and those that it left negative.
CREATE TEMP TABLE {{.Plan}} ON COMMIT DROP AS
WITH net AS (
    SELECT image - {{template "hidden" .}} AS image, sum(copies)::integer AS copies
    FROM ({{template "changes" .}} OFFSET 0) change, LATERAL (VALUES (ro, 1), (rn, -1)) side (image, copies)
    WHERE image IS NOT NULL GROUP BY 1 HAVING sum(copies) <> 0
), blank AS MATERIALIZED (SELECT difflog.blank(NULL::{{.Table.Name}}) AS base)
{{if .Key -}}
SELECT paired.*, difflog.populate(base, before) AS restored, false AS is_conflict
FROM blank, (
    SELECT {{range $i, $_ := .Key}}(key).{{ident .}} AS key{{$i}}, {{end}}
           (array_agg(image) FILTER (WHERE copies > 0))[1] AS before, (array_agg(image) FILTER (WHERE copies < 0))[1] AS after
    FROM (SELECT image, copies, difflog.populate(base, difflog.only(image, ARRAY[{{range $i, $_ := .Key}}{{comma $i}}{{literal .}}{{end}}])) AS key
          FROM net, blank OFFSET 0) keyed
    GROUP BY {{range $i, $_ := .Key}}{{comma $i}}(key).{{ident .}}{{end}}) paired
{{- else -}}
SELECT image, copies, difflog.populate(base, image) AS restored FROM net, blank
{{- end}}
