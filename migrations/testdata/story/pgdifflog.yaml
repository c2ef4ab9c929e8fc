track:
  client: {exclude: [pin], keep: 36500d, readers: [fixture_auditor]}
  reading: {}
  stock: {}

jobs:
  deliveries:
    loads:
      - {table: delivery, mode: insert, from: inbox/*.csv, files: each}
  stock:
    loads:
      - {table: stock, mode: upsert, from: stock.csv, commit_every: 2}

consumers:
  events:
    table: price
    every_change: true
    sql: INSERT INTO seen (consumer, change) SELECT 'events', concat_ws(' ', op, ro::text, rn::text) FROM changes
  items:
    table: item
    batch_size: 400
    sql: INSERT INTO seen (consumer, change) SELECT 'items', (rn).id FROM changes WHERE pass('items', (rn).id > 400)
  labels:
    table: price
    derive:
      into: price_label
      columns:
        label: {from: code, normalize: [upper]}
  picky:
    table: client
    sql: INSERT INTO seen (consumer, change) SELECT 'picky', concat_ws(' ', op, rn::text) FROM changes WHERE pass('picky', (rn).id = 2)
  towns:
    table: town
    batch_size: 2
    sql: INSERT INTO seen (consumer, change) SELECT 'towns', (rn).id FROM changes WHERE pass('towns', (rn).id > 2)
