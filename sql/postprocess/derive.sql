{{- /* The keys of the images that a relation named i yields from the batch, under the columns' own names. */}}
{{- define "keys of"}}SELECT {{template "typed key" .}} FROM difflog.batch() b, {{end}}

{{- /* Whether a row of the consumer's table has a change in the batch. The old key counts too, as another row may
       have it by now. */}}
{{- define "touched"}}({{idents .KeyNames}}) IN (
    {{template "keys of" .}} LATERAL (VALUES (b.rn), (CASE WHEN {{template "vacates" .}} THEN b.ro END)) i (image)
    WHERE i.image IS NOT NULL)
{{- end}}

{{- define "vacates"}}b.ro IS NOT NULL AND (b.ro {{template "key" .}}) IS DISTINCT FROM (b.rn {{template "key" .}}){{end}}

{{- /* The derived row's key, from a row of the consumer's table. */}}
{{- define "derived key"}}
    {{- range $i, $part := .Derivation.Key}}{{comma $i}}({{.SQL}}
)::{{.Column.Base}} AS {{ident .Column.Name}}{{end}}
{{- end}}

{{- template "touched" .}}
