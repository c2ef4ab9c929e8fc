jobs:
  load:
    loads:
      - table: shipment
        mode: mirror
        from: ${BENCH_DIR}/v1.csv
        key: [reference]
        columns:
          carrier_id: {lookup: carrier, match: {name: carrier}, missing: create}
          place_id: {lookup: place, match: {country: country, postcode: postcode}}
  enrich:
    loads:
      - table: shipment
        mode: update
        columns:
          zone: {lookup: place, match: {id: place_id}, take: zone}
