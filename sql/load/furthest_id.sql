{{- /* An id outside the sequence's range is one that it never gives. */ -}}
SELECT (SELECT CASE WHEN seqincrement > 0 THEN max(id) ELSE min(id) END FROM ({{.IDs}}) given (id)
        WHERE id BETWEEN seqmin AND seqmax)::bigint,
       seqincrement,
       has_sequence_privilege(seqrelid, 'SELECT'), has_sequence_privilege(seqrelid, 'USAGE'), has_sequence_privilege(seqrelid, 'UPDATE')
FROM pg_catalog.pg_sequence WHERE seqrelid = {{literal .Sequence}}::regclass
