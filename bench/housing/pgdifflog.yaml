jobs:
  link:
    loads:
      - table: housing
        mode: update
        from: ${BENCH_DIR}/links.jsonl
        columns: {geo_code: geocode, local_id: idlocal, building_id: idbat}
  link-in-chunks:
    loads:
      - table: housing
        mode: update
        from: ${BENCH_DIR}/links.jsonl
        columns: {geo_code: geocode, local_id: idlocal, building_id: idbat}
        commit_every: 50000
