jobs:
  items:
    schedule: "@yearly"
    expect_every: 400d
    loads:
      - table: item
        mode: upsert
        from:
          query: >-
            SELECT id, md5(id::text) || CASE WHEN @version::int = 5 AND id % 100 = 0 THEN ' Nova' ELSE '' END AS name,
                   least(@version::int, 4) AS version
            FROM generate_series(1, @rows::int) id
consumers:
  counter: {table: item, sql: SELECT count(*) FROM changes}
