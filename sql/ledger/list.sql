SELECT r.id, kind, coalesce(job, ''), scheduled_for, attempt, status, role, started_at, finished_at,
       extract(epoch FROM coalesce(finished_at, pg_catalog.clock_timestamp()) - started_at)::float8,
       tables, coalesce(error, ''), coalesce(guard, ''), interrupted, reverts,
       CASE WHEN EXISTS (SELECT FROM difflog.run u WHERE u.reverts = r.id) THEN difflog.reverted_by(r.id) END, unlogged, expired
FROM difflog.run r
WHERE ($1 = '' OR job = $1) AND ($2::bigint = 0 OR id < $2) AND ($3::bigint = 0 OR id = $3)
ORDER BY id DESC
LIMIT $4
