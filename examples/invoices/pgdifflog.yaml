jobs:
  bank-invoices:
    schedule: "*/10 * * * *" # under pgdifflog serve
    loads:
      - table: invoice
        mode: upsert
        from: inbox/*.csv
        files: each # a run apiece, in name order, and never twice
        delimiter: ";"
        decimal: "."
        fields: [client_inn, client_name, number, dt, sum]
        key: [client_id, number]
        columns:
          client_id:
            lookup: client
            match: {inn: client_inn}
            missing: create
            with: {name: client_name}
