-- The batch for a handler outside the database. Rows leave out the columns that the log excludes.
SELECT id, op,
       CASE WHEN op <> 'insert' THEN (SELECT to_json(r.*) FROM (SELECT {{range $i, $name := .Logged}}{{comma $i}}(ro).{{ident $name}}{{end}}) r) END,
       CASE WHEN op <> 'delete' THEN (SELECT to_json(r.*) FROM (SELECT {{range $i, $name := .Logged}}{{comma $i}}(rn).{{ident $name}}{{end}}) r) END,
       coalesce(changed, '{}'), at, coalesce(role, ''), coalesce(actor, ''), run
FROM (
    SELECT CASE WHEN b.changeset > 0 THEN b.changeset || '-' || b.ordinal
                ELSE 'backfill' || b.changeset || '-' || to_hex(hashtextextended((b.rn {{template "key" .}})::text, 0)) END AS id,
           {{template "changes" .Table.Name}}
    FROM difflog.batch() b
    ORDER BY b.i
    OFFSET 0
) changes
