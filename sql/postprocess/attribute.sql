WITH attributed AS (INSERT INTO difflog.attribution (origin) VALUES ($1))
SELECT set_config('search_path', concat_ws(', ', $2::text, nullif(current_setting('search_path'), '')), true),
       -- A handler that waited without end would keep the application from the rows that it has already written.
       set_config('lock_timeout', coalesce(nullif(current_setting('lock_timeout'), '0'), '5s'), true)
