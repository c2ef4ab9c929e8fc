#!/bin/bash
# Lives through the story with the pgdifflog on PATH, in the empty database at the URL $1, and dumps it as
# ../formatN.sql. Use the oldest supported Postgres and its pg_dump, so that every version can load the dump.
set -euo pipefail
testdata=$(cd "$(dirname "$0")/.." && pwd)
cd "$(mktemp -d)" && cp -R "$testdata"/story/* . # the ledger records the paths of files
trap 'rm -r "$PWD"' EXIT
export PGDIFFLOG_DB=$1

sql() { for statement; do psql -XqAt -v ON_ERROR_STOP=1 -d "$PGDIFFLOG_DB" -c "$statement"; done; }
exits() { local status=0; "${@:2}" || status=$?; [ "$status" = "$1" ]; }
prices() { printf '%s\n' code,amount "${@:2}" | pgdifflog sync price - --mode mirror --max-delete "$1"; }

sql "$(<schema.sql)" "DO \$\$ BEGIN CREATE ROLE fixture_auditor; EXCEPTION WHEN duplicate_object THEN END \$\$"
pgdifflog migrate
pgdifflog track scrap

# Logs: an exclusion, an actor, a dead letter, an erasure, renames, partitions, a wide statement, a dropped table.
sql "INSERT INTO client VALUES (1, 'Ann', 'sad', 'secret'), (3, 'Cyril', 'glad', 'secret')" \
    "SET difflog.actor = 'billing'; UPDATE client SET pin = 'secret too' WHERE id = 1" "DELETE FROM client WHERE id = 3"
pgdifflog process picky
sql "INSERT INTO client VALUES (2, 'Bob', 'sad', 'secret')"
exits 3 pgdifflog process picky
pgdifflog forget client --key id=3
sql "INSERT INTO moment VALUES ('two clients')" \
    "ALTER TABLE client RENAME name TO full_name; ALTER TABLE client RENAME pin TO code; ALTER TYPE mood RENAME VALUE 'sad' TO 'low'" \
    "UPDATE client SET full_name = 'Anna' WHERE id = 1" \
    "INSERT INTO reading VALUES (1, 1.0), (11, 2.50)" "UPDATE reading SET id = 12 WHERE id = 1" \
    "INSERT INTO moment VALUES ('two readings')" "TRUNCATE reading_high" \
    "UPDATE item SET a = 1, b = CASE id WHEN 1005 THEN 2 END" \
    "INSERT INTO scrap VALUES (7)" "DROP TABLE scrap"

# Runs 1 to 6: applied, applied, its revert, failed, refused, applied.
prices 100% a,1 b,2
pgdifflog process events labels
prices 100% a,10 b,2
pgdifflog revert 2
exits 1 prices 100% a,many
exits 4 prices 0 a,1
prices 100% a,1 c,3

# Runs 7 and 8 load a file each, and run 9 stops after its first chunk.
pgdifflog run deliveries
exits 5 pgdifflog run stock -j 1

# One consumer stops inside a transaction, and one inside its backfill.
exits 5 pgdifflog process items
exits 5 pgdifflog process towns --backfill

# Runs 10 and 11 are scheduled. One of them waits to be tried again.
pgdifflog serve --config scheduled.yaml --listen 127.0.0.1:0 &
until [ "$(sql "SELECT EXISTS (SELECT FROM tick) AND bool_or(retry_at IS NOT NULL) FROM difflog.schedule")" = t ]; do sleep 0.1; done
kill $! && wait

# These stay unsealed.
sql "INSERT INTO price VALUES ('d', 4), ('e', 5)" "UPDATE price SET amount = 40 WHERE code = 'd'" "INSERT INTO reading VALUES (2, 3)"

pg_dump --no-owner --no-comments --rows-per-insert 1000 -d "$PGDIFFLOG_DB" | grep -Ev '^(\\(un)?restrict |--$|-- (Data for )?Name: )' | cat -s \
    > "$testdata/format$(sql 'SELECT version FROM difflog.version').sql"
