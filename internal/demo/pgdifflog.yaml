jobs:
  streets-weekly:
    schedule: "0 3 * * 1"
    expect_every: 8d
    loads:
      - {table: street, mode: mirror, from: this-week.csv}

consumers:
  street-search:
    table: street
    when_changed: [name]
    derive:
      into: street_search
      columns:
        code: code
        name_norm: {from: name, normalize: [squeeze, lower, unaccent, {replace: abbreviation}]}
        keywords: {from: name, normalize: [lower, unaccent, words]}
