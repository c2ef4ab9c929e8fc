{{- /* JSON has no lower bounds, so an array that does not start at 1 becomes a string with its literal. */ -}}
CASE WHEN array_dims({{.Column}}) ~ '\[(?!1:)' THEN to_json({{.Column}}::text)
     ELSE to_json({{.Column}}{{if .AsText}}::text[]{{end}}) END
