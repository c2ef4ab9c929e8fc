WITH bad AS (DELETE FROM {{.Stage}} WHERE _line$ IN (SELECT unnest($1::bigint[])) RETURNING *)
INSERT INTO {{.Kept}} SELECT * FROM bad WHERE _line$ IN (SELECT unnest($2::bigint[]))
