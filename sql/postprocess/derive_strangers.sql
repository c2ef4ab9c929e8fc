-- How many orphans the log does not account for, and the key of one.
SELECT count(*), coalesce(min(ROW(stranger.*)::text), '')
FROM (({{template "derive_orphans.sql" .}}) EXCEPT ({{template "left" .}})) stranger
