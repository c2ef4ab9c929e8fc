{{- /*
The eras of the session's time zone from 1970 to 2060, as pgtext.Era has them. Like Postgres itself, it takes the
clocks to change at most once in 48 hours. Each change is found to the hour, and that hour belongs to no era.
*/ -}}
{{- define "offset"}}date_part('timezone', {{.}}){{end -}}
WITH edge (at) AS (
  VALUES (timestamptz '1970-01-01 00:00+00'), ('2060-01-01 00:00+00')
  UNION ALL
  SELECT (SELECT hour FROM generate_series(day, day + interval '48 hours', interval '1 hour') hour
          WHERE {{template "offset" "hour"}} <> {{template "offset" "day"}} LIMIT 1)
  FROM generate_series(timestamptz '1969-12-25 00:00+00', '2060-01-07 00:00+00', interval '48 hours') day
  WHERE {{template "offset" "day"}} <> {{template "offset" "day + interval '48 hours'"}}
), era AS (
  SELECT seconds + greatest(before, after) AS starts, lead(seconds - 3600 + least(before, after)) OVER (ORDER BY at) AS ends, after
  FROM edge, LATERAL (
    SELECT date_part('epoch', at - timestamptz '2000-01-01 00:00+00') AS seconds,
           {{template "offset" "at - interval '1 hour'"}} AS before, {{template "offset" "at"}} AS after) known
)
SELECT starts::int8 * 1000000, ends::int8 * 1000000, after::int8 * 1000000 FROM era WHERE starts < ends ORDER BY 1
