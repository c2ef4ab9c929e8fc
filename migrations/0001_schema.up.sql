-- Format 1. It is frozen: databases have it, so any change is a new file. docs/upgrading.md has the rules.

CREATE SCHEMA difflog;
COMMENT ON SCHEMA difflog IS 'pgdifflog: change logs, the run ledger and consumers';
CREATE SCHEMA difflog_staging;
COMMENT ON SCHEMA difflog_staging IS 'pgdifflog: lines of loads that commit in chunks';

-- One row. Programs of every format read it, so it never changes its name or form.
CREATE TABLE difflog.version (
    version integer PRIMARY KEY,
    brought_hstore boolean NOT NULL
);
INSERT INTO difflog.version VALUES (0, NOT EXISTS (SELECT FROM pg_catalog.pg_extension WHERE extname = 'hstore'));

DO $$
BEGIN
    IF (SELECT brought_hstore FROM difflog.version) THEN
        EXECUTE format('CREATE EXTENSION hstore SCHEMA %s', coalesce(to_regnamespace('public'), 'difflog'));
    END IF;
    PERFORM set_config('search_path', extnamespace::regnamespace || ', pg_temp', true)
    FROM pg_extension WHERE extname = 'hstore';
END $$;

-- hstore may live in any schema, move later, and share that schema with a user's overload such as hstore(their_table).
-- These bind the real functions by identity, and nothing else in difflog names them.
CREATE DOMAIN difflog.image AS hstore;
CREATE OPERATOR difflog.# (RIGHTARG = record, FUNCTION = hstore);
CREATE OPERATOR difflog.#= (LEFTARG = anyelement, RIGHTARG = hstore, FUNCTION = populate_record);
CREATE OPERATOR difflog.-> (LEFTARG = hstore, RIGHTARG = text, FUNCTION = fetchval);
CREATE OPERATOR difflog.-> (LEFTARG = hstore, RIGHTARG = text[], FUNCTION = slice_array);
CREATE OPERATOR difflog.|| (LEFTARG = hstore, RIGHTARG = hstore, FUNCTION = hs_concat);
CREATE OPERATOR difflog.- (LEFTARG = hstore, RIGHTARG = text[], FUNCTION = delete);
CREATE OPERATOR difflog.- (LEFTARG = hstore, RIGHTARG = hstore, FUNCTION = delete);
CREATE OPERATOR difflog.? (LEFTARG = hstore, RIGHTARG = text, FUNCTION = exist);
CREATE OPERATOR difflog.?| (LEFTARG = hstore, RIGHTARG = text[], FUNCTION = exists_any);
CREATE OPERATOR difflog.@> (LEFTARG = hstore, RIGHTARG = hstore, FUNCTION = hs_contains);
CREATE OPERATOR difflog.= (LEFTARG = hstore, RIGHTARG = hstore, FUNCTION = hstore_eq);
CREATE OPERATOR difflog.<> (LEFTARG = hstore, RIGHTARG = hstore, FUNCTION = hstore_ne);
CREATE FUNCTION difflog.names(image hstore) RETURNS text[] IMMUTABLE PARALLEL SAFE RETURN akeys(image);
CREATE FUNCTION difflog.only(image hstore, names text[]) RETURNS hstore IMMUTABLE PARALLEL SAFE RETURN slice(image, names);
CREATE FUNCTION difflog.image_of(names text[], texts text[]) RETURNS hstore IMMUTABLE PARALLEL SAFE RETURN hstore(names, texts);
CREATE FUNCTION difflog.as_json(image hstore) RETURNS json IMMUTABLE PARALLEL SAFE RETURN hstore_to_json(image);

-- What a capture function needs to know of its table. description is NULL once difflog.shape has it.
CREATE TYPE difflog.layout AS (shape bigint, description jsonb, key text[], hidden text[], is_child boolean);

-- How an old image becomes one with today's columns: without the stale names, with the renamed values under their
-- new names, with fill for the columns added since, and with today's labels: {column: {is_array, to: {old: new}}}.
CREATE TYPE difflog.upgrade AS (stale text[], old_names text[], new_names text[], fill hstore, labels jsonb);

-- Columns of type regclass are dumped by name, so they survive a restore.
CREATE TABLE difflog.tracked (
    id integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    relation regclass,
    name text NOT NULL,
    log regclass,
    log_oid oid, -- differs from log after a restore
    view regclass,
    active boolean NOT NULL DEFAULT false,
    exclude text[] NOT NULL DEFAULT '{}',
    exclude_version integer NOT NULL DEFAULT 0, -- keeps a shape from recurring once an exclusion is lifted
    keep interval,
    readers text[] NOT NULL DEFAULT '{}',
    mendings integer NOT NULL DEFAULT 0, -- how often track has found that writes may have gone unlogged
    complete_from timestamptz NOT NULL DEFAULT clock_timestamp(),
    incomplete_because text NOT NULL DEFAULT 'the table was not tracked yet'
);

-- Each form that a table's columns have had while it was tracked.
CREATE TABLE difflog.shape (
    table_id integer,
    id bigint,
    first_at timestamptz NOT NULL,
    description jsonb NOT NULL,
    PRIMARY KEY (table_id, id)
);

-- Each partition or child, and when it was first seen.
CREATE TABLE difflog.part (
    table_id integer,
    relation regclass,
    first_at timestamptz NOT NULL,
    attachment text[], -- see difflog.attachment
    PRIMARY KEY (table_id, relation)
);

-- No CACHE: the order of ids across sessions is what orders transactions.
CREATE SEQUENCE difflog.changeset_id;

-- Changesets on their way from writers to the sealer. A statement that changes one row leaves its images here too, so
-- that it pays for one insert into a heap with no index. A restored xid can recur, hence began.
CREATE TABLE difflog.unsealed (
    id bigint DEFAULT nextval('difflog.changeset_id'),
    xid xid8 DEFAULT pg_current_xact_id(),
    began timestamptz DEFAULT now(),
    at timestamptz DEFAULT clock_timestamp(),
    shape bigint,
    table_id integer,
    changes integer DEFAULT 1,
    part regclass,
    login text DEFAULT session_user,
    set_role text DEFAULT current_setting('role'),
    actor text DEFAULT current_setting('difflog.actor', true),
    ro hstore,
    rn hstore,
    hidden text[],
    description jsonb,
    truncated boolean,
    incomplete boolean
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, autovacuum_vacuum_cost_delay = 0, toast_tuple_target = 8160);

-- Which run or consumer a transaction works for.
CREATE TABLE difflog.attribution (
    xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
    began timestamptz NOT NULL DEFAULT now(),
    run bigint,
    origin text
);

-- A publication FOR ALL TABLES forbids deletes from a table with no identity.
ALTER TABLE difflog.unsealed REPLICA IDENTITY FULL;
ALTER TABLE difflog.attribution REPLICA IDENTITY FULL;

-- The last position given.
CREATE TABLE difflog.sealer (
    singleton boolean PRIMARY KEY DEFAULT true CHECK (singleton),
    position bigint NOT NULL
);
INSERT INTO difflog.sealer (position) VALUES (0);

-- One sealed statement, or one row of it where row triggers log. Its images are in the table's own "images$ID".
CREATE TABLE difflog.changeset (
    id bigint PRIMARY KEY,
    position bigint NOT NULL,
    at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL, -- the commit where the server tracks those, else the transaction's last changeset
    shape bigint NOT NULL,
    run bigint,
    table_id integer NOT NULL,
    changes integer NOT NULL,
    truncated boolean NOT NULL,
    incomplete boolean NOT NULL, -- a TRUNCATE that could not see all the rows
    role text NOT NULL,
    login text NOT NULL,
    actor text,
    origin text
);
CREATE INDEX ON difflog.changeset (table_id, position, id);
CREATE INDEX ON difflog.changeset (run, table_id, id) WHERE run IS NOT NULL;

-- Finds a row among the changes of a wide statement, at a fraction of what an index entry for each would cost its
-- writer. Change places[i] of the changeset has a key whose hash is hashes[i], and all those hashes fall in the bucket.
CREATE TABLE difflog.key_directory (
    changeset bigint NOT NULL,
    table_id integer NOT NULL,
    bucket integer NOT NULL,
    hashes integer[] NOT NULL,
    places integer[] NOT NULL
);
CREATE INDEX ON difflog.key_directory (table_id, bucket, changeset);
CREATE INDEX ON difflog.key_directory (changeset);
ALTER TABLE difflog.key_directory REPLICA IDENTITY FULL, ALTER hashes SET STATISTICS 0, ALTER places SET STATISTICS 0;

-- The columns that a wide UPDATE changed, under the names that they had then, and the blocks of its changes that did.
CREATE TABLE difflog.changed_column (
    changeset bigint,
    name text,
    blocks integer[] NOT NULL,
    PRIMARY KEY (changeset, name)
);

-- difflog.unsealed with what the sealer will add to it.
CREATE VIEW difflog.pending AS
SELECT u.id, NULL::bigint AS position, u.at, t.ended_at, u.shape, a.run, u.table_id, u.changes,
       u.truncated IS TRUE AS truncated, u.incomplete IS TRUE AS incomplete,
       coalesce(nullif(u.set_role, 'none'), u.login) AS role, u.login, nullif(u.actor, '') AS actor, a.origin,
       u.ro, u.rn, u.hidden, u.xid, u.began, t.last_id, u.part, u.description
FROM difflog.unsealed u
LEFT JOIN (
    -- An xid from before the server started may be another cluster's.
    SELECT xid, began, max(id) AS last_id,
           greatest(max(at), CASE WHEN current_setting('track_commit_timestamp')::boolean AND began > pg_postmaster_start_time()
                                  THEN pg_xact_commit_timestamp(xid::xid) END) AS ended_at
    FROM difflog.unsealed GROUP BY xid, began) t USING (xid, began)
LEFT JOIN (SELECT xid, began, max(run) AS run, max(origin) AS origin FROM difflog.attribution GROUP BY xid, began) a USING (xid, began);

-- The ledger. tables holds a spec.TableResult for each, whose checksums say which files a job has loaded.
CREATE TABLE difflog.run (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    kind text NOT NULL,
    job text,
    scheduled_for timestamptz,
    attempt integer NOT NULL DEFAULT 0,
    status text NOT NULL DEFAULT 'running',
    role text NOT NULL DEFAULT current_user,
    started_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    alive_at timestamptz NOT NULL DEFAULT clock_timestamp(),
    finished_at timestamptz,
    in_chunks boolean NOT NULL DEFAULT false, -- it may commit more than once
    interrupted boolean NOT NULL DEFAULT false, -- its process died
    guard text,
    error text,
    tables jsonb NOT NULL DEFAULT '[]',
    reverts bigint,
    unlogged text[], -- untracked tables that it wrote, itself or through a foreign key
    expired boolean NOT NULL DEFAULT false -- retention removed some of its changes
);
CREATE INDEX ON difflog.run (job, id);
CREATE INDEX ON difflog.run (reverts) WHERE reverts IS NOT NULL;
CREATE UNIQUE INDEX run_one_at_a_time ON difflog.run (job) WHERE status = 'running';
CREATE UNIQUE INDEX run_once_a_time ON difflog.run (job, scheduled_for, attempt) WHERE scheduled_for IS NOT NULL;

-- Statistics would keep values after forget.
ALTER TABLE difflog.unsealed ALTER ro SET STATISTICS 0, ALTER rn SET STATISTICS 0;
ALTER TABLE difflog.run ALTER error SET STATISTICS 0;

-- Who erased what. It names the key's columns, and never their values.
CREATE TABLE difflog.erasure (
    id bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
    at timestamptz NOT NULL DEFAULT clock_timestamp(),
    role text NOT NULL DEFAULT current_user,
    login text NOT NULL DEFAULT session_user,
    table_name text NOT NULL,
    key_columns text[] NOT NULL,
    columns text[], -- NULL for all
    changes bigint NOT NULL
);

-- Each consumer also has a schema, difflog_consumer_ID, for its view named changes.
CREATE TABLE difflog.consumer (
    id               integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name             text NOT NULL UNIQUE,
    table_id         integer NOT NULL REFERENCES difflog.tracked,
    kind             text NOT NULL CHECK (kind IN ('derive', 'sql', 'webhook', 'go')),
    -- Marks the consumer's own writes in the log. It stays the same through a rename.
    origin           text NOT NULL UNIQUE,
    -- Every transaction up to this one is wholly handled.
    position         bigint NOT NULL,
    handled_at       timestamptz,
    -- Where the batch ends that a handler outside the database may already have had.
    offered          bigint NOT NULL DEFAULT 0,

    -- Fingerprints of the handler, and of what the log does not show as derive's last backfill found it.
    definition       text NOT NULL,
    unlogged         text NOT NULL DEFAULT '',
    -- While a backfill is under way: when it began, and the last key that it has fed, as column names then values.
    backfill_started timestamptz,
    backfill_after   text[],

    -- What tells a bad change from a broken handler: whether this handler has ever taken a change, and how many
    -- it has refused since it last did.
    proven           boolean NOT NULL DEFAULT false,
    refusals         integer NOT NULL DEFAULT 0,

    -- While the consumer is stopped: why, since when, and when followers try again.
    error            text,
    stopped_at       timestamptz,
    retry_at         timestamptz
) WITH (fillfactor = 20);

-- The batches still to come of a transaction that is too large for one. They point into the log and hold no values.
CREATE TABLE difflog.consumer_part (
    consumer_id integer NOT NULL REFERENCES difflog.consumer ON DELETE CASCADE,
    part        bigint NOT NULL,
    position    bigint NOT NULL,
    changes     bigint NOT NULL,
    -- Whether a key may occur twice.
    tangled     boolean NOT NULL,
    -- One element for each range of log rows. A side of -1 takes only the old image, 1 only the new, 0 both.
    changesets  bigint[] NOT NULL,
    firsts      integer[] NOT NULL,
    lasts       integer[] NOT NULL,
    sides       integer[] NOT NULL,
    PRIMARY KEY (consumer_id, part)
);

-- Changes that a handler could not take. They carry their own images, so they outlive the log's retention.
CREATE TABLE difflog.dead_letter (
    id          bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    consumer_id integer NOT NULL REFERENCES difflog.consumer ON DELETE CASCADE,
    table_id    integer NOT NULL,
    changeset   bigint NOT NULL,
    ordinal     bigint NOT NULL,
    shape       bigint,
    ro          difflog.image,
    rn          difflog.image,
    hidden      text[],
    at          timestamptz NOT NULL,
    role        text,
    actor       text,
    run         bigint,
    error       text,
    attempts    integer NOT NULL,
    failed_at   timestamptz NOT NULL DEFAULT pg_catalog.now(),
    -- A later change to the same row has been delivered, so this one must not be.
    superseded  boolean NOT NULL DEFAULT false
);
CREATE INDEX ON difflog.dead_letter (consumer_id, id);

-- pg_stats would keep samples of these after forget.
ALTER TABLE difflog.dead_letter ALTER ro SET STATISTICS 0, ALTER rn SET STATISTICS 0, ALTER error SET STATISTICS 0;
ALTER TABLE difflog.consumer ALTER error SET STATISTICS 0, ALTER backfill_after SET STATISTICS 0;

-- What serve keeps about a job beside its runs, which are in the ledger.
CREATE TABLE difflog.schedule (
    job text PRIMARY KEY,
    timetable text NOT NULL,
    -- When a runner first saw this timetable. Earlier times were not missed.
    since timestamptz NOT NULL,
    -- The last attempt whose failure may pass, and when to try again.
    failed_for timestamptz,
    failed_attempt integer,
    retry_at timestamptz
);

-- The troubles that notify has reported and that have not cleared yet.
CREATE TABLE difflog.alert (
    subject text PRIMARY KEY,
    sent_at timestamptz NOT NULL DEFAULT pg_catalog.now()
);
