{{- /* Pieces that several statements of this folder use. */}}

{{- define "names"}}ARRAY[{{range $i, $name := .}}{{comma $i}}{{literal $name}}{{end}}]::text[]{{end}}

{{- /* After an image, this gives its key as a text array. */}}
{{- define "key"}} OPERATOR(difflog.->) {{template "names" .KeyNames}}{{end}}

{{- /* The key of the image in i.image, as values of the columns' own types. */}}
{{- define "typed key"}}
    {{- range $i, $column := .Key}}{{comma $i}}(i.image OPERATOR(difflog.->) {{literal .Name}}::text)::{{.Base}}
        {{- with .Collation}} COLLATE {{.}}{{end}}
    {{- end}}
{{- end}}

{{- /* The log rows of the transaction at position $1 as they are stored, where an update's ro has only the values that differ. */}}
{{- define "stored"}}
    SELECT l.*, c.upgrade
    FROM (SELECT c.id, s.upgrade FROM ({{template "transaction" .}}) c LEFT JOIN difflog.shapes({{.TableID}}) s USING (shape) OFFSET 0) c
    CROSS JOIN LATERAL (SELECT changeset, n, ro, rn FROM {{.Log}} l WHERE l.changeset = c.id AND l.n > 0 OFFSET 0) l
{{- end}}

{{- /* The changesets of the consumer's table, but for its own writes, in the transaction at position $1. */}}
{{- define "transaction"}}
    SELECT id, shape FROM difflog.changeset
    WHERE table_id = {{.TableID}} AND position = $1 AND origin IS DISTINCT FROM {{literal .Origin}}
{{- end}}

{{- /* The consumer's dead letters, under today's column names. */}}
{{- define "letters"}}
    SELECT d.id, d.superseded, difflog.upgraded_names(d.hidden, s.upgrade) AS hidden,
           difflog.upgraded(d.ro, s.upgrade) AS ro, difflog.upgraded(d.rn, s.upgrade) AS rn
    FROM difflog.dead_letter d
    LEFT JOIN difflog.shapes({{.TableID}}) s ON s.shape = d.shape
    WHERE d.consumer_id = {{.ID}}
{{- end}}

{{- /* The columns of the view named changes, over difflog.batch() b. */}}
{{- define "changes"}}
    difflog.op(b.ro, b.rn) AS op,
    CASE WHEN b.stale THEN difflog.salvage((SELECT difflog.blank(NULL::{{.}})), b.ro)
         ELSE difflog.populate((SELECT difflog.blank(NULL::{{.}})), b.ro) END AS ro,
    CASE WHEN b.stale THEN difflog.salvage((SELECT difflog.blank(NULL::{{.}})), b.rn)
         ELSE difflog.populate((SELECT difflog.blank(NULL::{{.}})), b.rn) END AS rn,
    difflog.changed(b.ro, b.rn, b.hidden) AS changed,
    b.at, b.role, b.actor, b.run
{{- end}}

{{- /* Changes with any DDL on the table t.relation that its description depends on. */}}
{{- define "signature"}}
    (SELECT concat(t.relation::text, string_agg(concat_ws(' ', attname, atttypid, atttypmod, attnotnull), ',' ORDER BY attnum),
                   ARRAY(SELECT indexrelid FROM pg_catalog.pg_index WHERE indrelid = t.relation ORDER BY 1))
     FROM pg_catalog.pg_attribute WHERE attrelid = t.relation AND attnum > 0)
{{- end}}
