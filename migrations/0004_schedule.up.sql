-- What serve keeps about a job beside its runs, which are in the ledger.
CREATE TABLE difflog.schedule (
  job text PRIMARY KEY,
  timetable text NOT NULL,
  -- When a runner first saw this timetable. Earlier times were not missed.
  since timestamptz NOT NULL,
  -- The last attempt whose failure may pass, and when to try again.
  failed_for timestamptz,
  failed_attempt int,
  retry_at timestamptz
);

-- The troubles that notify has reported and that have not cleared yet.
CREATE TABLE difflog.alert (
  subject text PRIMARY KEY,
  sent_at timestamptz NOT NULL DEFAULT pg_catalog.now()
);
