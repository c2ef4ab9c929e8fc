-- sync/expert.sql as a template, for any table named item. Reads CSV on stdin.
BEGIN;
SET LOCAL temp_buffers = '1GB';
SET LOCAL work_mem = '1GB';
SET LOCAL jit = off;
CREATE TEMP TABLE incoming (LIKE item) ON COMMIT DROP;
\copy incoming FROM pstdin CSV HEADER
CREATE TEMP TABLE delta ON COMMIT DROP AS
SELECT {{range .Key}}a.{{.}} AS old_{{.}}, {{end}}i.*
FROM item a FULL JOIN incoming i ON ({{list "i." .Key}}) = ({{list "a." .Key}})
WHERE ROW(a.*) IS DISTINCT FROM ROW(i.*);
ANALYZE delta;
DELETE FROM item a USING delta d WHERE d.{{index .Key 0}} IS NULL AND ({{list "a." .Key}}) = ({{list "d.old_" .Key}});
UPDATE item a
SET ({{list "" .Rest}}) = ROW({{list "d." .Rest}})
FROM delta d WHERE ({{list "a." .Key}}) = ({{list "d.old_" .Key}}) AND d.{{index .Key 0}} IS NOT NULL;
INSERT INTO item
SELECT {{list "" .Key}}, {{list "" .Rest}} FROM delta WHERE old_{{index .Key 0}} IS NULL;
COMMIT;
