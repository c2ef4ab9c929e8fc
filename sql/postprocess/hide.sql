-- Takes the columns in $1 out of changes that were logged before those were excluded.
UPDATE pg_temp.difflog_batch
SET ro = ro OPERATOR(difflog.-) $1::text[], rn = rn OPERATOR(difflog.-) $1::text[],
    hidden = nullif(difflog.name_union(coalesce(hidden, '{}'), coalesce(difflog.names(difflog.only(ro OPERATOR(difflog.-) rn, $1)), '{}')), '{}')
WHERE ro OPERATOR(difflog.?|) $1::text[] OR rn OPERATOR(difflog.?|) $1::text[]
