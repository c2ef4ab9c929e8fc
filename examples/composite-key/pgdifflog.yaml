jobs:
  stocktake:
    loads:
      - table: stock
        mode: update
        from: count.csv
        key: [warehouse, sku]
        date_format: DD.MM.YYYY
        columns: {warehouse: Site, sku: Article, quantity: Counted, counted_on: Date}
