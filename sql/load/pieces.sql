{{- /*
The pieces that a load's statements share. The aliases:

  _s  a staged line     _t  the table's row     _j1...  a lookup or an SQL rule     _d  a row of Delta or Gone

Columns that can stand beside the table's own end in $, as in _line$.
*/ -}}

{{- /* A user's condition. The newline ends a comment in it. */ -}}
{{- define "condition"}}{{if .}}({{.}}
){{else}}true{{end}}{{end -}}

{{- /* A value as Postgres prints it, or NULL. */ -}}
{{- define "text"}}CASE WHEN num_nulls({{.}}) = 0 THEN format('%s', {{.}}) END{{end -}}

{{- define "texts"}}ARRAY[{{range $i, $_ := .}}{{comma $i}}{{template "text" .}}{{end}}]::text[]{{end -}}

{{- /* The load's rows as _t. Their columns go by other names, so that a user's SQL cannot take one by accident. */ -}}
{{- define "rows"}}{{template "rowsStart" .}}) _t{{end -}}
{{- define "rowsStart" -}}
(SELECT true AS _found{{if .IsPlaced}}, tableoid AS _heap$, ctid AS _at${{end}}
        {{- range .Plan.Olds}}, {{.Expr}} AS {{.Name}}{{end}}{{with .Plan.Marked}}, {{.}} AS _marked{{end}}
 FROM {{.Table.Name}} WHERE {{template "condition" .Load.Where}}
{{- end -}}

{{- /* The parents through which a row leads back to its line. */ -}}
{{- define "storedParents"}}
{{- range .Plan.Stored.Parents}}
LEFT JOIN (SELECT {{idents .Reads}} FROM {{.Parent.Name}} WHERE {{template "condition" .Where}}) {{.Alias}}
  ON {{.Leads}}
{{- end}}
{{- end -}}

{{- /* The rows whose keys the client has listed, as _l. */ -}}
{{- define "listedRows" -}}
{{template "rows" .}} {{template "storedParents" .}}
JOIN {{.Listed}} _l ON {{range $i, $_ := .Plan.KeySlots}}{{and_ $i}}{{$.IsListed $i .}}{{end}}
{{- end -}}

{{- /* That a line has the key of the row _t. */ -}}
{{- define "sameKey"}}{{range $i, $_ := .Plan.Key}}{{and_ $i}}{{.Same .Old .New}}{{end}}{{end -}}

{{- /* That _d is about a row of the table, in a statement that names the table itself. */ -}}
{{- define "isRow" -}}
{{range .Plan.Key}}{{.Same ($.Own .Name) (print "_d." .Alias)}} AND {{end}}{{template "condition" .Load.Where}}
{{- end -}}

{{- /* That the load can write a line at all. */ -}}
{{- define "hasKey"}}
{{- range .Plan.Key}}{{if .NotNull}}num_nulls({{.New}}) = 0 AND {{end}}{{end}}
{{- range .Plan.KeyLookups}}{{if .Fails}}NOT {{.Unmatched}} AND {{end}}{{end}}true
{{- end -}}
