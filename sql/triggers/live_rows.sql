-- How many rows of the table have the values that $1 and $2 name.
SELECT count(*)
FROM {{.Table}} t, difflog.populate(difflog.blank(NULL::{{.Table}}), difflog.image_of($1, $2)) given
WHERE {{range $i, $part := .Key}}{{and_ $i}}t.{{ident $part.Column}} {{if $part.Value}}= given.{{ident $part.Column}}{{else}}IS NULL{{end}}{{end}}
