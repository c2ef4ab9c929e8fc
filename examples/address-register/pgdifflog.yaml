track:
  town: {}
  street: {keep: 400d}

jobs:
  register:
    schedule: "0 3 * * 1" # under pgdifflog serve
    expect_every: 8d
    loads: # in any order: they commit together
      - {table: street, mode: mirror, from: releases/street-*.csv, files: latest}
      - {table: town, mode: mirror, from: releases/town-*.csv, files: latest}
