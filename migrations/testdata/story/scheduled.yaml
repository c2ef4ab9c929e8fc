jobs:
  tick:
    schedule: "@every 10s"
    loads:
      - {table: tick, mode: upsert, from: {query: SELECT 1 AS id}}
  flaky:
    schedule: "@every 10s"
    loads:
      - {table: tick, mode: upsert, from: {query: "SELECT 2 AS id WHERE pass('flaky', true)"}}
