-- The same as fill_part, after VACUUM FULL or a restore has moved the log's rows. FULL JOIN rules out a nested loop.
WITH wanted AS (
    SELECT r.*, n FROM ({{template "ranges" .}}) r, generate_series(r.first, r.last) n
), picked AS (
    SELECT * FROM (
        SELECT w.*, l.ro, l.rn, l.hidden
        FROM wanted w
        FULL JOIN (SELECT * FROM {{.Log}} WHERE changeset = ANY (ARRAY(SELECT DISTINCT changeset FROM wanted))) l
            ON l.changeset = w.changeset AND l.n = w.n
    ) joined
    WHERE num_nonnulls(place) = 1 AND num_nonnulls(ro, rn) > 0
)
{{template "fill" .}}
