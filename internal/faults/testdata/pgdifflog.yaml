track:
  item: {}

jobs:
  mirror:
    loads:
      - {table: item, mode: mirror, from: second.csv, lock_timeout: "${LOCK_TIMEOUT}"}
  upsert:
    loads:
      - {table: item, mode: upsert, from: second.csv, commit_every: 400, lock_timeout: "${LOCK_TIMEOUT}"}
  append:
    loads:
      - {table: entry, mode: insert, from: second.csv, commit_every: 400, lock_timeout: "${LOCK_TIMEOUT}"}
  add:
    loads:
      - {table: item, mode: update, columns: {v: {sql: v + id}}, commit_every: 400, lock_timeout: "${LOCK_TIMEOUT}"}
  inbox:
    schedule: "0 0 1 1 *"
    loads:
      - {table: item, mode: upsert, from: inbox/*.csv, files: each}

consumers:
  whole:
    table: item
    sql: INSERT INTO entry SELECT (rn).id, (rn).v FROM changes WHERE op = 'update'
  derive:
    table: item
    derive: {into: derived, columns: {id: id, v: {sql: v + 1}}}
  batched:
    table: item
    batch_size: 400
    sql: INSERT INTO entry SELECT (rn).id, (rn).v FROM changes WHERE op = 'update'
