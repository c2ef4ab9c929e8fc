-- Four copies of address: untracked, under each baseline's trigger, and one for pgdifflog to track.
CREATE TABLE untracked (LIKE address INCLUDING ALL);
INSERT INTO untracked TABLE address;

\ir jsonb.sql
ALTER TABLE address RENAME TO jsonb;

CREATE TABLE address (LIKE untracked INCLUDING ALL);
INSERT INTO address TABLE untracked;
\ir classic.sql
ALTER TABLE address RENAME TO classic;
ALTER TABLE address_log RENAME TO classic_log;

CREATE TABLE pgdifflog (LIKE untracked INCLUDING ALL);
INSERT INTO pgdifflog TABLE untracked;
VACUUM ANALYZE;
