{{- define "after"}}({{range $i, $column := .Key}}{{comma $i}}{{literal (index $.After $i)}}::{{.Base}}{{end}}){{end -}}
-- Fills the batch with the next $1 rows in key order, as inserts. It returns the last key, unless the table has ended.
WITH chunk AS (
    SELECT {{idents .Fed}} FROM {{.Table.Name}}
    WHERE ROW({{idents .KeyNames}}) IS NOT NULL {{with .After}} AND ({{idents $.KeyNames}}) > {{template "after" $}}{{end}}
    ORDER BY {{idents .KeyNames}}
    LIMIT $1
), last AS (
    SELECT {{idents .KeyNames}} FROM chunk ORDER BY {{idents .KeyNames}} OFFSET $1 - 1
), present AS (
    SELECT OPERATOR(difflog.#) (chunk.*) AS image FROM chunk
),
{{- if .Rewinds}}
-- The log will bring every change that the consumer has not read. So a row is fed as it was before those: the
-- handler then sees no change twice, and no state after a newer one.
unread AS (
    SELECT i.image, sum(i.sign) AS balance, min(l.changeset) AS first
    FROM (SELECT changeset, shape, ro, rn FROM {{.View}} WHERE position > {{.Position}}
          UNION ALL
          SELECT changeset, shape, ro, rn FROM {{.View}} WHERE position IS NULL) l
    LEFT JOIN difflog.shapes({{.TableID}}) s USING (shape)
    CROSS JOIN LATERAL (VALUES (-1, difflog.upgraded(l.ro, s.upgrade)), (1, difflog.upgraded(l.rn, s.upgrade))) i (sign, image)
    WHERE i.image IS NOT NULL
      {{with .After}} AND ({{template "typed key" $}}) > {{template "after" $}}{{end}}
      AND NOT EXISTS (SELECT FROM last WHERE ({{template "typed key" .}}) > ({{range $i, $c := .Key}}{{comma $i}}last.{{ident .Name}}{{end}}))
    GROUP BY i.image
    HAVING sum(i.sign) <> 0
), fed AS (
    SELECT image FROM (
        SELECT DISTINCT ON (image {{template "key" .}}) image, balance
        FROM (TABLE unread UNION ALL SELECT image, NULL, NULL FROM present) images
        ORDER BY image {{template "key" .}}, balance NULLS LAST, first
    ) earliest
    WHERE balance IS NULL OR balance < 0
),
{{- else}}
fed AS (TABLE present),
{{- end}}
filled AS (
    INSERT INTO pg_temp.difflog_batch (i, changeset, ordinal, stale, rn, at, role)
    SELECT row_number() OVER (), -(extract(epoch FROM c.backfill_started) * 1000000)::bigint, 0, false, fed.image, c.backfill_started, session_user
    FROM fed, difflog.consumer c
    WHERE c.id = {{.ID}}
)
SELECT (SELECT (OPERATOR(difflog.#) (last.*)) {{template "key" .}} FROM last), (SELECT count(*) FROM chunk)
