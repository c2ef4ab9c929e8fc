jobs:
  products:
    loads:
      - table: product
        mode: upsert
        from: products.jsonl
        ignore: [etag]
        columns:
          sku: id
          title: {from: name, normalize: [trim, squeeze]}
          price: unitPrice
          status: {value: draft, write: on_insert}
          updated_at: {sql: now(), write: on_change}
