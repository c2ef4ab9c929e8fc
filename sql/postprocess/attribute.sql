WITH attributed AS (INSERT INTO difflog.attribution (origin) VALUES ($1))
SELECT set_config('search_path', concat_ws(', ', $2::text, nullif(current_setting('search_path'), '')), true)
