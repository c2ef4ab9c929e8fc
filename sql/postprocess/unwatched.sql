-- Drops the updates that touch none of the columns in $1.
DELETE FROM pg_temp.difflog_batch
WHERE (ro OPERATOR(difflog.->) $1::text[]) = (rn OPERATOR(difflog.->) $1::text[]) AND NOT coalesce(hidden && $1::text[], false)
