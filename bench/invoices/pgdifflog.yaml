jobs:
  invoices:
    loads:
      - table: invoice
        mode: upsert
        from: ${BENCH_DIR}/v1.csv
        delimiter: ";"
        fields: [inn, name, number, dt, sum]
        key: [client_id, number]
        columns:
          client_id: {lookup: client, match: {inn: inn}, missing: create, with: {name: name}}
