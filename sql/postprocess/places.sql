SELECT ARRAY(SELECT i FROM pg_temp.difflog_batch ORDER BY i), {{template "signature"}}
FROM difflog.tracked t
WHERE t.id = $1
