{{- /* The keys that the batch's changes have taken rows away from, and those that they have given rows. */}}
{{- define "vacated"}}
    SELECT {{template "typed key" .}}
    FROM (SELECT ro AS image FROM difflog.batch()
          WHERE CASE WHEN ro IS NOT NULL THEN (ro {{template "key" .}}) IS DISTINCT FROM (rn {{template "key" .}}) END) i
{{- end}}
{{- define "taken"}}
    SELECT {{template "typed key" .}} FROM (SELECT rn AS image FROM difflog.batch() WHERE rn IS NOT NULL) i
{{- end}}

{{- /* Whether a row of the consumer's table has a change in the batch. For another table an old key counts too,
       as another row may have it by now. A VALUES list of both would make the planner expect two keys in all, and join in quadratic time. */}}
{{- define "touched"}}({{idents .KeyNames}}) IN ({{template "taken" .}}{{if .Derivation}} UNION ALL {{template "vacated" .}}{{end}}){{end}}

{{- /* The derived row's key, from a row of the consumer's table. */}}
{{- define "derived key"}}
    {{- range $i, $part := .Derivation.Key}}{{comma $i}}({{.SQL}}
)::{{.Column.Base}} AS {{ident .Column.Name}}{{end}}
{{- end}}

{{- define "derived names"}}{{range $i, $part := .Derivation.Key}}{{comma $i}}{{ident .Column.Name}}{{end}}{{end}}

{{- /* After a subquery of keys, this lets the key's rules read it as they would the table. */}}
{{- define "as table"}} {{ident .Table.Name.Name}} ({{idents .KeyNames}}){{end}}

{{- /* The derived keys that rows had before the changes that the consumer has yet to handle. */}}
{{- define "left"}}
    SELECT {{template "derived key" .}}
    FROM (SELECT {{template "typed key" .}}
          FROM (SELECT difflog.upgraded(ro, upgrade) AS image
                FROM (SELECT ro, shape FROM {{.View}} WHERE position > {{.Position}}
                      UNION ALL SELECT ro, shape FROM {{.View}} WHERE position IS NULL
                      UNION ALL SELECT ro, shape FROM difflog.dead_letter WHERE consumer_id = {{.ID}}) unhandled
                LEFT JOIN difflog.shapes({{.TableID}}) s USING (shape)
                WHERE ro IS NOT NULL) i){{template "as table" .}}
{{- end}}

{{- template "touched" .}}
