{{- /* The keys that the batch's changes have taken rows away from, and those that they have given rows. */}}
{{- define "vacated"}}
    SELECT {{template "typed key" .}}
    FROM (SELECT ro AS image FROM difflog.batch()
          WHERE CASE WHEN ro IS NOT NULL THEN (ro {{template "key" .}}) IS DISTINCT FROM (rn {{template "key" .}}) END) i
{{- end}}
{{- define "taken"}}
    SELECT {{template "typed key" .}} FROM (SELECT rn AS image FROM difflog.batch() WHERE rn IS NOT NULL) i
{{- end}}

{{- /* Whether a row of the consumer's table has a change in the batch. An old key counts too, as another row may have
       it by now. A VALUES list of both would make the planner expect two keys in all, and join in quadratic time. */}}
{{- define "touched"}}({{idents .KeyNames}}) IN ({{template "taken" .}} UNION ALL {{template "vacated" .}}){{end}}

{{- /* The derived row's key, from a row of the consumer's table. */}}
{{- define "derived key"}}
    {{- range $i, $part := .Derivation.Key}}{{comma $i}}({{.SQL}}
)::{{.Column.Base}} AS {{ident .Column.Name}}{{end}}
{{- end}}

{{- template "touched" .}}
