-- A changed timetable starts afresh: its times before now were never due.
INSERT INTO difflog.schedule AS s (job, timetable, since) VALUES ($1, $2, $3)
ON CONFLICT (job) DO UPDATE SET timetable = excluded.timetable, since = excluded.since
WHERE s.timetable <> excluded.timetable
